/** A change to the element's attributes touches only what it names. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyAttributes } from '../../web/element/attributes.ts';
import { seek, setPresence } from '../../web/state/actions.ts';
import { lineOf, searchOf, solveOf } from '../../web/state/state.ts';
import { Store } from '../../web/state/store.ts';
import { ONE_MOVE, SEVEN_MOVES } from '../support/puzzles.js';
import { act, makeMoves } from './support.js';

const GAME = ['a5-c4', 'b3-a5'];

async function boardWith(first) {
  const store = new Store();
  let known;
  const set = (changes) => {
    const before = known;
    known = { ...known, ...changes };
    return act(store, applyAttributes(before, known, false));
  };
  store.dispatch(setPresence('visible'));
  await set({ position: SEVEN_MOVES, ...first });
  return { store, set, made: () => lineOf(store.state).made };
}

test('a game outlasts every attribute but its puzzle and its moves', async () => {
  const { store, set, made } = await boardWith({ mode: 'play' });
  await makeMoves(store, ...GAME);
  for (const changes of [
    {},
    { algorithm: 'ida' },
    { heuristic: 'matching' },
    { formula: 'misplaced' },
    { 'max-moves': '20' },
    { experiment: 'compare', searches: 'bfs,ida' },
    { highlight: 'a1', arrows: 'a1-b3', labels: 'a1:x' },
    { controls: '-hint', editable: '', lang: 'zh-CN' },
  ]) {
    await set(changes);
    assert.deepEqual(made(), GAME, JSON.stringify(changes));
  }
  await set({ moves: 'e5-c4' });
  assert.deepEqual(made(), ['e5-c4']);
  await set({ position: ONE_MOVE, moves: undefined });
  assert.deepEqual([lineOf(store.state).start, made()], [ONE_MOVE, []]);
});

test('a game outlasts a visit to another mode, even one with moves of its own', async () => {
  const { store, set, made } = await boardWith({ mode: 'play' });
  await makeMoves(store, ...GAME);
  await set({ mode: 'diagram', moves: 'e5-c4' });
  assert.deepEqual(made(), ['e5-c4']);
  await set({ mode: undefined, moves: undefined });
  assert.equal(lineOf(store.state).moves.length, 7);
  await set({ mode: 'play' });
  assert.deepEqual(made(), GAME);
});

test('the attributes that stay apply to a new mode too', async () => {
  const { store, set, made } = await boardWith({ algorithm: 'bfs', moves: GAME.join() });
  await set({ mode: 'play' });
  assert.deepEqual([made(), searchOf(store.state).algorithm], [GAME, 'bfs']);
});

test("another search solves again, and opens at the attribute's step", async () => {
  const { store, set } = await boardWith({ step: '2' });
  await act(store, seek(5));
  await set({ highlight: 'a1' });
  assert.equal(lineOf(store.state).step, 5);
  await set({ algorithm: 'bfs' });
  assert.deepEqual([solveOf(store.state).result.algorithm, lineOf(store.state).step], ['bfs', 2]);
});
