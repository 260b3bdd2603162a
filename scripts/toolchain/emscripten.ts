import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { atLeast, type Environment, pathWith, run, versionOf, which } from '../support/process.ts';
import { fromDebian, librariesOf } from './debian.ts';
import { cached, firstWay, fromConda, installLine } from './fetch.ts';

const PINNED = '3.1.58';
/** Debian 12's, the oldest that the project has been built with. */
const OLDEST = '3.1.6';
const NEWEST = '4.0.9';
const EMSDK = process.env.KNIGHTS_EMSDK_URL || 'https://github.com/emscripten-core/emsdk.git';

/** Debian keeps Emscripten's JavaScript libraries where only Debian's own Node looks. */
const DEBIAN_MODULES = '/usr/share/nodejs';

function onPath(): Environment | undefined {
  return which('emcmake') && atLeast(versionOf('emcc'), OLDEST)
    ? { NODE_PATH: [process.env.NODE_PATH, DEBIAN_MODULES].filter(Boolean).join(delimiter) }
    : undefined;
}

async function conda(): Promise<Environment | undefined> {
  const prefix = await fromConda(`emscripten=${PINNED}`);
  return prefix === undefined ? undefined : { PATH: pathWith(join(prefix, 'bin')) };
}

/** Only when asked for. conda-forge pairs this release with a Binaryen that is too old for it. */
async function newest(): Promise<Environment | undefined> {
  if (!process.env.KNIGHTS_NEWEST_EMSCRIPTEN) return undefined;
  const [prefix, binaryen] = [
    await fromConda(`emscripten=${NEWEST}`),
    await fromConda('binaryen=121'),
  ];
  if (!prefix || !binaryen) return undefined;
  return { PATH: pathWith(join(prefix, 'bin')), EM_BINARYEN_ROOT: binaryen };
}

/** Debian's launchers and settings name `/usr`, so this makes ones that name `root` instead. */
function relocate(root: string, folder: string) {
  const home = join(root, 'usr/share/emscripten');
  const settings = readFileSync(join(home, '.emscripten'), 'utf8');
  const llvm = settings.match(/^LLVM_ADD_VERSION = '(\d+)'/m)?.[1];
  const bin = join(folder, 'bin');
  mkdirSync(bin, { recursive: true });
  // Whatever the system already had was not unpacked, so each tool may be in either place.
  for (const source of [join(root, `usr/lib/llvm-${llvm}/bin`), `/usr/lib/llvm-${llvm}/bin`]) {
    for (const name of existsSync(source) ? readdirSync(source) : []) {
      const [target, link] = [join(source, name), join(bin, name)];
      if (existsSync(target) && !existsSync(link)) symlinkSync(target, link);
    }
  }
  for (const name of readdirSync(home).filter((name) => /^em.*\.py$/.test(name))) {
    const script = `#!/bin/sh\nexec python3 "$KNIGHTS_EMSCRIPTEN/${name}" "$@"\n`;
    writeFileSync(join(bin, name.slice(0, -3)), script, { mode: 0o755 });
  }
  const config = {
    LLVM_ROOT: bin,
    BINARYEN_ROOT: existsSync(join(root, 'usr/bin/wasm-opt')) ? join(root, 'usr') : '/usr',
    CACHE: join(home, 'cache'),
    NODE_JS: 'node',
  };
  const lines = Object.entries(config).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  writeFileSync(join(folder, 'config'), `${lines.join('')}FROZEN_CACHE = True\n`);
}

async function debian(): Promise<Environment | undefined> {
  const root = await fromDebian('emscripten');
  if (!root) return undefined;
  const folder = await cached('debian-emscripten-launchers', async (to) => relocate(root, to));
  const env = {
    LD_LIBRARY_PATH: librariesOf(root),
    KNIGHTS_EMSCRIPTEN: join(root, 'usr/share/emscripten'),
    EM_CONFIG: join(folder, 'config'),
    NODE_PATH: [join(root, DEBIAN_MODULES), DEBIAN_MODULES].join(delimiter),
    PATH: [pathWith(join(folder, 'bin')), join(root, 'usr/bin')].join(delimiter),
  };
  return atLeast(versionOf('emcc', env), OLDEST) ? env : undefined;
}

const oldest = () => (process.env.KNIGHTS_OLDEST_EMSCRIPTEN ? debian() : undefined);

async function emsdk(): Promise<Environment | undefined> {
  if (!which('git')) return undefined;
  const folder = await cached(`emsdk-${PINNED}`, async (folder) => {
    await run('git', ['clone', '--depth=1', `--branch=${PINNED}`, EMSDK, folder], { quiet: true });
    for (const step of ['install', 'activate']) {
      await run(join(folder, 'emsdk'), [step, PINNED], { quiet: true });
    }
  });
  return {
    EM_CONFIG: join(folder, '.emscripten'),
    PATH: pathWith(join(folder, 'upstream/emscripten')),
  };
}

/** The environment in which `emcmake` runs. It may hold another `node`, so only the build gets it. */
export const emscripten = () =>
  firstWay('Emscripten', installLine('emscripten'), [newest, oldest, onPath, conda, debian, emsdk]);
