import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { run, TaskError } from '../support/process.ts';
import { emscripten } from '../toolchain/emscripten.ts';
import { catch2, clangTool } from '../toolchain/programs.ts';

const FLAGS = ['-std=c++20', '-Icore', '-DKNIGHTS_VERSION=""', '-DKNIGHTS_FIXTURES=""'];

/** Embind's headers compile only for WebAssembly, against Emscripten's own standard library. */
async function bindingFlags(): Promise<string[]> {
  const options = { env: await emscripten(), quiet: true };
  // Its first run lays out those headers.
  await run('em++', ['-fsyntax-only', '-xc++', '/dev/null'], options);
  const sysroot = join((await run('em-config', ['CACHE'], options)).trim(), 'sysroot');
  const headers = ['c++/v1', 'compat'].map((name) => `-isystem${join(sysroot, 'include', name)}`);
  // clang 14 cannot parse the visibility attributes of that newer library.
  const target = ['--target=wasm32-unknown-emscripten', '-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS'];
  return [...target, `--sysroot=${sysroot}`, ...headers];
}

/** The folders whose files CMake compiles together, so that their private names differ. */
const TARGETS = ['core/knights/', 'core/cli/', 'tests/core/', 'wasm/'];

/** What some checks notice only in the file that clang-tidy is given, and not in those it includes. */
const NEEDS_OWN_RUN = /\busing \w*::|\bnamespace \w+ =|^\s*#\s*(if|include.*\.c)/m;

/** Most of a run goes on the standard headers, so the files of a target share one. */
function inRuns(sources: string[]): string[][] {
  const runs = new Map<string, string[]>();
  for (const file of sources) {
    const alone = NEEDS_OWN_RUN.test(readFileSync(file, 'utf8'));
    const key = (!alone && TARGETS.find((target) => file.startsWith(target))) || file;
    runs.set(key, [...(runs.get(key) ?? []), file]);
  }
  return [...runs.values()].sort((a, b) => a.length - b.length);
}

/** Runs clang-tidy on each source file, and so on the headers that they include. */
export async function tidy(files: string[]) {
  const program = await clangTool('clang-tidy');
  const [bindings, native] = [
    await bindingFlags(),
    [`-I${join(await catch2(), 'include')}`, '--system-header-prefix=catch2/'],
  ];

  function check([file = '', ...beside]: string[]) {
    const options = ['--quiet', '--warnings-as-errors=*'];
    if (beside.length > 0) options.push('--checks=-bugprone-suspicious-include');
    const included = beside.map((other) => `-include${resolve(other)}`);
    const flags = [...FLAGS, ...(file.startsWith('wasm/') ? bindings : native), ...included];
    return run(program, [...options, file, '--', ...flags], { quiet: true });
  }

  const waiting = inRuns(files.filter((file) => file.endsWith('.cpp')));
  const objections: string[] = [];
  async function work() {
    for (let together = waiting.pop(); together; together = waiting.pop()) {
      await check(together).catch((error) => objections.push(error.message));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (objections.length > 0) throw new TaskError(objections.join('\n'));
}
