import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { note } from '../support/process.ts';

/** Tools live outside the checkout, so that every clone and every `npm install` shares them. */
export const cacheFolder = (name: string) =>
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
