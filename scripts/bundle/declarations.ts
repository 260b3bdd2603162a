import { existsSync, readFileSync, rmSync } from 'node:fs';
import { posix } from 'node:path';
import type { Files } from '../support/files.ts';
import { run } from '../support/process.ts';

const FOLDER = 'build/types';
const ENTRIES = ['web/index.d.ts', 'web/package/element.d.ts'];

/** The declaration files that the entries reach, whether written by hand or by the compiler. */
export async function declarations(): Promise<Files> {
  rmSync(FOLDER, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  await run('node_modules/.bin/tsc', [...emit, '--rootDir', '.', '--outDir', FOLDER], {
    quiet: true,
  });
  const files: Files = new Map();
  const reached = new Set(ENTRIES);
  for (const file of reached) {
    const text = readFileSync(existsSync(file) ? file : `${FOLDER}/${file}`, 'utf8');
    const rewritten = text.replace(/(["'])(\.[^"']*)\.ts\1/g, (_, quote, path) => {
      reached.add(posix.join(posix.dirname(file), `${path}.d.ts`));
      return `${quote}${path}.js${quote}`;
    });
    files.set(file, rewritten);
  }
  return files;
}
