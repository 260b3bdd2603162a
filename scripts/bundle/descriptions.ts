/** What tells editors and compilers about the package: its types and its element's manifest. */
import { readFileSync, rmSync } from 'node:fs';
import { posix } from 'node:path';
import type { Files } from '../support/files.ts';
import { run } from '../support/process.ts';

const FOLDER = 'build/descriptions';
const ENTRIES = ['web/index.d.ts', 'web/package/element.d.ts'];

/** The declaration files that the entries reach. */
export async function declarations(): Promise<Files> {
  rmSync(`${FOLDER}/types`, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  await run('node_modules/.bin/tsc', [...emit, '--rootDir', '.', '--outDir', `${FOLDER}/types`], {
    quiet: true,
  });
  const files: Files = new Map();
  const reached = new Set(ENTRIES);
  for (const file of reached) {
    const text = readFileSync(`${FOLDER}/types/${file}`, 'utf8');
    const rewritten = text.replace(/(["'])(\.[^"']*)\.ts\1/g, (_, quote, path) => {
      reached.add(posix.join(posix.dirname(file), `${path}.d.ts`));
      return `${quote}${path}.js${quote}`;
    });
    files.set(file, rewritten);
  }
  return files;
}

interface Manifest {
  modules: {
    declarations: { tagName?: string; name: string; members?: { privacy?: string }[] }[];
  }[];
}

/** The analyser describes source files. Users import one module, so this describes that. */
export async function manifest(): Promise<string> {
  const args = ['analyze', '--litelement', '--quiet', '--globs', 'web/element/*.ts'];
  await run('node_modules/.bin/cem', [...args, '--outdir', FOLDER, '--packagejson=false'], {
    quiet: true,
  });
  const found: Manifest = JSON.parse(readFileSync(`${FOLDER}/custom-elements.json`, 'utf8'));
  const element = found.modules
    .flatMap((module) => module.declarations)
    .find(({ tagName }) => tagName === 'knight-puzzle');
  if (!element) throw new Error('The manifest analyser did not find <knight-puzzle>');
  const path = 'dist/esm/element.js';
  const declaration = { name: element.name, module: path };
  const members = element.members?.filter(({ privacy = 'public' }) => privacy === 'public');
  const module = {
    kind: 'javascript-module',
    path,
    declarations: [{ ...element, members }],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
  return JSON.stringify({ ...found, modules: [module] }, null, 2);
}
