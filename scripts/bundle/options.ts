import { type BuildOptions, build } from 'esbuild';

export const MODULE_BINARY = 'build/wasm/knights.wasm';

export const common = {
  bundle: true,
  write: false,
  minify: true,
  // The first releases of each browser with WebAssembly SIMD and all else that the solver uses.
  target: ['chrome98', 'firefox113', 'safari16.4'],
  logLevel: 'warning',
} satisfies BuildOptions;

/** The text of a build that makes one file. */
export async function bundleText(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...common, ...options, write: false });
  return outputFiles[0]?.text ?? '';
}
