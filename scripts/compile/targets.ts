/** The project's CMake builds. */
import { emscripten } from '../toolchain/emscripten.ts';
import { catch2, nativeCompiler } from '../toolchain/programs.ts';
import { type Configuration, compile } from './cmake.ts';

export const wasmBuild = async (): Promise<Configuration> => ({
  folder: 'build/wasm',
  emscripten: await emscripten(),
});

export async function testBuild(sanitize = false): Promise<Configuration> {
  await nativeCompiler();
  const options = { KNIGHTS_TESTS: 'ON', Catch2_ROOT: await catch2() };
  return sanitize
    ? { folder: 'build/sanitize', options: { ...options, KNIGHTS_SANITIZE: 'ON' } }
    : { folder: 'build/native', options };
}

export async function compileNative() {
  await nativeCompiler();
  await compile({ folder: 'build/native' }, ['knights']);
}

const MODULES = ['solver_module', 'tools_module'];
export const compileModule = async () => compile(await wasmBuild(), MODULES);
export const compileWasm = async () => compile(await wasmBuild(), [...MODULES, 'knights']);
