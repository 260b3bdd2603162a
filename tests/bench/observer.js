/** Checks that watching is free: without an observer, a search compiles as if it had no hooks. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { figure, heading } from './measure.js';
import { compile } from './plain.js';

const BARE = 'build/bench/bare';
const HOOK = /observer_\.\w+\([^;]*\);/g;
const SEARCHES = ['ida_star', 'breadth_first', 'bidirectional', 'best_first', 'depth_first'];

export function observer() {
  heading('Searches with no observer, against the same code with its hooks cut out');
  mkdirSync(`${BARE}/knights/search`, { recursive: true });
  for (const search of SEARCHES) {
    const path = `knights/search/${search}.hpp`;
    const source = readFileSync(`core/${path}`, 'utf8');
    if (!source.match(HOOK)) throw new Error(`${path} has no hook to cut`);
    writeFileSync(`${BARE}/${path}`, source.replace(HOOK, '{}'));
  }
  const machineCode = (name, ...includes) =>
    readFileSync(compile(name, '-c', ...includes, '-Icore', 'core/knights/solver/algorithms.cpp'));
  const hooked = machineCode('hooked.o');
  if (!hooked.equals(machineCode('bare.o', `-I${BARE}`))) {
    throw new Error('the hooks change the compiled searches');
  }
  figure('the same, byte for byte', `${String(hooked.length).padStart(8)} bytes`);
}
