/** The levels and classics against the solver, and what the browser keeps. */
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { CLASSICS } from '../../web/features/classics/collection.ts';
import { dailyRequest } from '../../web/features/levels/daily.ts';
import { keyOf, LEVELS } from '../../web/features/levels/levels.ts';
import {
  bestOf,
  clearProgress,
  exportProgress,
  importProgress,
  markOf,
  savingGames,
} from '../../web/features/levels/progress.ts';
import { hasUnsaved, savedGame } from '../../web/features/levels/records.ts';
import { run } from '../../web/solver/client.ts';
import { seek, setPresence } from '../../web/state/actions.ts';
import { solveFromHere, toggleHints } from '../../web/state/game.ts';
import { formatLink } from '../../web/state/link.ts';
import { lineOf } from '../../web/state/state.ts';
import { act, makeMoves, openPage, settled, visit } from './support.js';

/** These are on the path for their fame. */
const FAMOUS = ['roundabout', 'guarini', 'sixKnights', 'seventhGuest'];

test('each level needs the moves that it states, has few ways, and can be begun wrongly', async () => {
  assert.equal(new Set(LEVELS.map(keyOf)).size, 30);
  for (const { name, position, goal, rules, moves } of LEVELS) {
    const { status, lowerBound } = await run('solve', { position, goal, rules });
    assert.deepEqual([status, lowerBound], ['solved', moves], name);
    if (FAMOUS.includes(name)) continue;
    const analysis = await run('analyze', { position, goal, rules });
    assert.ok(Number(analysis.solutions) <= 12, `${name} has ${analysis.solutions} solutions`);
    assert.ok(
      name === 'doors' || analysis.moves.some(({ distance }) => distance !== moves - 1),
      name,
    );
  }
});

test('each classic has the answer of its source', async () => {
  const answers = {};
  for (const [name, { puzzle }] of Object.entries(CLASSICS)) {
    const { status, moves } = await run('solve', puzzle);
    answers[name] = moves?.length ?? status;
  }
  assert.deepEqual(answers, {
    guarini: 16,
    fourFrogs: 7,
    cousin: 'unsolvable',
    seventhGuest: 36,
    eleventhHour: 40,
    pinwheel: 13,
  });
});

test("a day's puzzle never changes, and grows harder through the week", async () => {
  const days = ['2027-01-04', '2027-01-10', '2027-01-11'];
  assert.deepEqual(
    days.map((day) => dailyRequest(day).moves),
    [6, 12, 6],
  );
  const drawn = [];
  for (const day of days) drawn.push(...(await run('generate', dailyRequest(day))).positions);
  assert.deepEqual(drawn, [
    '11111/111*1/01001/00001/00000',
    '01011/01111/00011/00001/01*10',
    '10111/01011/*0111/00001/01000',
  ]);
});

// What the browser keeps

const [LEVEL] = LEVELS;
const LINK = formatLink({ position: LEVEL.position, goal: LEVEL.goal, mode: 'play' });
const KEY = `knight-puzzle.saved.best.${keyOf(LEVEL)}`;
const SHORT = ['a1-b3', 'b3-c1'];
const LONG = ['a1-c2', 'c2-a1', ...SHORT];

const refuse = () => {
  throw new DOMException('refused');
};
const useStorage = (get) =>
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  const storage = new FakeStorage();
  useStorage(() => storage);
  clearProgress();
});

async function playLevel(moves) {
  const store = await openPage(LINK);
  store.follow(savingGames);
  await settled(store);
  await makeMoves(store, ...moves);
  return store;
}

test('a best only gets better, whichever tab wins last', async () => {
  const slowTab = await playLevel(LONG.slice(0, 3));
  await playLevel(LONG);
  assert.equal(markOf(LEVEL), 'solved');
  await playLevel(SHORT);
  await makeMoves(slowTab, 'b3-c1');
  assert.deepEqual(JSON.parse(localStorage.getItem(KEY)), { moves: 2, hints: 0, version: 1 });
  assert.equal(markOf(LEVEL), 'perfect');
});

test("the solver's finish and a link's moves set no best", async () => {
  const store = await playLevel([]);
  await act(store, solveFromHere);
  store.dispatch(seek(2));
  await visit(store, `${LINK}&moves=${LONG}`);
  assert.equal(bestOf(LEVEL), undefined);
});

test('the game under way outlasts a look at another, and ends with a win', async () => {
  const store = await playLevel(['a1-b3']);
  await visit(store, '#mode=play&moves=a5-c4');
  await visit(store, savedGame());
  assert.deepEqual(lineOf(store.state).made, ['a1-b3']);
  await makeMoves(store, 'b3-c1');
  assert.equal(savedGame(), undefined);
});

test('help still counts after a reload, but not in a game begun afresh', async () => {
  const store = await playLevel(['a1-b3']);
  store.dispatch(setPresence('visible'));
  store.dispatch(toggleHints);
  await settled(store);

  const reloaded = await openPage(savedGame());
  reloaded.follow(savingGames);
  await settled(reloaded);
  await makeMoves(reloaded, 'b3-c1');
  assert.deepEqual(bestOf(LEVEL), { moves: 2, hints: 1 });
  await playLevel(SHORT);
  assert.equal(markOf(LEVEL), 'perfect');
});

test('denied or full storage keeps a best for the visit, and says so', async () => {
  const full = Object.assign(new FakeStorage(), { setItem: refuse });
  for (const storage of [refuse, () => full]) {
    useStorage(storage);
    clearProgress();
    await playLevel(SHORT);
    assert.deepEqual([bestOf(LEVEL), hasUnsaved()], [{ moves: 2, hints: 0 }, true]);
    assert.match(exportProgress(), /"moves": 2/);
  }
});

test('a damaged record is replaced, and spoils no other', async () => {
  const other = `knight-puzzle.saved.best.${keyOf(LEVELS[1])}`;
  localStorage.setItem(other, '{"moves":4,"hints":0,"version":1}');
  for (const damage of ['{"moves":', 'null', '[]', '{"moves":"2","version":1}']) {
    localStorage.setItem(KEY, damage);
    localStorage.setItem('knight-puzzle.saved.game', damage);
    assert.deepEqual([bestOf(LEVEL), savedGame()], [undefined, undefined]);
    await playLevel(SHORT);
    assert.deepEqual([bestOf(LEVEL).moves, bestOf(LEVELS[1]).moves], [2, 4]);
  }
});

test("a later version's record is never overwritten", async () => {
  const later = '{"version":2,"score":[2,0]}';
  localStorage.setItem(KEY, later);
  await playLevel(LONG);
  assert.deepEqual([localStorage.getItem(KEY), bestOf(LEVEL).moves], [later, 4]);
});

test('progress is exported, cleared and imported, and a wrong file changes nothing', async () => {
  localStorage.setItem('knight-puzzle.theme', 'dark');
  await playLevel(SHORT);
  const file = exportProgress();
  clearProgress();
  assert.deepEqual(Object.keys(localStorage), ['knight-puzzle.theme']);
  for (const text of ['', 'null', '{}', file.slice(0, 30)])
    assert.equal(importProgress(text), 'notProgress');
  assert.equal(importProgress(file.replace('"version": 1', '"version": 2')), 'laterVersion');
  assert.equal(bestOf(LEVEL), undefined);
  assert.equal(importProgress(file), 'imported');
  assert.equal(markOf(LEVEL), 'perfect');
});
