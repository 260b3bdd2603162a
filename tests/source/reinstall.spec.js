/** The ways to install from source. Each compiles the core again. */
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildAndRun, CMAKE_LISTS, expectSolves, npx, projectWith } from '../package/consumer.js';
import { commitAll, output, temporaryFolder } from '../support/commands.js';
import { expect, expectHardestSolved, test } from '../support/hosts.js';
import { GOAL, HARDEST, judgeFile } from '../support/puzzles.js';
import { BUDGET, gzipped } from '../support/size.js';
import { snippets } from '../support/snippets.js';

test.describe.configure({ timeout: 900_000 });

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

test('a git address builds the package, here with the newest Emscripten', async ({
  page,
  host,
}) => {
  const repository = await copyOfCheckout();
  const env = { KNIGHTS_NEWEST_EMSCRIPTEN: '1' };
  const [flag] = snippets('api')[1].code.match(/--allow-git\S*/);
  const project = await projectWith(`git+${pathToFileURL(repository)}`, flag, env);

  await expectSolves(project);
  const { stdout } = await npx(project, ['judge', 'scoi'], judgeFile([GOAL]));
  expect(stdout).toBe('0\n');
  const folder = join(project, 'node_modules/knight-puzzle/dist/site');
  expect(gzipped(join(folder, 'knight-puzzle.js'))).toBeLessThanOrEqual(BUDGET);
  await page.goto(`${(await host({}, { folder })).url}#position=${HARDEST}`);
  await expectHardestSolved(page);
});

test("Debian's Emscripten, the oldest, builds a package that solves", async ({ page, host }) => {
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

test('another CMake project uses the core through add_subdirectory', async () => {
  const folder = temporaryFolder();
  symlinkSync(resolve('.'), join(folder, 'knight-puzzle'));
  expect(await buildAndRun(folder, CMAKE_LISTS)).toBe('7 moves\n');
});
