/** Puts the solver inside a browser's scripts, so that none fetches a .wasm or a worker's file. */
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { InlineConfig } from 'vite';
import { digest, writeFolder } from '../support/files.ts';
import { script, virtual } from './vite.ts';

/** Zopfli makes the lean module a twentieth smaller than zlib does, slowly, so its result is kept. */
async function packLean(): Promise<string> {
  const binary = readFileSync('build/wasm/knights-lean.wasm');
  const key = digest(binary);
  if (!existsSync(`build/packed/${key}`)) {
    const { zlibAsync } = await import('@gfx/zopfli');
    writeFolder('build/packed', new Map([[key, await zlibAsync(binary, { numiterations: 15 })]]));
  }
  return readFileSync(`build/packed/${key}`, 'base64');
}

const packFull = () => deflateSync(readFileSync('build/wasm/knights-full.wasm')).toString('base64');

export interface Solver {
  lean: string;
  full: string;
  /** The worker's whole program, as the text of a function that takes the port to serve. */
  service: string;
}

/** Without these, the minifier drops the parts of Emscripten's glue that find and fetch a module. */
const UNUSED = { document: 'undefined', fetch: 'undefined' };

export const packSolver = async (): Promise<Solver> => ({
  lean: await packLean(),
  full: packFull(),
  service: `function(port){${await script('web/solver/service.ts', { define: UNUSED })};exported.serve(port)}`,
});

/** Supplies what web/solver/bundled.d.ts declares. `lean` is an expression. Without it, all is in the full module. */
export const withSolver = (solver: Solver, workerCode: string, lean?: string): InlineConfig => ({
  resolve: { alias: { '#backend': resolve('web/solver/remote.ts') } },
  plugins: [
    virtual(/^#worker-code$/, () => workerCode),
    virtual(/^#full-module$/, () => `export default '${solver.full}'`),
    virtual(/^#first-module$/, () =>
      lean ? `export default ${lean}` : `export { default } from '#full-module'`,
    ),
  ],
  build: { rolldownOptions: { checks: { ineffectiveDynamicImport: Boolean(lean) } } },
});
