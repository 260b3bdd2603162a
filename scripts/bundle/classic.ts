/**
 * Makes a classic script and its lazy files. esbuild can only split ES modules, so this splits
 * first, then joins the chunks that are always needed and wraps the rest for chunk-loader.ts.
 */
import { basename } from 'node:path';
import { build, type Plugin, transform } from 'esbuild';
import type { Files } from '../support/files.ts';
import { bundleText, common } from './options.ts';
import { plugins } from './plugins.ts';

const ENTRY = 'entry.js';
const LOADER = './web/hosting/chunk-loader.ts';

interface Chunk {
  code: string;
  needs: string[];
  loads: string[];
}
type Chunks = Map<string, Chunk>;

export interface ClassicScript {
  script: string;
  /** To be served from the script's folder. */
  extras: Files;
}

async function split(sources: string[]): Promise<Chunks> {
  const imports = sources.map((source) => `import './${source}';`).join('');
  const { outputFiles, metafile } = await build({
    ...common,
    stdin: { contents: `import '${LOADER}';${imports}`, resolveDir: '.' },
    format: 'esm',
    splitting: true,
    metafile: true,
    // Names are shortened at the end, so that the ones that the wrapper supplies stay free.
    minifyIdentifiers: false,
    outdir: 'chunks',
    entryNames: 'entry',
    plugins: plugins({ '#worker-code': 'web/solver/worker-code.classic.ts' }),
  });
  return new Map(
    outputFiles.map(({ path, text }) => {
      const imported = (kind: string) =>
        (metafile.outputs[`chunks/${basename(path)}`]?.imports ?? [])
          .filter((entry) => entry.kind === kind)
          .map((entry) => basename(entry.path));
      const code = text
        .replace(/\bimport\("\.\/([\w.-]+)"\)/g, 'chunkTable.load("$1")')
        .replace(/\b(from|import)"\.\/([\w.-]+\.js)"/g, '$1"$2"');
      const needs = imported('import-statement');
      return [basename(path), { code, needs, loads: imported('dynamic-import') }];
    }),
  );
}

/** So that a page may have any encoding. esbuild leaves tagged templates and patterns unescaped. */
const asAscii = (code: string) =>
  code.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A chunk and all that it imports statically. */
function closure(chunks: Chunks, name: string): string[] {
  const names = new Set([name]);
  for (const each of names) for (const need of chunks.get(each)?.needs ?? []) names.add(need);
  return [...names];
}

/** The text of an object that holds these chunks as functions. */
async function asFactories(chunks: Chunks, names: string[]): Promise<string> {
  const entries = names.map(async (name) => {
    const { code } = await transform(chunks.get(name)?.code ?? '', { format: 'cjs', minify: true });
    return `${JSON.stringify(name)}(require,module,chunkTable){${code}}`;
  });
  return `{${await Promise.all(entries)}}`;
}

async function join(chunks: Chunks, shared: string[], inlined: string): Promise<string> {
  const fromMemory: Plugin = {
    name: 'chunks',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: 'chunk' }));
      build.onLoad({ filter: /./, namespace: 'chunk' }, ({ path }) => ({
        contents: chunks.get(path)?.code ?? '',
      }));
    },
  };
  const contents = [
    ...shared.map((name, index) => `import * as chunk${index} from '${name}';`),
    `import '${ENTRY}';`,
    ...shared.map((name, index) => `chunkTable.loaded['${name}'] = chunk${index};`),
    `Object.assign(chunkTable.factories, ${inlined});`,
  ].join('\n');
  return bundleText({ stdin: { contents }, plugins: [fromMemory] });
}

/** With `inline`, the lazy chunks are inside the script, and there are no other files. */
export async function bundleClassic(
  sources: string[],
  service: string,
  inline = false,
): Promise<ClassicScript> {
  const chunks = await split(sources);
  const eager = closure(chunks, ENTRY);
  const lazy = [...chunks.keys()].filter((name) => !eager.includes(name));
  const shared = eager.filter((name) =>
    lazy.some((each) => chunks.get(each)?.needs.includes(name)),
  );

  const extras: Files = new Map();
  for (const name of inline ? [] : new Set([...chunks.values()].flatMap(({ loads }) => loads))) {
    const names = closure(chunks, name).filter((each) => lazy.includes(each));
    const factories = await asFactories(chunks, names);
    extras.set(
      `extras/${name}`,
      `"use strict";document.currentScript.chunks=${asAscii(factories)}`,
    );
  }

  const page = await join(chunks, shared, await asFactories(chunks, inline ? lazy : []));
  const solver = page.includes('serveSolver') ? service : 'undefined';
  // One file is both the page's script and, under the name that connect.ts gives, its worker.
  const script =
    '((serveSolver,scriptUrl,chunkTable)=>{"use strict";' +
    `if(globalThis.document){${page}}else if(globalThis.name=="knight-puzzle")serveSolver(self)` +
    `})(${solver},globalThis.document?.currentScript?.src,{});\n`;
  return { script: asAscii(script), extras };
}
