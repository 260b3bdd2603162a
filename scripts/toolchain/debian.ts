/** Unpacks Debian or Ubuntu packages into the cache. It needs no root and installs nothing. */
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Environment, run, which } from '../support/process.ts';
import { cached, isCached } from './fetch.ts';

/** These have to match the system's program loader, so a newer copy would do harm. */
const C_LIBRARY = /^libc(6|-bin|-dev-bin|6-dev)(:|$)/;

async function unpack(packages: string[], root: string) {
  const work = join(root, '.apt');
  mkdirSync(join(work, 'lists/partial'), { recursive: true });
  // The system's package lists may be stale or missing, and only root could renew them.
  const settings = [`Dir::State::Lists=${work}/lists`, `Dir::Cache=${work}`, 'Debug::NoLocking=1'];
  const apt = (...args: string[]) =>
    run('apt-get', [...settings.flatMap((setting) => ['-o', setting]), ...args], {
      cwd: work,
      env: { LC_ALL: 'C' },
      quiet: true,
    });
  await apt('update');
  const plan = await apt('install', '--simulate', '--no-install-recommends', ...packages);
  const missing = [...plan.matchAll(/^Inst (\S+)/gm)].map(([, name = '']) => name);
  await apt(
    'download',
    ...new Set([...packages, ...missing.filter((name) => !C_LIBRARY.test(name))]),
  );
  for (const file of readdirSync(work).filter((name) => name.endsWith('.deb'))) {
    await run('dpkg-deb', ['--extract', join(work, file), root], { quiet: true });
  }
  rmSync(work, { recursive: true });
}

/** A folder laid out like `/`, with these packages and all they need that the system lacks. */
export async function fromDebian(...packages: string[]): Promise<string | undefined> {
  const name = `debian-${packages[0]}`;
  if (!isCached(name) && !(which('apt-get') && which('dpkg-deb'))) return undefined;
  return cached(name, (root) => unpack(packages, root));
}

/** Where the shared libraries that were unpacked under `root` are, as a search path. */
export const librariesOf = (root: string): string =>
  ['usr/lib', 'lib']
    .map((folder) => join(root, folder))
    .filter(existsSync)
    .flatMap((folder) => [folder, ...readdirSync(folder).map((name) => join(folder, name))])
    .filter((folder) => /(\/lib|-linux-gnu\w*)$/.test(folder))
    .flatMap((folder) => [folder, join(folder, 'pulseaudio')])
    .join(':');

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** The path of a script that starts an unpacked program with its libraries. */
export function launcher(root: string, program: string, env: Environment = {}): string {
  const script = join(root, `run-${basename(program)}`);
  const lines = [
    '#!/bin/sh',
    // The caller's libraries stay, because CMake goes on to run a compiler that may need them.
    `export LD_LIBRARY_PATH=${quote(librariesOf(root))}"\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"`,
    ...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`),
    `exec ${quote(join(root, program))} "$@"\n`,
  ];
  if (!existsSync(script)) writeFileSync(script, lines.join('\n'), { mode: 0o755 });
  return script;
}
