import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundleText } from './options.ts';
import { pack } from './shrink.ts';

function workerSource(): Promise<string> {
  return bundleText({
    stdin: {
      contents: `import { serve } from './service.ts'; serve(self);`,
      resolveDir: 'web/search/engine',
    },
    format: 'iife',
    plugins: [watchCode],
  });
}

/** Supplies the search view's own worker and module: see web/search/engine/watch-code.d.ts. */
export const watchCode: Plugin = {
  name: 'watch-code',
  setup(build) {
    const namespace = 'watch-code';
    build.onResolve({ filter: /^#watch-module$/ }, () => ({
      path: resolve('build/wasm/knights-watch.js'),
    }));
    build.onResolve({ filter: /^#watch-code$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, async () => {
      const packed = await pack('watch', readFileSync('build/wasm/knights-watch.wasm'));
      const contents = `export const workerSource = ${JSON.stringify(await workerSource())};
        export const packedModule = ${JSON.stringify(packed)};`;
      return { contents };
    });
  },
};
