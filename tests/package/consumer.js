/** A user's project outside the checkout, with the packed package installed in it. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { output, temporaryFolder } from '../support/commands.js';

export const tool = (name) => resolve('node_modules/.bin', name);

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export async function projectWith(dependency, flag, env) {
  const folder = temporaryFolder();
  write(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  const quick = ['--prefer-offline', '--no-audit', '--no-fund'];
  await output('npm', ['install', ...quick, flag, dependency], { cwd: folder, env });
  return folder;
}

/** Packs what is in dist/ now, without building it again under the other tests. */
async function pack() {
  const folder = temporaryFolder();
  const args = ['pack', '--ignore-scripts', '--pack-destination', folder];
  await output('npm', args);
  return join(folder, readdirSync(folder)[0]);
}

let packing;
export const tarball = () => (packing ??= pack());

/** No script of the package may run, so this proves that installing it needs no compiler. */
export const consumer = async () => projectWith(await tarball(), '--ignore-scripts');
