/** Races the searches against copies of themselves from which every call to the observer is cut. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { figure, heading, number, requireSame } from './measure.js';

const FOLDER = 'build/observer';
const HOOK = /observer_\.\w+\([^;]*\);/g;
const RUNS = 7;
const RACES = [
  ['ida', 'ida_star', '11001/11100/10*01/11000/01100'],
  ['bfs', 'breadth_first', '11111/01100/00101/*0001/00110'],
  ['bidirectional', 'bidirectional', '11001/11100/10*01/11000/01100'],
];

function compile(name, ...includes) {
  const flags = ['-std=c++20', '-O3', '-DNDEBUG', ...includes, '-Icore'];
  const inputs = ['tests/bench/observer.cpp', 'build/native/core/libknights_core.a'];
  execFileSync(process.env.CXX ?? 'c++', [...flags, ...inputs, '-o', `${FOLDER}/${name}`]);
  return `${FOLDER}/${name}`;
}

function timed(program, args) {
  const start = performance.now();
  const nodes = execFileSync(program, args);
  return { nodes, ms: performance.now() - start };
}

export function observer() {
  heading('Searches with no observer, against the same code with its hooks cut out');
  mkdirSync(`${FOLDER}/knights/search`, { recursive: true });
  for (const [, header] of RACES) {
    const path = `knights/search/${header}.hpp`;
    const source = readFileSync(`core/${path}`, 'utf8');
    if (!source.match(HOOK)) throw new Error(`${path} has no hook to cut`);
    writeFileSync(`${FOLDER}/${path}`, source.replace(HOOK, '{}'));
  }
  const programs = [compile('hooked'), compile('bare', `-I${FOLDER}`)];

  for (const [name, , position] of RACES) {
    // They take turns, and the best time of each counts, so that a busy machine favours neither.
    const rounds = Array.from({ length: RUNS }, () =>
      programs.map((program) => timed(program, [name, position])),
    );
    requireSame(name, rounds[0][0].nodes, rounds[0][1].nodes);
    const [hooked, bare] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side].ms)));
    figure(
      name,
      `${number(hooked).padStart(8)} ms against ${number(bare)} ms: ${(hooked / bare).toFixed(2)}`,
    );
  }
  const [hooked, bare] = programs.map((program) => readFileSync(program));
  figure(
    'the two programs are the same, byte for byte',
    hooked.equals(bare) ? '     yes' : '      no',
  );
}
