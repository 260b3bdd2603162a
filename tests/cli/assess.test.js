/** The user's own estimate, from the command. tests/core/formula_test.cpp checks the figures. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { knights } from '../support/knights.js';
import { GOAL, replay, SEVEN_MOVES } from '../support/puzzles.js';

const GUARINI = '1*1/***/0*0';

test('assess gives its verdicts, and a position that refutes each', async () => {
  const { status, stdout } = await knights(['assess', '--formula=2 * exact', '--goal', GUARINI]);
  assert.equal(status, 0);
  assert.match(stdout, /^Admissible: no, it overestimates on 279 positions\n/);
  assert.match(stdout, / is estimated at 2 and needs 1 move\nConsistent: no\n.* from 2 to 0\n/);
  assert.match(
    stdout,
    /\nOver 280 positions, the mean estimate is 16\.34 and the mean distance 8\.17/,
  );
});

test('past its budget, assess --json has only the verdicts that are already false', async () => {
  const assess = async (formula) => {
    const args = ['assess', '--json', '--max-nodes=100', '--formula', formula];
    const { status, stdout } = await knights(args);
    assert.equal(status, 3);
    return JSON.parse(stdout);
  };
  const refuted = await assess('differing');
  assert.deepEqual([refuted.status, refuted.admissible], ['undecided', false]);
  assert.deepEqual([refuted.counterexample.estimate, refuted.counterexample.distance], [2, 1]);
  assert.equal(replay(refuted.inconsistency.position, [refuted.inconsistency.move]), GOAL);
  assert.deepEqual(refuted.layers[1], { count: 8, least: 2, mean: 2, most: 2 });
  const open = await assess('misplaced');
  assert.deepEqual([open.positions, open.admissible, open.consistent], [100, undefined, undefined]);
});

test('a search with a formula ends found', async () => {
  for (const algorithm of ['auto', 'ida', 'astar', 'greedy']) {
    const args = [
      'solve',
      SEVEN_MOVES,
      '--json',
      '--formula=misplaced',
      `--algorithm=${algorithm}`,
    ];
    const { status, stdout } = await knights(args);
    const result = JSON.parse(stdout);
    assert.deepEqual([status, result.status], [0, 'found']);
    assert.equal(result.algorithm, algorithm === 'auto' ? 'ida' : algorithm);
    assert.equal(replay(SEVEN_MOVES, result.moves), GOAL);
  }
});

test('a formula that is missing, unreadable or divides by zero is bad input', async () => {
  for (const [args, error] of [
    [['assess'], /--formula must be given/],
    [['assess', '--formula=white +'], /formula, column 8: /],
    [['assess', '--formula=1 / white'], /column 3: this divides by zero in the position 11111/],
    [['solve', SEVEN_MOVES, '--formula=1 / 0'], /column 3: this divides by zero/],
  ]) {
    const { status, stdout, stderr } = await knights(args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, error);
  }
});
