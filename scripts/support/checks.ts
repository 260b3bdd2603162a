import { chosen } from './names.ts';
import { note, TaskError } from './process.ts';

export type Checks = Record<string, () => Promise<unknown>>;

/** Runs the chosen checks. A failure does not stop the rest, so one run shows all that is wrong. */
export async function runChecks(checks: Checks, args: string[], usual = Object.keys(checks)) {
  const failed: string[] = [];
  for (const name of chosen(args, Object.keys(checks), usual)) {
    note(`\n== ${name}`);
    const start = Date.now();
    try {
      await checks[name]?.();
      note(`== ${name} passed in ${Math.round((Date.now() - start) / 1000)} s`);
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      note(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new TaskError(`Failed: ${failed.join(', ')}`);
}
