/** A game's clicks, its runs, and whose win it is. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seek, setPresence } from '../../web/state/actions.ts';
import { isOwnLine, isOwnWin, press, solveFromHere, toggleHints } from '../../web/state/game.ts';
import { lineOf } from '../../web/state/state.ts';
import { act, legalMoves, makeMoves, openPage, settled } from './support.js';

const CORNER = '#position=***/***/0**&goal=***/***/**0&mode=play';
const made = (store) => lineOf(store.state).made;

/** Clicks squares, each at its time in milliseconds. */
async function click(store, clicks) {
  for (const [square, time] of clicks) await act(store, press(square, time));
}

function winsOf(store) {
  const wins = [];
  store.announce = (type, detail) => type === 'knight-won' && wins.push(detail);
  return wins;
}

test('the second half of a double click moves nothing, and a later click does', async () => {
  // On b3 the knight's only move is back to a1.
  const store = await openPage('#position=***/***/0x0&goal=0**/***/*x0&mode=play');
  await click(store, [
    ['a1', 1000],
    ['b3', 2000],
    ['b3', 2150],
  ]);
  assert.deepEqual(made(store), ['a1-b3']);
  await click(store, [['b3', 3000]]);
  assert.deepEqual(made(store), ['a1-b3', 'b3-a1']);
});

test('a run counts once, whether it is made in one click or jump by jump', async () => {
  for (const squares of [
    ['a1', 'c1'],
    ['a1', 'b3', 'c1'],
    ['a1', 'b3', 'b3', 'c1'],
  ]) {
    const store = await openPage(`${CORNER}&rules=runs`);
    const wins = winsOf(store);
    await click(
      store,
      squares.map((square, index) => [square, 1000 * (index + 1)]),
    );
    assert.deepEqual(wins, [{ moves: ['a1-b3-c1'], distance: 1, hints: 0 }]);
  }
});

test('a run that comes home is no move', async () => {
  const store = await openPage(`${CORNER}&rules=runs`);
  await makeMoves(store, 'a1-c2', 'c2-a1');
  assert.deepEqual(made(store), []);
});

test('under turns only the colour to move can move', async () => {
  const store = await openPage('#position=1*1/***/0*0&rules=black-first&mode=play');
  await makeMoves(store, 'a1-b3', 'a3-b1', 'c3-a2');
  assert.deepEqual(made(store), ['a3-b1']);
});

test('a win tells how often help was used', async () => {
  const store = await openPage(CORNER);
  const wins = winsOf(store);
  store.dispatch(setPresence('visible'));
  await legalMoves(store);
  store.dispatch(toggleHints);
  await settled(store);
  store.dispatch(toggleHints);
  await makeMoves(store, 'a1-b3', 'b3-c1');
  assert.deepEqual(wins, [{ moves: ['a1-b3', 'b3-c1'], distance: 2, hints: 1 }]);
});

test("neither the solver's finish nor a link's moves are the reader's win", async () => {
  const store = await openPage(CORNER);
  const wins = winsOf(store);
  await act(store, solveFromHere);
  store.dispatch(seek(2));
  assert.deepEqual([made(store), wins], [['a1-b3', 'b3-c1'], []]);
  assert.deepEqual([isOwnWin(store.state), isOwnLine(store.state)], [false, false]);
  assert.equal(isOwnWin((await openPage(`${CORNER}&moves=a1-b3,b3-c1`)).state), false);
});
