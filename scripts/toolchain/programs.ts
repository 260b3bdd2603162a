/** The ordinary tools: each is taken from PATH if it serves, else from conda-forge or Debian. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { atLeast, versionOf, which } from '../support/process.ts';
import { fromDebian, launcher } from './debian.ts';
import { firstWay, fromConda, installLine } from './fetch.ts';

interface Program {
  name: string;
  serves(version: string | undefined): boolean;
  conda: string;
  debian: string;
  /** The program's name in Debian's package. */
  debianName?: string;
  homebrew?: string;
}

function provide({ name, serves, conda, debian, debianName = name, homebrew }: Program) {
  return firstWay(name, installLine(debian, homebrew), [
    () => [which(name), which(debianName)].find((path) => path && serves(versionOf(path))),
    () => fromConda(conda).then((prefix) => prefix && join(prefix, 'bin', name)),
    () => fromDebian(debian).then((root) => root && launcher(root, `usr/bin/${debianName}`)),
  ]);
}

export const cmake = () =>
  provide({
    name: 'cmake',
    serves: (version) => atLeast(version, '3.20'),
    conda: 'cmake=3.31',
    debian: 'cmake',
  });

const ninja = () =>
  provide({
    name: 'ninja',
    serves: Boolean,
    conda: 'ninja=1.12',
    debian: 'ninja-build',
    homebrew: 'ninja',
  });

/** CMake's arguments for the program that runs its builds. */
export async function generator(): Promise<string[]> {
  const make = which('ninja') ?? which('make') ?? (await ninja());
  return [
    '-G',
    make.endsWith('ninja') ? 'Ninja' : 'Unix Makefiles',
    `-DCMAKE_MAKE_PROGRAM=${make}`,
  ];
}

/** Each release formats and warns a little differently, so only one of them serves. */
export const clangTool = (name: 'clang-format' | 'clang-tidy') =>
  provide({
    name,
    serves: (version) => version?.startsWith('14.') ?? false,
    conda: 'clang-tools=14',
    debian: `${name}-14`,
    debianName: `${name}-14`,
    homebrew: 'llvm@14',
  });

export const actionlint = () =>
  firstWay('actionlint', 'go install github.com/rhysd/actionlint/cmd/actionlint@latest', [
    () => which('actionlint'),
    () => fromConda('actionlint=1.7').then((prefix) => prefix && join(prefix, 'bin/actionlint')),
  ]);

export const nativeCompiler = () =>
  firstWay('A C++20 compiler', installLine('g++', 'gcc'), [
    () => process.env.CXX || which('c++', 'g++', 'clang++'),
  ]);

const condaOnly = (tool: string, ...specs: string[]) =>
  firstWay(tool, 'micromamba, mamba or conda on PATH', [() => fromConda(...specs)]);

/** The newest GCC on conda-forge. */
export const newestGcc = async () => join(await condaOnly('GCC 16', 'gxx=16'), 'bin/g++');

/** Clang with libc++, the sanitizers and libFuzzer. Catch2 2 is all headers, so it suits any library. */
export async function clang() {
  const specs = ['clangxx=22', 'libcxx-devel=22', 'compiler-rt=22', 'catch2=2.13'];
  const prefix = await condaOnly('Clang 22', ...specs);
  return { compiler: join(prefix, 'bin/clang++'), catch2: prefix };
}

/** The prefix under which CMake finds Catch2. */
export const catch2 = () =>
  firstWay('Catch2', installLine('catch2'), [
    () =>
      [process.env.Catch2_ROOT, '/usr', '/usr/local', '/opt/homebrew'].find(
        (prefix) => prefix && existsSync(join(prefix, 'include/catch2')),
      ),
    () => fromConda('catch2=3.4.0'),
    () => fromDebian('catch2').then((root) => root && join(root, 'usr')),
  ]);
