/** Checks that watching is free: without an observer, a search compiles as if it had no hooks. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { figure, heading } from './measure.js';
import { compile } from './plain.js';

const BARE = 'build/bench/bare';
const SOURCE = 'core/knights/solver/algorithms.cpp';
/** As core/CMakeLists.txt gives GCC for this file. Clang ignores them. */
const INLINING = ['--param=inline-unit-growth=400', '--param=large-stack-frame=4000'];
const HOOK = /observer_\.\w+\([^;]*\);/g;
const SEARCHES = ['ida_star', 'breadth_first', 'bidirectional', 'best_first', 'depth_first'];

/**
 * Each function's name and instructions. The order of the functions and the choice of registers are
 * left out, because any edit to the source may change them.
 */
const functionsOf = (object) =>
  String(execFileSync('objdump', ['-d', '--no-show-raw-insn', object], { maxBuffer: 1 << 28 }))
    .split('\n\n')
    .filter((paragraph) => /^[0-9a-f]+ </.test(paragraph))
    .map((paragraph) => paragraph.match(/<.*>:|(?<=:\t)\w+/g).join(' '))
    .toSorted();

export function observer() {
  heading('Searches with no observer, against the same code with its hooks cut out');
  mkdirSync(`${BARE}/knights/search`, { recursive: true });
  for (const search of SEARCHES) {
    const path = `knights/search/${search}.hpp`;
    const source = readFileSync(`core/${path}`, 'utf8');
    if (!source.match(HOOK)) throw new Error(`${path} has no hook to cut`);
    writeFileSync(`${BARE}/${path}`, source.replace(HOOK, '{}'));
  }
  const hooked = functionsOf(compile('hooked.o', '-c', ...INLINING, '-Icore', SOURCE));
  const bare = functionsOf(compile('bare.o', '-c', ...INLINING, `-I${BARE}`, '-Icore', SOURCE));
  if (hooked.length === 0 || String(hooked) !== String(bare)) {
    throw new Error('the hooks change the compiled searches');
  }
  figure('the same, instruction for instruction', `${String(hooked.length).padStart(8)} functions`);
}
