/** Finding a tool, and keeping what had to be fetched. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { note, run, TaskError, which } from '../support/process.ts';

/** One way to get a tool. It gives nothing where it does not apply, and throws where it fails. */
type Way<T> = () => Promise<T | undefined> | T | undefined;

/** Tries each way in turn. If none works, the error ends with the line that installs the tool. */
export async function firstWay<T>(tool: string, install: string, ways: Way<T>[]): Promise<T> {
  for (const way of ways) {
    try {
      const found = await way();
      if (found !== undefined) return found;
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      note(error.message.split('\n').slice(-4).join('\n'));
    }
  }
  throw new TaskError(
    `${tool} is missing and could not be fetched. Install it with:\n  ${install}`,
  );
}

export const installLine = (debian: string, homebrew = debian) =>
  process.platform === 'darwin' ? `brew install ${homebrew}` : `sudo apt-get install ${debian}`;

/** Tools live outside the checkout, so that every clone and every `npm install` shares them. */
const cacheFolder = (name: string) =>
  resolve(
    process.env.KNIGHTS_CACHE ||
      join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'knight-puzzle'),
    name,
  );

export const isCached = (name: string) => existsSync(join(cacheFolder(name), '.complete'));

function isAbandoned(lock: string): boolean {
  try {
    const owner = Number(readFileSync(lock, 'utf8'));
    if (owner) process.kill(owner, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

async function acquire(lock: string) {
  for (let waited = false; ; waited = true) {
    try {
      return writeFileSync(lock, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else if (!waited) note(`Waiting for the process named in ${lock}…`);
    await sleep(200);
  }
}

/**
 * Gives a folder of the cache, which `fill` makes the first time. Conda environments cannot be
 * renamed into place, so a lock keeps other processes out, and a mark says that the work ended.
 */
export async function cached(name: string, fill: (folder: string) => Promise<unknown>) {
  const folder = cacheFolder(name);
  if (isCached(name)) return folder;
  mkdirSync(cacheFolder('.'), { recursive: true });
  await acquire(`${folder}.lock`);
  try {
    if (!isCached(name)) {
      note(`Fetching ${name} into ${folder}…`);
      rmSync(folder, { recursive: true, force: true });
      await fill(folder);
      writeFileSync(join(folder, '.complete'), '');
    }
    return folder;
  } finally {
    rmSync(`${folder}.lock`, { force: true });
  }
}

/** An environment with these conda-forge packages (`name=version`), if there is a way to get it. */
export async function fromConda(...specs: string[]): Promise<string | undefined> {
  const name = `conda-${specs.join('-').replaceAll('=', '-')}`;
  const client = which('micromamba', 'mamba', 'conda');
  if (!client && !isCached(name)) return undefined;
  const source = ['--override-channels', '-c', 'conda-forge', ...specs];
  return cached(name, (folder) =>
    run(client ?? 'micromamba', ['create', '--yes', '--prefix', folder, ...source], {
      quiet: true,
    }),
  );
}
