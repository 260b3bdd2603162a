/** The lean module either answers as the full one does, or asks for it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineOn } from '../support/engines.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';

const GUARINI = '1*1/***/0*0';
const CROWDED = '11111/11111/*****/00000/00000';

const [lean, full] = await Promise.all(['lean', 'full'].map(engineOn));

function ask(engine, kind, request) {
  const job = engine.start(kind, request);
  while (!job.advance(20_000));
  const outcome = job.outcome();
  job.release();
  return outcome;
}

test('it serves all that a released board could ask, with the same answers', () => {
  for (const [kind, request] of [
    ...['auto', 'ida', 'bfs', 'bidirectional', 'table'].map((algorithm) => [
      'solve',
      { position: GUARINI, algorithm, maxNodes: 1e5 },
    ]),
    ...['pattern', 'misplaced', 'matching'].map((heuristic) => [
      'solve',
      { position: SEVEN_MOVES, heuristic },
    ]),
    ['solve', { position: HARDEST }],
    ['solve', { position: GUARINI, maxMoves: 3, goal: '0*0/***/1*1' }],
    ['analyze', { position: SEVEN_MOVES, counted: false }],
    ['read', { position: 'n1n/3/N1N' }],
    ['read', { position: `\n  ${SEVEN_MOVES.replaceAll('/', '\n  ').replace('*', ' ')}\n` }],
    ['read', { position: GUARINI, moves: ' a1-b3, c1-a2\n a3-c2 c2-a1' }],
    ['analyze', { position: '1*/**/0*', rules: 'free' }],
    ['read', { position: GUARINI, goal: '1*1/***/1*0' }],
  ]) {
    assert.deepEqual(ask(lean, kind, request), ask(full, kind, request), JSON.stringify(request));
  }
});

test('it asks for the full module for all else', () => {
  for (const [kind, request] of [
    ['census', {}],
    ['analyze', { position: GUARINI }],
    ['read', { position: GUARINI, rules: 'white-first' }],
    ['read', { position: '1,,1\n,,\n0,,0' }],
    ['read', { position: GUARINI, arrows: 'a1-b3' }],
    ['read', { position: GUARINI, labels: 'a1:1' }],
    ...[
      'Na1-b3',
      'a1-b3 {so}',
      'a1-b2',
      'b2-a1',
      'a1',
      'a1-',
      'a1-b3c1-a2',
      'a1-h8',
      'a1-b3-c1',
    ].map((moves) => ['read', { position: GUARINI, moves }]),
    ['solve', { position: GUARINI, rules: 'runs', fullModuleMissing: true }],
    ['solve', { position: GUARINI, algorithm: 'astar', fullModuleMissing: true }],
    ['solve', { position: GUARINI, formula: 'white' }],
    ['solve', { position: CROWDED }],
  ]) {
    const { fault } = ask(lean, kind, request);
    assert.equal(fault?.code, 'needs-full-module', JSON.stringify(request));
  }
});

test('with the full module missing, a large board gets the searches that are at hand', () => {
  const { value } = ask(lean, 'solve', { position: CROWDED, maxNodes: 3e5, fullModuleMissing: 1 });
  assert.deepEqual([value.cause.code, value.nodes], ['node-budget', 3e5]);
});
