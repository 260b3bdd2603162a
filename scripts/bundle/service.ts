import { readFileSync } from 'node:fs';
import { bundleText, MODULE_BINARY } from './options.ts';
import { plugins } from './plugins.ts';
import { pack } from './shrink.ts';

export const packedModule = async () =>
  JSON.stringify(await pack('module', readFileSync(MODULE_BINARY)));

/** The worker's whole program, as the text of a function that takes the port to serve. */
export async function bundleService(): Promise<string> {
  const text = await bundleText({
    stdin: {
      contents: `import { serve } from './service.ts'; serve(port);`,
      resolveDir: 'web/solver',
    },
    format: 'iife',
    // Emscripten's loader works out an address for a module that it is never asked to fetch.
    define: { PACKED_MODULE: await packedModule(), 'import.meta.url': '"file:///"' },
    plugins: plugins(),
  });
  return `function(port){${text}}`;
}
