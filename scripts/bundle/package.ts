import { existsSync, readFileSync, rmSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { type Files, under } from '../support/files.ts';
import { run } from '../support/process.ts';
import { manifest } from './manifest.ts';
import { bundleElement } from './site.ts';
import { type PackedSolver, withSolver } from './solver.ts';
import { bundle } from './vite.ts';

const COMPILED = ['knights-tools.wasm', 'knights-cli.cjs', 'knights-cli.wasm'];
const TYPES = ['web/index.d.ts', 'web/package/element.d.ts', 'web/features/pictures/api.d.ts'];
const picture = 'web/features/pictures/api.ts';

/** For bundlers. The entries share one solver client, and nothing refers to a file by address. */
function forBrowsers(solver: PackedSolver) {
  // The worker's code is text, which no user's bundler will rewrite.
  const workerCode = `
    export const workerSource = () => ${JSON.stringify(`(${solver.service})(self)`)};
    export const workerUrl = undefined;
    export const isServiceAtHand = false;
    export const loadService = async () => (await import('/web/solver/service.ts')).serve;`;
  const entry = { index: 'web/index.ts', element: 'web/element/index.ts', picture };
  const rolldownOptions = { external: /^lit\b/ };
  return bundle(withSolver(solver, workerCode), {
    resolve: { alias: { '#backend': resolve('web/solver/late.ts') } },
    build: { lib: { entry, formats: ['es'] }, minify: false, rolldownOptions },
  });
}

/** Minified, because loading is much of a short call's time. */
const forNode = () =>
  bundle({
    resolve: { alias: { '#backend': resolve('web/solver/local.ts') } },
    define: { WASM_FILE: '"knights-tools.wasm"' },
    build: {
      ssr: true,
      target: 'node20',
      minify: true,
      rolldownOptions: {
        input: { node: 'web/index.ts', command: 'web/package/command.ts', picture },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });

/** The declaration files that the entries reach, whether written by hand or by the compiler. */
async function declarations(): Promise<Files> {
  const folder = 'build/types';
  rmSync(folder, { recursive: true, force: true });
  const emit = `--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir . --outDir ${folder}`;
  await run('node_modules/.bin/tsc', emit.split(' '), { quiet: true });
  const files: Files = new Map();
  const reached = new Set(TYPES);
  for (const file of reached) {
    const text = readFileSync(existsSync(file) ? file : `${folder}/${file}`, 'utf8');
    const rewritten = text.replace(/(["'])(\.[^"']*)\.ts\1/g, (_, quote, path) => {
      reached.add(posix.join(posix.dirname(file), `${path}.d.ts`));
      return `${quote}${path}.js${quote}`;
    });
    files.set(file, rewritten);
  }
  return files;
}

export const bundlePackage = async (
  solver: PackedSolver,
  element: Files,
  site: Files,
): Promise<Files> =>
  new Map([
    ...element,
    ...(await bundleElement(solver, 'knight-puzzle.full.js', true)),
    ...(await forNode()),
    ...COMPILED.map((name) => [name, readFileSync(`build/wasm/${name}`)] as const),
    ...under('esm', await forBrowsers(solver)),
    ...under('types', await declarations()),
    ...under('site', site),
    ['custom-elements.json', await manifest()],
  ]);
