import type { BuildOptions } from 'esbuild';

export const MODULE_BINARY = 'build/wasm/knights.wasm';

export const common = {
  bundle: true,
  write: false,
  minify: true,
  // The first releases of each browser with WebAssembly SIMD and all else that the solver uses.
  target: ['chrome98', 'firefox113', 'safari16.4'],
  logLevel: 'warning',
} satisfies BuildOptions;
