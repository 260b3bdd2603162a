import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A failure whose message says all that the user needs, so it is shown with no stack. */
export class TaskError extends Error {
  override name = 'TaskError';
}

export type Environment = Record<string, string>;

export interface RunOptions {
  cwd?: string;
  /** Added to this process's environment. */
  env?: Environment;
  /** Keeps the output back, and shows it only if the command fails. */
  quiet?: boolean;
  /** Sends all output to standard error, which keeps `npm pack --json` readable. */
  aside?: boolean;
}

export const note = (text: string) => console.error(text);

/** Runs a command to its end. When `quiet`, it gives the command's standard output. */
export function run(command: string, args: string[], options: RunOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      cwd: options.cwd,
      env: { ...process.env, ...options.env },
      stdio: options.quiet ? ['ignore', 'pipe', 'pipe'] : [0, options.aside ? 2 : 1, 2],
    });
    let output = '';
    let errors = '';
    child.stdout?.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
    child.stderr?.setEncoding('utf8').on('data', (text) => {
      errors += text;
    });
    child.on('error', (error) => reject(new TaskError(`Cannot run ${command}: ${error.message}`)));
    child.on('close', (status) => {
      if (status === 0) return resolve(output);
      const line = [command, ...args].join(' ').slice(0, 200);
      reject(new TaskError(`${output}${errors}Failed: ${line}`));
    });
  });
}

/** The first version number that `command --version` prints, if it runs. */
export function versionOf(command: string, env: Environment = {}): string | undefined {
  const result = spawnSync(command, ['--version'], { env: { ...process.env, ...env } });
  return result.status === 0 ? String(result.stdout).match(/\d+\.\d+(\.\d+)?/)?.[0] : undefined;
}

export const atLeast = (version: string | undefined, least: string) =>
  version !== undefined && version.localeCompare(least, 'en', { numeric: true }) >= 0;

function isProgram(path: string) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is on PATH. */
export function which(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

export const pathWith = (...folders: string[]) => [...folders, process.env.PATH].join(delimiter);
