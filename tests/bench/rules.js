/** The known puzzles under other rules, against a plain breadth-first search over a hash set. */
import { execFileSync } from 'node:child_process';
import { fixtureRows } from '../support/fixtures.js';
import { heading, requireSame, timing } from './measure.js';
import { compile } from './plain.js';

export function rules() {
  heading('Other rules, against a plain breadth-first search');
  const inputs = ['tests/bench/rules.cpp', 'build/native/core/libknights_core.a'];
  const program = compile('rules', '-Icore', ...inputs);
  for (const [name, start, goal, distance] of fixtureRows('rules.tsv')) {
    const output = String(execFileSync(program, [name, start, goal]));
    const [plainDistance, plainMs, ourDistance, ms] = output.split(/\s+/).map(Number);
    for (const found of [plainDistance, ourDistance]) {
      requireSame(start, found, distance === 'unsolvable' ? -1 : distance);
    }
    timing(`${name} ${start}`, ms, plainMs);
  }
}
