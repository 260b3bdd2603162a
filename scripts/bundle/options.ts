import type { BuildOptions } from 'esbuild';

export const MODULE_BINARY = 'build/wasm/knights.wasm';

/** Output is ASCII, esbuild's default, so it reads the same whatever encoding a page declares. */
export const common = {
  bundle: true,
  write: false,
  minify: true,
  // The first releases of each browser with WebAssembly SIMD and all else that the solver uses.
  target: ['chrome98', 'firefox113', 'safari16.4'],
  logLevel: 'warning',
} satisfies BuildOptions;
