/** The project's CMake builds. */
import { emscripten } from '../toolchain/emscripten.ts';
import { catch2, clang, nativeCompiler, newestGcc } from '../toolchain/programs.ts';
import type { Configuration } from './cmake.ts';

export const wasmBuild = async (): Promise<Configuration> => ({
  folder: 'build/wasm',
  emscripten: await emscripten(),
});

export async function nativeBuild(): Promise<Configuration> {
  await nativeCompiler();
  return { folder: 'build/native' };
}

const withTests = (Catch2_ROOT: string) => ({ KNIGHTS_TESTS: 'ON', Catch2_ROOT });

/** The same folder as the native build, so the core is compiled once for both. */
export const testBuild = async (): Promise<Configuration> => ({
  ...(await nativeBuild()),
  options: withTests(await catch2()),
});

export const newestGccBuild = async (): Promise<Configuration> => ({
  folder: 'build/gcc',
  compiler: await newestGcc(),
  options: withTests(await catch2()),
});

export async function sanitizedBuild(): Promise<Configuration> {
  const { compiler, catch2 } = await clang();
  const options = {
    ...withTests(catch2),
    KNIGHTS_SANITIZE: 'ON',
    CMAKE_CXX_FLAGS: '-stdlib=libc++',
  };
  return { folder: 'build/sanitize', compiler, options };
}
