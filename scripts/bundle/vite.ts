/** Every script, style and page is built by Vite, with these settings. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from 'vite';
import type { Files } from '../support/files.ts';

const LANGUAGES = resolve('web/i18n/languages');

/** The oldest browsers that we support, from package.json: "chrome >= 111" becomes "chrome111". */
const target = JSON.parse(readFileSync('package.json', 'utf8')).browserslist.map((line: string) =>
  line.replace(' >= ', ''),
);

/** Modules that have no file: `source` gives the code of each name that matches. */
export const virtual = (
  names: RegExp,
  source: (name: string) => Promise<string> | string,
): Plugin => ({
  name: `virtual ${names}`,
  enforce: 'pre',
  // A chunk is named after its module, and "#" would end its address.
  resolveId: { filter: { id: names }, handler: (id) => `\0${id.replace('#', '/')}` },
  load: {
    filter: { id: new RegExp(names.source.replace('^', '^\0').replace('#', '/')) },
    handler: (id) => source(id.slice(1).replace(/^\//, '#')),
  },
});

/** `translations:NAME` holds the file NAME.ts of every language that has one, by language tag. */
const translations = virtual(/^translations:/, (name) => {
  const file = (tag: string) => `${LANGUAGES}/${tag}/${name.split(':')[1]}.ts`;
  const tags = readdirSync(LANGUAGES)
    .filter((tag) => existsSync(file(tag)))
    .sort();
  const imports = tags.map((tag, n) => `import * as t${n} from ${JSON.stringify(file(tag))};`);
  return `${imports.join('')}export default {${tags.map((tag, n) => `'${tag}':t${n}`)}}`;
});

/** Emscripten's glue as an ES module, which spares every script the helpers for CommonJS. */
const glue = virtual(/^#glue$/, () =>
  readFileSync('build/wasm/knights-tools.cjs', 'utf8').replace(
    /^if ?\(typeof exports.*/ms,
    'export default Module;',
  ),
);

const common: InlineConfig = {
  configFile: false,
  logLevel: 'warn',
  base: './',
  publicDir: false,
  plugins: [translations, glue],
  build: {
    target,
    write: false,
    modulePreload: false,
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { hashCharacters: 'hex', comments: { legal: false } },
    },
  },
};

/** Runs one build, whose configuration is these laid over each other, and gives its files. */
export async function bundle(...configs: InlineConfig[]): Promise<Files> {
  const built = await build(configs.reduce((all, next) => mergeConfig(all, next), common));
  const files = ([built].flat() as Rolldown.RolldownOutput[]).flatMap(({ output }) => output);
  return new Map(files.map((file) => [file.fileName, 'code' in file ? file.code : file.source]));
}

/** The text of a script that imports nothing. It leaves the entry's exports in `exported`. */
export async function script(input: string, config: InlineConfig = {}): Promise<string> {
  const output = { format: 'iife', name: 'exported' } as const;
  const rolldownOptions = { input, output, preserveEntrySignatures: 'strict' } as const;
  const [text] = (await bundle({ build: { rolldownOptions } }, config)).values();
  return String(text);
}
