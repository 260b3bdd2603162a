/** The built package in Node. What the answers are is tested in tests/wasm; this is about calls. */
import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import * as api from 'knight-puzzle';
import { evaluate } from '../support/commands.js';
import { ENDLESS, GOAL, HARDEST, replay, SEVEN_MOVES } from '../support/puzzles.js';
import { snippets } from '../support/snippets.js';

const { analyze, census, generate, judge, PuzzleError, solve } = api;

test('the exports are the promised ones', () => {
  assert.deepEqual(Object.keys(api), [
    'PuzzleError',
    'analyze',
    'census',
    'generate',
    'judge',
    'solve',
  ]);
});

for (const { heading, language, code } of snippets('api')) {
  if (language !== 'js') continue;
  test(`docs/api.md, ${heading}: the example prints its comments`, async () => {
    const comments = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(
      ([, text]) => `${text}\n`,
    );
    assert.notEqual(comments.length, 0);
    assert.equal(await evaluate(code), comments.join(''));
  });
}

test("an aborted call rejects with the signal's reason, whenever that happens", async () => {
  const reason = new Error('enough');
  const isReason = (error) => error === reason;
  const signal = AbortSignal.abort(reason);
  await assert.rejects(solve(GOAL, { signal }), isReason);
  await assert.rejects(analyze(GOAL, { signal }), isReason);
  await assert.rejects(judge('uva', '', { signal }), isReason);
  await assert.rejects(generate({ moves: 1, signal }), isReason);
  await assert.rejects(census({ signal }), isReason);

  const controller = new AbortController();
  setTimeout(() => controller.abort(reason), 30);
  await assert.rejects(solve(HARDEST, { ...ENDLESS, signal: controller.signal }), isReason);
  assert.equal(replay(HARDEST, (await solve(HARDEST)).moves), GOAL);
});

test('a quick call ends while a slow one runs, which reports rising progress', async () => {
  const reports = [];
  const enough = new Error('enough');
  let quick;
  const onProgress = (progress) => {
    if (reports.push(progress) >= 3 && quick) throw enough;
  };
  const slow = assert.rejects(solve(HARDEST, { ...ENDLESS, onProgress }), enough);
  quick = await solve(SEVEN_MOVES);
  await slow;
  assert.equal(quick.moves.length, 7);
  assert.equal(reports[0].phase, 'search');
  assert.ok(reports[0].nodes < reports[1].nodes && reports[1].nodes < reports[2].nodes);
});

test('a signal that serves many calls keeps none of them', async () => {
  const { signal } = new AbortController();
  await Promise.allSettled([solve(GOAL, { signal }), solve('?', { signal })]);
  assert.deepEqual(getEventListeners(signal, 'abort'), []);
});

test("judge's error carries the answers before it, from text or bytes", async () => {
  const text = `2\n${SEVEN_MOVES}/${GOAL.replace('*', '?')}\n`.replaceAll('/', '\n');
  for (const input of [text, new TextEncoder().encode(text), Buffer.from(text)]) {
    await assert.rejects(judge('scoi', input), {
      name: 'PuzzleError',
      line: 9,
      column: 3,
      output: '7\n',
    });
  }
});

test('a wrong argument is refused, and harms no other call', async (context) => {
  const controller = new AbortController();
  context.after(() => controller.abort());
  const other = solve(HARDEST, { ...ENDLESS, signal: controller.signal });
  for (const call of [
    () => solve(),
    () => solve({}),
    () => solve(GOAL, { goal: {} }),
    () => solve(GOAL, { algorithm: 'quick' }),
    () => solve(GOAL, { maxMoves: -1 }),
    () => solve(GOAL, { maxNodes: Number.NaN }),
    () => judge('codeforces', '0'),
    () => judge('uva'),
    () => generate(),
    () => generate({ moves: 1.5 }),
  ]) {
    await assert.rejects(
      call,
      (error) => error instanceof PuzzleError && error.code !== 'worker-died',
      String(call),
    );
  }
  controller.abort();
  await assert.rejects(other, { name: 'AbortError' });
});
