import { run } from '../support/process.ts';
import { chromiumOptions } from '../toolchain/browsers.ts';
import build from './build.ts';

export default async function bench(args: string[]) {
  await build([]);
  await chromiumOptions();
  await run(process.execPath, ['--import', 'tsx', 'tests/bench/run.js', ...args]);
}
