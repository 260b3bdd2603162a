import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { compile, configure } from '../compile/cmake.ts';
import { testBuild, wasmBuild } from '../compile/targets.ts';
import { note, run, TaskError } from '../support/process.ts';
import { clangTool } from '../toolchain/programs.ts';

const PLAIN_FLAGS = ['--', '-std=c++20', '-Icore', '-Iwasm'];

/** Embind's headers compile only for WebAssembly, against Emscripten's own standard library. */
async function bindingFlags(): Promise<string[]> {
  const build = await wasmBuild();
  await compile(build, ['knights_lean']);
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

  const waiting = files.filter((file) => file.endsWith('.cpp'));
  const total = waiting.length;
  let failures = 0;
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const others = file.startsWith('wasm/') ? bindings : PLAIN_FLAGS;
      const flags = native.includes(file) ? ['-p', build.folder] : others;
      const lean = file.startsWith('wasm/lean/') ? ['--extra-arg-before=-Iwasm/lean'] : [];
      await run(program, ['--quiet', '--warnings-as-errors=*', file, ...lean, ...flags], {
        quiet: true,
      }).catch((error) => {
        note(error.message);
        failures++;
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) throw new TaskError(`clang-tidy objects to ${failures} of ${total} files`);
}
