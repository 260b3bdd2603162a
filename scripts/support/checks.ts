import { readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listFiles } from './files.ts';
import { note, run, TaskError } from './process.ts';

/** A check throws if it fails, and gives 'skipped' if it could check nothing here. */
export type Checks = Record<string, () => Promise<unknown>>;

/** The names given on the command line, in the order of `known`, or the usual ones if none were. */
export function chosen<Name extends string>(args: string[], known: Name[], usual = known): Name[] {
  const unknown = args.find((arg) => !known.some((name) => name === arg));
  if (unknown) throw new TaskError(`Unknown name "${unknown}". Choose from: ${known.join(', ')}.`);
  return args.length > 0 ? known.filter((name) => args.includes(name)) : usual;
}

/** Runs the chosen checks. A failure does not stop the rest, so one run shows all that is wrong. */
export async function runChecks(checks: Checks, args: string[], usual = Object.keys(checks)) {
  const failed: string[] = [];
  for (const name of chosen(args, Object.keys(checks), usual)) {
    note(`\n== ${name}`);
    const start = Date.now();
    try {
      const skipped = (await checks[name]?.()) === 'skipped';
      const seconds = Math.round((Date.now() - start) / 1000);
      note(skipped ? `== ${name} was skipped: nothing ran` : `== ${name} passed in ${seconds} s`);
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      note(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new TaskError(`Failed: ${failed.join(', ')}`);
}

/** Runs a folder's `*.test.js` files with Node's own runner, which is content if all skip. */
export async function inNode(folder: string) {
  const files = listFiles(folder).filter((name) => name.endsWith('.test.js'));
  if (files.length === 0) throw new TaskError(`${folder} has no tests`);
  const report = join(tmpdir(), `knight-puzzle-${process.pid}.tap`);
  const args = [
    ...['--import', 'tsx', '--test', '--test-concurrency=1', '--test-timeout=600000'],
    ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
    ...['--test-reporter=tap', `--test-reporter-destination=${report}`],
  ];
  try {
    await run(process.execPath, [...args, ...files.map((name) => join(folder, name))]);
    return /^# pass 0$/m.test(readFileSync(report, 'utf8')) ? 'skipped' : 'passed';
  } finally {
    rmSync(report, { force: true });
  }
}
