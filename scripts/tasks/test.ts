import { compile } from '../compile/cmake.ts';
import { testBuild } from '../compile/targets.ts';
import { type Checks, inNode, runChecks } from '../support/checks.ts';
import { run } from '../support/process.ts';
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

async function inChromium(folder: string, workers = 1) {
  await chromiumOptions();
  await run('node_modules/.bin/playwright', ['test', `${folder}/`, `--workers=${workers}`]);
}

const afterBuild = (test: (folder: string) => Promise<unknown>, folder: string) => () =>
  buildOnce().then(() => test(folder));

const suites: Checks = {
  core: () => core(false),
  wasm: afterBuild(inNode, 'tests/wasm'),
  cli: afterBuild(inNode, 'tests/cli'),
  solver: afterBuild(inNode, 'tests/solver'),
  state: afterBuild(inNode, 'tests/state'),
  setup: () => inNode('tests/setup'),
  web: afterBuild((folder) => inChromium(folder, 2), 'tests/web'),
  embed: afterBuild(inChromium, 'tests/embed'),
  package: afterBuild(inChromium, 'tests/package'),
  browsers: afterBuild(inNode, 'tests/browsers'),
};

/** These run only when named: one compiles the core a second time, and one fetches a gigabyte. */
const slowSuites: Checks = {
  sanitize: () => core(true),
  publish: afterBuild(inChromium, 'tests/publish'),
};

export default (args: string[]) =>
  runChecks({ ...suites, ...slowSuites }, args, Object.keys(suites));
