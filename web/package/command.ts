#!/usr/bin/env node
/** `npx knight-puzzle`: the C++ command compiled to WebAssembly, and two more that need Node. */
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runWithPrograms } from './run-program.ts';

const SITE_USAGE = 'knight-puzzle site DIR    copies the web site into DIR, for any static host';
const PICTURE_USAGE =
  'knight-puzzle picture …   draws a position or its moves as SVG; see its --help';
const site = fileURLToPath(new URL('site', import.meta.url));
const command = fileURLToPath(new URL('knights-cli.cjs', import.meta.url));

function fail(message: string, status = 2): never {
  console.error(`knight-puzzle: ${message}`);
  process.exit(status);
}

function copySite([folder, ...rest]: string[]) {
  if (folder === '--help' || folder === '-h') return console.log(SITE_USAGE);
  if (!folder || folder.startsWith('-') || rest.length > 0) fail(`usage: ${SITE_USAGE}`);
  const isEarlierCopy = existsSync(join(folder, 'knight-puzzle.html'));
  const clash = readdirSync(site).find((name) => existsSync(join(folder, name)));
  if (clash && !isEarlierCopy) {
    fail(`${join(folder, clash)} exists and is not this site's. Choose another folder.`);
  }
  try {
    cpSync(site, folder, { recursive: true });
  } catch (error) {
    fail(`cannot write to ${folder}: ${(error as Error).message}`);
  }
  console.error(`Copied the site to ${folder}. Its first page is ${join(folder, 'index.html')}.`);
}

const [name, ...args] = process.argv.slice(2);
if (name === '--help' || name === '-h' || name === 'help') {
  const more = ['\nFrom npm there are two more commands:', PICTURE_USAGE, SITE_USAGE];
  process.on('exit', () => console.log(more.join('\n  ')));
}
if (name === 'site') copySite(args);
else if (name === 'picture')
  await (await import('../features/pictures/command.ts')).pictureCommand(args, fail);
else if (name === 'stress') runWithPrograms(command);
else createRequire(import.meta.url)(command);
