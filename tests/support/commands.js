import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a command and gives its status and output. `env` is laid over this process's own. */
export const attempt = (command, args, { cwd, env, input = '' } = {}) =>
  new Promise((resolve) => {
    const options = {
      cwd,
      env: { ...process.env, FORCE_COLOR: undefined, ...env },
      maxBuffer: 1 << 26,
    };
    const child = execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });

/** Runs a command that has to succeed, and gives its standard output. */
export async function output(command, args, options) {
  const { status, stdout, stderr } = await attempt(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}: ${status}\n${stdout}${stderr}`);
  return stdout;
}

export const evaluate = (code, options) =>
  output(process.execPath, ['--input-type=module', '--eval', code], options);

/** A folder outside the checkout, which goes when this process ends. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'knight-puzzle-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes a folder a git repository with one commit, whatever the user's own settings are. */
export async function commitAll(cwd) {
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  await output('git', ['init'], { cwd });
  await output('git', ['add', '.'], { cwd });
  await output('git', [...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Test'], {
    cwd,
  });
}
