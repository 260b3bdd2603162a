/**
 * Classic scripts, because ES modules load neither from `file://` nor from an origin that sends no
 * CORS headers. Vite splits the code into CommonJS chunks, and this wraps them for chunk-loader.ts.
 */
import { basename, resolve } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import { type PackedSolver, withSolver } from './solver.ts';

const LOADER = resolve('web/hosting/chunk-loader.ts');
/** What `import()` has become in a CommonJS chunk. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)\.then\(\(\) => require\(("[^"]+")\)\)/g;
const NOTICE = '/*! knight-puzzle (MIT), with Lit (BSD-3-Clause, Copyright 2017 Google LLC) */';

/** The script holds the worker's code once, as a function that depends on nothing outside itself. */
const WORKER_CODE = `
  export const workerSource = () => '(' + serveSolver + ')(self)';
  export const workerUrl = classicScript.url;
  export const isServiceAtHand = true;
  export const loadService = async () => serveSolver;`;

/** One file is both the page's script and, under the name that connect.ts gives, its worker. */
const wrapEntry = (code: string, { service }: PackedSolver) => `
((exports, classicScript, serveSolver) => {
  'use strict';
  if (globalThis.document) {${code}\n}
  else if (globalThis.name === 'knight-puzzle') serveSolver(self);
})(
  {},
  { url: globalThis.document?.currentScript?.src },
  ${code.includes('serveSolver') ? service : 0},
);`;

const wrapLate = (code: string, needs: string[]) => `document.currentScript.chunk = {
  needs: ${JSON.stringify(needs)},
  run(require, exports, classicScript) {'use strict';${code}\n},
};`;

/** A page may then have any encoding, and may hold the script's text inside its own. */
const harmless = (code: string) =>
  code.replace(
    /[\x80-\uffff]|<(?=!--|\/?script)/gi,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const wrapChunks = (solver: PackedSolver, whole: boolean): Plugin => ({
  name: 'classic',
  transform: {
    filter: { id: /\.ts$/, code: 'import(' },
    handler: (code) => (whole ? code : `import ${JSON.stringify(LOADER)};${code}`),
  },
  renderChunk(text, { isEntry, imports }, _, { chunks }) {
    const nameOf = (path: string) => (chunks[basename(path)]?.isEntry ? 'entry' : basename(path));
    const code = text
      .replace(/\brequire\("(\.[^"]+)"\)/g, (_, path) => `require("${nameOf(path)}")`)
      .replace(DYNAMIC_IMPORT, 'classicScript.load($1)');
    if (isEntry && code.includes('require("')) this.error('The script cannot run by itself');
    if (isEntry) return wrapEntry(`classicScript.exports = exports;${code}`, solver);
    return wrapLate(code, imports.map(nameOf));
  },
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if ('code' in file) file.code = (file.isEntry ? NOTICE : '') + harmless(file.code);
    }
  },
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace('type="module"', 'defer').replaceAll(' crossorigin', ''),
  },
});

/** Vite passes each `import()` through a helper that preloads ES modules, of which there are none. */
const noPreloading: Plugin = {
  name: 'no-preloading',
  enforce: 'pre',
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load()',
  },
};

/** A `whole` script loads nothing late. Any other has its late files in extras/ beside it. */
export function classic(solver: PackedSolver, whole = false): InlineConfig[] {
  const output = {
    format: 'cjs',
    strict: false,
    codeSplitting: !whole,
    chunkFileNames: 'extras/[name]-[hash:10].js',
  } as const;
  const checks = { emptyImportMeta: false };
  return [
    withSolver(solver, WORKER_CODE, whole),
    {
      plugins: [wrapChunks(solver, whole), noPreloading],
      build: { rolldownOptions: { output, checks } },
    },
  ];
}
