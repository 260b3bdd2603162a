/** The baselines: the strongest plain program for each job, compiled on first use. */
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { timed } from './measure.js';

const FOLDER = 'build/bench';
const compiled = new Set();

/** Compiles `inputs`, as the command is compiled, and gives the path of the program. */
export function compile(name, ...inputs) {
  const program = `${FOLDER}/${name}`;
  mkdirSync(FOLDER, { recursive: true });
  const flags = [
    '-std=c++20',
    '-O3',
    '-DNDEBUG',
    ...(process.platform === 'linux' ? ['-static'] : []),
  ];
  if (!compiled.has(name))
    execFileSync(process.env.CXX ?? 'c++', [...flags, ...inputs, '-o', program]);
  compiled.add(name);
  return program;
}

/** One run of tests/bench/plain_NAME.cpp. */
export function plain(name, args, input) {
  const { ms, output } = timed(
    compile(`plain_${name}`, `tests/bench/plain_${name}.cpp`),
    args,
    input,
  );
  return { ms, lines: output.trim().split('\n') };
}
