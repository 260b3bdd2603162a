import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { configure } from '../compile/cmake.ts';
import { testBuild, wasmBuild } from '../compile/targets.ts';
import { runChecks } from '../support/checks.ts';
import { listFiles } from '../support/files.ts';
import { note, run, TaskError } from '../support/process.ts';
import { actionlint, clangTool } from '../toolchain/programs.ts';

export const cppFiles = () =>
  ['core', 'wasm', 'tests']
    .flatMap((folder) => listFiles(folder).map((name) => join(folder, name)))
    .filter((file) => /\.[ch]pp$/.test(file));

export default (args: string[]) =>
  runChecks(
    {
      biome: () => run('node_modules/.bin/biome', ['ci', '--error-on-warnings', '.']),
      tsc: () => run('node_modules/.bin/tsc', []),
      actionlint: async () =>
        run(
          await actionlint(),
          listFiles('.github/workflows').map((name) => `.github/workflows/${name}`),
        ),
      'clang-format': async () =>
        run(await clangTool('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]),
    },
    args,
  );
