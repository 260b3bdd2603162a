import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Environment, note, run, which } from '../support/process.ts';
import { cmake, generator } from '../toolchain/programs.ts';

export interface Configuration {
  folder: string;
  /** CMake's cache variables. One that is left out keeps its value from earlier builds. */
  options?: Record<string, string>;
  /** A native compiler other than the system's. */
  compiler?: string;
  /** The environment of an Emscripten build. */
  emscripten?: Environment;
}

const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** Configures a build folder, unless it is already as asked. */
export async function configure({
  folder,
  options,
  compiler = process.env.CXX,
  emscripten,
}: Configuration) {
  const program = await cmake();
  const env = emscripten ?? {};
  const make = await generator();
  const toolchain = emscripten ? (env.PATH?.split(':')[0] ?? which('emcc')) : compiler;

  // CMake cannot change these in a folder that it has configured.
  const identity = JSON.stringify([process.cwd(), program, make, toolchain]);
  const stamp = join(folder, '.configured');
  if (read(stamp) !== identity) rmSync(folder, { recursive: true, force: true });

  const cache = read(join(folder, 'CMakeCache.txt'))
    .replace(/^(\w+):\w+=/gm, '$1=')
    .split('\n');
  const settings = Object.entries({
    ...options,
    KNIGHTS_WERROR: process.env.CI ? 'ON' : 'OFF',
  }).map(([name, value]) => `${name}=${value}`);
  if (settings.every((setting) => cache.includes(setting))) return;

  note(`Configuring ${folder}…`);
  rmSync(stamp, { force: true });
  const args = ['-S', '.', '-B', folder, ...make, ...settings.map((setting) => `-D${setting}`)];
  if (emscripten) await run('emcmake', [program, ...args], { env, quiet: true });
  else await run(program, args, { env: compiler ? { CXX: compiler } : {}, quiet: true });
  writeFileSync(stamp, identity);
}

export async function compile(configuration: Configuration, targets: string[]) {
  await configure(configuration);
  const { folder, emscripten: env = {} } = configuration;
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(availableParallelism());
  await run(await cmake(), ['--build', folder, '--parallel', jobs, '--target', ...targets], {
    env,
    aside: true,
  });
}
