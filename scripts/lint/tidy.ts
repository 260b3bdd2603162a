import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { compile, configure } from '../compile/cmake.ts';
import { testBuild, wasmBuild } from '../compile/targets.ts';
import { note, run, TaskError } from '../support/process.ts';
import { clangTool } from '../toolchain/programs.ts';

const PLAIN_FLAGS = ['--', '-std=c++20', '-Icore', '-Iwasm'];

/** Embind's headers compile only for WebAssembly, against Emscripten's own standard library. */
async function bindingFlags(): Promise<string[]> {
  const build = await wasmBuild();
  await compile(build, ['solver_module']);
  const cache = await run('em-config', ['CACHE'], { env: build.emscripten ?? {}, quiet: true });
  const sysroot = join(cache.trim(), 'sysroot');
  const headers = ['c++/v1', 'compat'].flatMap((name) => [
    '-isystem',
    join(sysroot, 'include', name),
  ]);
  // clang 14 cannot parse the visibility attributes of that newer library.
  const target = ['--target=wasm32-unknown-emscripten', '-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS'];
  return [...PLAIN_FLAGS, ...target, `--sysroot=${sysroot}`, ...headers];
}

/** What some checks notice only in the file that clang-tidy is given, and not in those it includes. */
const NEEDS_OWN_RUN = /\busing \w*::|\bnamespace \w+ =|^\s*#\s*(if|include.*\.c)/m;

/** Most of a run goes on the standard headers, so the native files of a folder share one. */
function inRuns(files: string[], native: string[]): string[][] {
  const runs = new Map<string, string[]>();
  for (const file of files) {
    const shares = native.includes(file) && !NEEDS_OWN_RUN.test(readFileSync(file, 'utf8'));
    const key = shares ? dirname(file) : file;
    runs.set(key, [...(runs.get(key) ?? []), file]);
  }
  return [...runs.values()];
}

/** Runs clang-tidy on each source file, and so on the headers that they include. */
export async function tidy(files: string[]) {
  const program = await clangTool('clang-tidy');
  const build = await testBuild();
  await configure(build);
  const commands: { file: string }[] = JSON.parse(
    readFileSync(join(build.folder, 'compile_commands.json'), 'utf8'),
  );
  const native = commands.map(({ file }) => relative('.', file));
  const bindings = await bindingFlags();

  function check([file = '', ...beside]: string[]) {
    const others = file.startsWith('wasm/') ? bindings : PLAIN_FLAGS;
    const flags = native.includes(file) ? ['-p', build.folder] : others;
    const options = ['--quiet', '--warnings-as-errors=*'];
    if (beside.length > 0) options.push('--checks=-bugprone-suspicious-include');
    const included = beside.map((other) => `--extra-arg=-include${resolve(other)}`);
    return run(program, [...options, ...included, file, ...flags], { quiet: true });
  }

  const sources = files.filter((file) => file.endsWith('.cpp'));
  const waiting = inRuns(sources, native);
  let failures = 0;
  async function work() {
    for (let together = waiting.pop(); together; together = waiting.pop()) {
      try {
        await check(together);
      } catch (error) {
        // Two files may only have the same private name, so each is then judged alone.
        if (together.length > 1) {
          waiting.push(...together.map((file) => [file]));
        } else {
          note((error as Error).message);
          failures++;
        }
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) {
    throw new TaskError(`clang-tidy objects to ${failures} of ${sources.length} files`);
  }
}
