/** The solver's module is the whole solver, and the tools' module adds only the tools. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsTools } from '../../web/solver/protocol.ts';
import { engineOn } from '../support/engines.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';

const GUARINI = '1*1/***/0*0';
const [solver, tools] = await Promise.all(['solver', 'tools'].map(engineOn));

function ask(engine, kind, request) {
  const job = engine.start(kind, request);
  while (!job.advance(20_000));
  const outcome = job.outcome();
  job.release();
  return outcome;
}

test('both give the same answer to every notation, rule and search', () => {
  const { algorithms } = ask(solver, 'read', { position: GUARINI }).value;
  assert.equal(algorithms.join(), 'auto,ida,bfs,bidirectional,table,astar,greedy,dfs,flow');
  for (const [kind, request] of [
    ...algorithms.map((algorithm) => ['solve', { position: GUARINI, algorithm }]),
    ...['pattern', 'misplaced', 'matching'].map((heuristic) => [
      'solve',
      { position: SEVEN_MOVES, heuristic },
    ]),
    ...['runs', 'white-first'].map((rules) => ['solve', { position: GUARINI, rules }]),
    ['solve', { position: HARDEST }],
    ['solve', { position: '11111/11111/*****/00000/00000' }],
    ['analyze', { position: GUARINI }],
    ['check', { position: GUARINI, moves: 'a1-b3' }],
    ['read', { position: '♞,,♞\n,,\n♘,,♘', moves: 'Na1-b3 {so}', arrows: 'a1-b3', labels: 'a1:1' }],
  ]) {
    const answer = ask(solver, kind, request);
    assert.ok(answer.value && !needsTools({ kind, request }), JSON.stringify(request));
    assert.deepEqual(answer, ask(tools, kind, request));
  }
});

test("the solver's module words its own refusals", () => {
  assert.match(ask(solver, 'read', { position: '10q' }).fault.message, /'q' is not a square/);
  const { fault } = ask(solver, 'solve', { position: GUARINI, rules: 'runs', algorithm: 'flow' });
  assert.equal(fault.code, 'flow-needs-free-rules');
});

test('all that it lacks is sent to the tools', () => {
  for (const [kind, request] of [
    ['solve', { position: GUARINI, formula: 'white' }],
    ...['assess', 'census', 'generate', 'judge', 'compare', 'judge-tests', 'watch'].map((kind) => [
      kind,
      {},
    ]),
  ]) {
    assert.ok(needsTools({ kind, request }), kind);
    assert.throws(() => solver.start(kind, request), TypeError);
    tools.start(kind, request).release();
  }
});
