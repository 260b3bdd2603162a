/** Large judge files pass through the module in pieces. Each test has an engine to itself. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineOn } from '../support/engines.js';
import { HARDEST, judgeFile, ONE_MOVE, SEVEN_MOVES } from '../support/puzzles.js';

const MEGABYTE = 2 ** 20;

/** `megabytes` is the most that the module held between two turns. */
async function runAlone(kind, request) {
  const engine = await engineOn('tools');
  const job = engine.start(kind, request);
  const fractions = [];
  let bytes = 0;
  while (!job.advance(20_000)) {
    fractions.push(job.progress().fraction);
    bytes = Math.max(bytes, engine.bytesInUse());
  }
  const outcome = job.outcome();
  return { ...outcome, fractions, megabytes: Math.max(bytes, engine.bytesInUse()) / MEGABYTE };
}

const repeated = (positions, times) =>
  `${positions.length * times}\n${judgeFile(positions, ' ').slice(2).repeat(times)}`;

test('a file of 12 MB is answered within a budget of 4, with progress', async () => {
  const input = repeated([SEVEN_MOVES, HARDEST], 200_000);
  const { value, megabytes, fractions } = await runAlone('judge', {
    format: 'uva',
    input,
    maxMemory: 4,
  });
  const answers = 'Solvable in 7 move(s).\nUnsolvable in less than 11 move(s).\n'.repeat(200_000);
  assert.ok(value.output === answers);
  assert.ok(megabytes < 4, `${megabytes} MB`);
  assert.ok(fractions.some((fraction) => fraction > 0.4 && fraction < 0.6));
});

test('a fault in a late piece keeps the cases and warnings of the earlier ones', async () => {
  const input = `11111\n01101\n0111\n00100\n00000\n${repeated([ONE_MOVE], 5000).slice(5)}oops\n`;
  const { fault } = await runAlone('judge', { format: 'scoi', input, cases: true });
  assert.deepEqual([fault.line, fault.output], [25_006, `6\n${'1\n'.repeat(5000)}`]);
  assert.equal(fault.warnings.length, 1);
  assert.equal(fault.cases.length, 5001);
  assert.deepEqual(fault.cases.at(-1), { position: ONE_MOVE, line: 25_001, distance: 1 });
});

test('a long output is compared, or refused when it would pass the budget', async () => {
  const input = repeated([SEVEN_MOVES, ONE_MOVE], 50_000);
  const output = `${'7\n1\n'.repeat(40_000)}1\n${'7\n1\n'.repeat(9999)}`;
  const { comparison } = (await runAlone('compare', { format: 'scoi', input, output })).value;
  assert.deepEqual([comparison.cases, comparison.case], [100_000, 80_001]);
  assert.deepEqual(comparison.mistakes, { number: 0, wording: 0, spacing: 0, missing: 1 });
  const { fault } = await runAlone('compare', { format: 'scoi', input, output, maxMemory: 2 });
  assert.equal(fault.code, 'memory-budget');
});

test('the test set needs no table but the perimeter', async () => {
  const { value, megabytes } = await runAlone('judge-tests', { format: 'lightoj' });
  assert.ok(megabytes < 3, `${megabytes} MB`);
  const answered = await runAlone('judge', { format: 'lightoj', input: value.input });
  assert.ok(answered.value.output === value.output);
  assert.match(value.output, /\nCase 11426: Unsolvable in less than 16 move\(s\).\n$/);
});
