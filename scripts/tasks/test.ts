import { type Configuration, compile } from '../compile/cmake.ts';
import { newestGccBuild, sanitizedBuild, testBuild } from '../compile/targets.ts';
import { type Checks, inNode, runChecks } from '../support/checks.ts';
import { run } from '../support/process.ts';
import { chromiumOptions } from '../toolchain/browsers.ts';
import { clang } from '../toolchain/programs.ts';
import build from './build.ts';

let built: Promise<void> | undefined;
const buildOnce = () => (built ??= build([]));

/** Compiles these targets, and runs the core's tests. */
async function inCatch2(configuration: Configuration, targets: string[]) {
  await compile(configuration, targets);
  await run(`${configuration.folder}/knights_tests`, []);
}

async function inChromium(folder: string, workers = 2) {
  await chromiumOptions();
  // Each suite has its own folder of results, so that two can run at once.
  const options = [`--workers=${workers}`, `--output=test-results/${folder}`];
  await run('node_modules/.bin/playwright', ['test', `${folder}/`, ...options]);
}

const afterBuild = (test: (folder: string) => Promise<unknown>, folder: string) => () =>
  buildOnce().then(() => test(folder));

/** One test of the package builds it again, which the others must not meet halfway. */
const inTurn = (folder: string) => inChromium(folder, 1);

const suites: Checks = {
  core: async () => inCatch2(await testBuild(), ['knights_tests']),
  wasm: afterBuild(inNode, 'tests/wasm'),
  cli: afterBuild(inNode, 'tests/cli'),
  solver: afterBuild(inNode, 'tests/solver'),
  state: afterBuild(inNode, 'tests/state'),
  setup: () => inNode('tests/setup'),
  web: afterBuild(inChromium, 'tests/web'),
  embed: afterBuild(inChromium, 'tests/embed'),
  package: afterBuild(inTurn, 'tests/package'),
  browsers: afterBuild(inNode, 'tests/browsers'),
};

/** These run only when named, because they compile the core again or fetch a gigabyte. */
const slowSuites: Checks = {
  gcc: async () => compile(await newestGccBuild(), ['all']),
  sanitize: async () => inCatch2(await sanitizedBuild(), ['all']),
  fuzz: async () => run('bash', ['tests/fuzz/run.sh'], { env: { CXX: (await clang()).compiler } }),
  source: () => inChromium('tests/source'),
  publish: afterBuild(inTurn, 'tests/publish'),
};

export default (args: string[]) =>
  runChecks({ ...suites, ...slowSuites }, args, Object.keys(suites));
