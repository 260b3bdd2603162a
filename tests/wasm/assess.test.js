/** The user's own estimate, from JavaScript. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assess, solve } from 'knight-puzzle';
import { GOAL, replay, SEVEN_MOVES } from '../support/puzzles.js';

const GUARINI = '1*1/***/0*0';

/** The formula `differing`, as a function. */
const differingFrom = (goal) => (position) => [...position].filter((c, i) => c !== goal[i]).length;

test('a function and a formula with the same values are assessed alike', async () => {
  const byFormula = await assess({ formula: 'differing', goal: GUARINI });
  assert.deepEqual([byFormula.positions, byFormula.admissible], [280, false]);
  assert.deepEqual(await assess({ formula: differingFrom(GUARINI), goal: GUARINI }), byFormula);
});

test('the counterexample comes with the progress, long before the end', async () => {
  const stop = new AbortController();
  let early;
  const onProgress = ({ assessment }) => {
    if (!assessment.counterexample) return;
    early = assessment;
    stop.abort();
  };
  await assert.rejects(assess({ formula: 'differing', signal: stop.signal, onProgress }));
  assert.deepEqual([early.admissible, early.counterexample.distance], [false, 1]);
  assert.ok(early.positions < 67_603_900);
});

test('a search takes either, and rejects if one fails', async () => {
  for (const formula of ['differing', differingFrom(GOAL)]) {
    const { status, moves } = await solve(SEVEN_MOVES, { algorithm: 'astar', formula });
    assert.deepEqual([status, replay(SEVEN_MOVES, moves)], ['found', GOAL]);
  }
  await assert.rejects(solve(SEVEN_MOVES, { formula: () => 'far' }), { code: 'estimate-failed' });
  await assert.rejects(solve(SEVEN_MOVES, { formula: '1 / 0' }), {
    code: 'division-by-zero',
    source: 'formula',
    column: 3,
  });
});
