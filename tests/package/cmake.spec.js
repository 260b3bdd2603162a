import { symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { cmake, generator } from '../../scripts/toolchain/programs.ts';
import { output, temporaryFolder } from '../support/commands.js';
import { expect, test } from '../support/hosts.js';
import { snippet } from '../support/snippets.js';
import { write } from './consumer.js';

const lists = snippet('embedding', 'The C++ library', 'cmake');

async function buildAndRun(cwd, lists, ...settings) {
  write(cwd, {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.18)\nproject(mine CXX)\n${lists}`,
    'main.cpp': snippet('embedding', 'The C++ library', 'cpp'),
  });
  await output(await cmake(), ['-B', 'build', ...(await generator()), ...settings], { cwd });
  const jobs = String(availableParallelism());
  await output(await cmake(), ['--build', 'build', '--target', 'my_program', '-j', jobs], { cwd });
  return output(join(cwd, 'build/my_program'), []);
}

test('another CMake project uses the core through add_subdirectory', async () => {
  test.setTimeout(300_000);
  const folder = temporaryFolder();
  symlinkSync(resolve('.'), join(folder, 'knight-puzzle'));
  expect(await buildAndRun(folder, lists)).toBe('7 moves\n');
});

test('another CMake project uses the installed core through find_package', async () => {
  const prefix = temporaryFolder();
  await output(await cmake(), ['--install', 'build/native', '--prefix', prefix]);
  const finding = lists.replace(/^.*(?=find_package)/, '');
  expect(await buildAndRun(temporaryFolder(), finding, `-DCMAKE_PREFIX_PATH=${prefix}`)).toBe(
    '7 moves\n',
  );
});
