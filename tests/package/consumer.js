/** Users' projects outside the checkout, which install the package or link the library. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { cmake, generator } from '../../scripts/toolchain/programs.ts';
import { attempt, evaluate, output, temporaryFolder } from '../support/commands.js';
import { expect } from '../support/hosts.js';
import { GOAL, HARDEST, replay } from '../support/puzzles.js';
import { snippet } from '../support/snippets.js';

export const tool = (name) => resolve('node_modules/.bin', name);

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export async function projectWith(dependency, flag, env) {
  const folder = temporaryFolder();
  write(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  const quick = ['--prefer-offline', '--no-audit', '--no-fund'];
  await output('npm', ['install', ...quick, flag, dependency], { cwd: folder, env });
  return folder;
}

/** Packs what is in dist/ now, without building it again under the other tests. */
async function pack() {
  const folder = temporaryFolder();
  const args = ['pack', '--ignore-scripts', '--pack-destination', folder];
  await output('npm', args);
  return join(folder, readdirSync(folder)[0]);
}

let packing;
export const tarball = () => (packing ??= pack());

/** No script of the package may run, so this proves that installing it needs no compiler. */
export const consumer = async () => projectWith(await tarball(), '--ignore-scripts');

/** From release 12, npm itself says what it runs. */
export const npx = (cwd, args, input) =>
  attempt('npx', ['--no', '--loglevel=error', '--', 'knight-puzzle', ...args], { cwd, input });

export async function expectSolves(cwd) {
  const code = `import { solve } from 'knight-puzzle'; console.log((await solve('${HARDEST}')).moves.join(' '))`;
  const moves = (await evaluate(code, { cwd })).trim().split(' ');
  expect(moves).toHaveLength(39);
  expect(replay(HARDEST, moves)).toBe(GOAL);
}

export const CMAKE_LISTS = snippet('embedding', 'The C++ library', 'cmake');

export async function buildAndRun(cwd, lists, ...settings) {
  write(cwd, {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.18)\nproject(mine CXX)\n${lists}`,
    'main.cpp': snippet('embedding', 'The C++ library', 'cpp'),
  });
  await output(await cmake(), ['-B', 'build', ...(await generator()), ...settings], { cwd });
  const jobs = String(availableParallelism());
  await output(await cmake(), ['--build', 'build', '--target', 'my_program', '-j', jobs], { cwd });
  return output(join(cwd, 'build/my_program'), []);
}
