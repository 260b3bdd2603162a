import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { note, run, TaskError } from '../support/process.ts';
import { clangTool } from '../toolchain/programs.ts';
import { configure } from './cmake.ts';
import { testBuild, wasmBuild } from './targets.ts';

/** The bindings are not in the native build. They are checked natively, with Embind's headers. */
async function bindingFlags(): Promise<string[]> {
  const { emscripten: env = {} } = await wasmBuild();
  const root = (await run('em-config', ['EMSCRIPTEN_ROOT'], { env, quiet: true })).trim();
  return ['--', '-std=c++20', '-Icore', '-idirafter', join(root, 'system/include')];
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
  const others = await bindingFlags();

  const waiting = files.filter((file) => file.endsWith('.cpp'));
  const total = waiting.length;
  let failures = 0;
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const flags = native.includes(file) ? ['-p', build.folder] : others;
      await run(program, ['--quiet', '--warnings-as-errors=*', file, ...flags], {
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
