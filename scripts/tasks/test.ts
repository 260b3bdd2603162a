import { join } from 'node:path';
import { compile } from '../compile/cmake.ts';
import { testBuild } from '../compile/targets.ts';
import { type Checks, runChecks } from '../support/checks.ts';
import { listFiles } from '../support/files.ts';
import { run, TaskError } from '../support/process.ts';
import { chromiumOptions } from '../toolchain/browsers.ts';
import { cmake } from '../toolchain/programs.ts';
import build from './build.ts';

let built: Promise<void> | undefined;
const buildOnce = () => (built ??= build([]));

async function core(sanitize: boolean) {
  const configuration = await testBuild(sanitize);
  await compile(configuration, ['knights', 'knights_tests']);
  const env = { CTEST_OUTPUT_ON_FAILURE: '1' };
  await run(await cmake(), ['--build', configuration.folder, '--target', 'test'], { env });
}

/** Runs a folder's `*.test.js` files with Node's own runner. */
async function inNode(folder: string) {
  const files = listFiles(folder).filter((name) => name.endsWith('.test.js'));
  if (files.length === 0) throw new TaskError(`${folder} has no tests`);
  const args = ['--import', 'tsx', '--test', '--test-concurrency=1', '--test-reporter=spec'];
  await run(process.execPath, [...args, ...files.map((name) => join(folder, name))]);
}

async function inChromium(folder: string) {
  await chromiumOptions();
  await run('node_modules/.bin/playwright', ['test', `${folder}/`]);
}

const afterBuild = (test: (folder: string) => Promise<void>, folder: string) => () =>
  buildOnce().then(() => test(folder));

const suites: Checks = {
  core: () => core(false),
  wasm: afterBuild(inNode, 'tests/wasm'),
  cli: afterBuild(inNode, 'tests/cli'),
  solver: afterBuild(inNode, 'tests/solver'),
  setup: () => inNode('tests/setup'),
  web: afterBuild(inChromium, 'tests/web'),
  embed: afterBuild(inChromium, 'tests/embed'),
  package: afterBuild(inChromium, 'tests/package'),
  browsers: afterBuild(inNode, 'tests/browsers'),
};

/** Runs the named suites, or all but `sanitize`, which compiles and runs the core a second time. */
export default (args: string[]) =>
  runChecks({ ...suites, sanitize: () => core(true) }, args, Object.keys(suites));
