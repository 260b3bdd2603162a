import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFiles } from '../../scripts/support/files.ts';
import { attempt, commitAll, evaluate, output, temporaryFolder } from '../support/commands.js';
import { expect, expectHardestSolved, test } from '../support/hosts.js';
import { GOAL, HARDEST, judgeFile, replay } from '../support/puzzles.js';
import { BUDGET, gzipped } from '../support/size.js';
import { snippet, snippets } from '../support/snippets.js';
import { consumer, projectWith, tarball, tool, write } from './consumer.js';

let cwd;
test.beforeAll(async () => {
  cwd = await consumer();
});

/** From release 12, npm itself says what it runs. */
const npx = (args, options) =>
  attempt('npx', ['--no', '--loglevel=error', '--', 'knight-puzzle', ...args], { cwd, ...options });
const shell = (line) => output('sh', ['-c', line], { cwd, env: { npm_config_yes: 'false' } });

async function expectSolves(cwd) {
  const code = `import { solve } from 'knight-puzzle'; console.log((await solve('${HARDEST}')).moves.join(' '))`;
  const moves = (await evaluate(code, { cwd })).trim().split(' ');
  expect(moves).toHaveLength(39);
  expect(replay(HARDEST, moves)).toBe(GOAL);
}

/** A repository of the files as they are now, committed or not. */
async function copyOfCheckout() {
  const repository = temporaryFolder();
  const files = await output('git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  await commitAll(repository);
  return repository;
}

test("npm pack's file solves", () => expectSolves(cwd));

test('a git address builds the package, which solves', async ({ page, host }) => {
  test.setTimeout(900_000);
  const repository = await copyOfCheckout();
  // This compiles everything again, so CI takes the chance to try the newest Emscripten.
  const env = { KNIGHTS_NEWEST_EMSCRIPTEN: process.env.CI };
  const [flag] = snippets('api')[1].code.match(/--allow-git\S*/);
  const project = await projectWith(`git+${pathToFileURL(repository)}`, flag, env);

  await expectSolves(project);
  const { stdout } = await npx(['judge', 'scoi'], { cwd: project, input: judgeFile([GOAL]) });
  expect(stdout).toBe('0\n');
  const folder = join(project, 'node_modules/knight-puzzle/dist/site');
  expect(gzipped(join(folder, 'knight-puzzle.js'))).toBeLessThanOrEqual(BUDGET);
  await page.goto(`${(await host({}, { folder })).url}#position=${HARDEST}`);
  await expectHardestSolved(page);
});

test("Debian's Emscripten, the oldest, builds a package that solves", async ({ page, host }) => {
  test.skip(!process.env.CI, 'It compiles everything again');
  test.setTimeout(900_000);
  const cwd = await copyOfCheckout();
  const env = { KNIGHTS_OLDEST_EMSCRIPTEN: '1' };
  await output('npm', ['run', 'build', '--', 'package'], { cwd, env });
  expect(readFileSync(join(cwd, 'build/wasm/.configured'), 'utf8')).toContain('debian-emscripten');
  expect(gzipped(join(cwd, 'dist/knight-puzzle.js'))).toBeLessThanOrEqual(BUDGET);

  await expectSolves(cwd);
  const command = ['dist/command.js', 'judge', 'scoi'];
  expect(await output(process.execPath, command, { cwd, input: judgeFile([GOAL]) })).toBe('0\n');
  await page.goto(
    `${(await host({}, { folder: join(cwd, 'dist/site') })).url}#position=${HARDEST}`,
  );
  await expectHardestSolved(page);
});

test('publint and arethetypeswrong find nothing', async () => {
  expect(await output(tool('publint'), ['run', await tarball(), '--strict'])).toContain('All good');
  const args = [
    '--profile',
    'esm-only',
    '--no-definitely-typed',
    '--exclude-entrypoints',
    // The classic scripts export nothing, so they have no types.
    'knight-puzzle.js',
    'knight-puzzle.full.js',
  ];
  expect(await output(tool('attw'), [await tarball(), ...args])).toContain('knight-puzzle/element');
});

test('importing the element on a server is harmless', async () => {
  const code = `console.log(typeof (await import('knight-puzzle/element')).KnightPuzzle)`;
  expect(await evaluate(code, { cwd })).toBe('function\n');
});

test("the manifest lists the element's attributes, events and custom properties", async () => {
  const root = join(cwd, 'node_modules/knight-puzzle');
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const [module] = JSON.parse(read(JSON.parse(read('package.json')).customElements)).modules;
  const [{ tagName, attributes, events, cssProperties, members }] = module.declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  const documented = (pattern) => [...new Set(read('docs/embedding.md').match(pattern))].sort();
  const observed = `console.log((await import('knight-puzzle/element')).KnightPuzzle.observedAttributes.join())`;

  expect(existsSync(join(root, module.path))).toBe(true);
  expect(tagName).toBe('knight-puzzle');
  expect(names(attributes)).toEqual((await evaluate(observed, { cwd })).trim().split(',').sort());
  expect(names(events)).toEqual(documented(/(?<=^\| `)knight-\w+/gm));
  expect(names(cssProperties)).toEqual(documented(/--knight-[\w-]+/g));
  expect(names(members)).toContain('solve');
});

test('npx runs the same command as the native build', async () => {
  const cases = judgeFile([HARDEST]);
  write(cwd, { 'cases.txt': cases });
  for (const [args, input] of [
    [['solve', HARDEST, '--json']],
    [['solve'], `${GOAL}\n11111/0?111\n`],
    [['judge', 'lightoj'], cases],
    [['judge', 'scoi', 'cases.txt']],
    [['solve', HARDEST, '--max-nodes', '10', '--algorithm', 'bfs']],
  ]) {
    const native = await attempt(join(process.cwd(), 'build/native/knights'), args, { cwd, input });
    expect(native.stdout).not.toBe('');
    expect(await npx(args, { input })).toEqual(native);
  }
  expect(JSON.parse(await shell(snippet('api', 'The command', 'sh'))).moves).toHaveLength(7);
  expect((await npx(['--help'])).stdout).toMatch(/judge.*site DIR/s);
});

test('npx copies out the site, again over itself, but never over other files', async ({
  page,
  host,
}) => {
  await shell(snippet('hosting', 'The site', 'sh'));
  await shell(snippet('hosting', 'The site', 'sh'));
  expect(listFiles(join(cwd, 'public/knights'))).toEqual(listFiles('build/site'));
  const { url } = await host({}, { folder: join(cwd, 'public') });
  await page.goto(`${url}knights/#position=${HARDEST}`);
  await expectHardestSolved(page);

  write(cwd, { 'blog/index.html': 'mine' });
  expect(await npx(['site', 'blog'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('index.html'),
  });
  expect(readFileSync(join(cwd, 'blog/index.html'), 'utf8')).toBe('mine');
  expect(await npx(['site'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('usage'),
  });
});
