import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'knight-puzzle';
import { layOutTree } from '../../web/features/search/layout.ts';
import { FIFTEEN_MOVES, GOAL, HARDEST, replay, SEVEN_MOVES } from '../support/puzzles.js';
import { engine, frameOf, open, sightAt } from '../support/watch.js';

const SOLVER_OPTIONS = {
  bfs: { algorithm: 'bfs' },
  bidirectional: { algorithm: 'bidirectional' },
  misplaced: { algorithm: 'ida', heuristic: 'misplaced' },
  pattern: { algorithm: 'ida', heuristic: 'pattern' },
  matching: { algorithm: 'ida', heuristic: 'matching' },
};

/** Each frame of a search in turn. */
function* framesOf(subject) {
  const session = open(subject);
  for (let step = 0, frame; frame?.event !== 'end'; step++) {
    frame = sightAt(session, step).frame;
    yield frame;
  }
  session.release();
}

// First, while the heap is too small to hide any growth.
test('two hundred million nodes take no more memory than the first thousand', () => {
  const session = open({ position: HARDEST, strategy: 'misplaced', maxNodes: 2e8 });
  sightAt(session, 1000);
  const bytes = engine.bytesHeld();
  const { frame } = sightAt(session, Infinity);
  assert.equal(frame.generated, 2e8);
  assert.ok(frame.nodes.length < 500);
  assert.equal(engine.bytesHeld(), bytes);
  session.release();
});

for (const [strategy, options] of Object.entries(SOLVER_OPTIONS)) {
  test(`${strategy}: observed or not, it gives the solver's result and node count`, async () => {
    for (const position of [GOAL, SEVEN_MOVES, FIFTEEN_MOVES]) {
      const expected = await solve(position, options);
      const frame = frameOf({ position, strategy });
      assert.deepEqual(frame.result, expected);
      assert.equal(frame.generated, expected.nodes);

      const unwatched = open({ position, strategy, unwatched: true });
      assert.deepEqual(sightAt(unwatched, Infinity).result, expected);
      unwatched.release();
    }
  });

  test(`${strategy}: stepping back shows what stepping forward did`, () => {
    const subject = { position: '11111/01101/1*011/00001/00000', strategy };
    const forward = [...framesOf(subject)];
    assert.ok(forward.length > 5);
    const session = open(subject);
    for (const frame of forward.toReversed()) {
      assert.deepEqual(sightAt(session, frame.step).frame, frame);
      for (const { parent, move, position, g } of frame.nodes) {
        const above = frame.nodes.find(({ id }) => id === parent);
        if (above) assert.deepEqual([position, g], [replay(above.position, [move]), above.g + 1]);
      }
    }
    session.release();
  });
}

test('a branch is cut exactly when f passes the limit, and the least such f is the next limit', () => {
  let before;
  for (const frame of framesOf({ position: SEVEN_MOVES, strategy: 'misplaced' })) {
    const { limit } = frame.tree.iterations.at(-1);
    for (const { g, h, cut = false } of frame.nodes) assert.equal(cut, g + h > limit);
    if (before && frame.event === 'iteration') assert.equal(limit, before.tree.leastCut);
    before = frame;
  }
  assert.deepEqual(
    before.tree.iterations.map(({ limit }) => limit),
    [5, 7],
  );
});

test('the two frontiers meet in one position, and not before the last node', () => {
  const frames = [...framesOf({ position: SEVEN_MOVES, strategy: 'bidirectional' })];
  assert.equal(
    frames.findIndex(({ waves }) => 'meeting' in waves),
    frames.length - 2,
  );
  const { nodes, current, waves } = frames.at(-1);
  const [one, other] = [current, waves.meeting].map((wanted) =>
    nodes.find(({ id }) => id === wanted),
  );
  assert.equal(one.position, other.position);
  assert.equal(one.g + other.g, 7);
});

test('no two nodes of a tree are drawn on each other or outside the chart', () => {
  const session = open({ position: HARDEST, strategy: 'misplaced' });
  for (const size of [
    { width: 300, height: 240 },
    { width: 620, height: 380 },
  ]) {
    for (let step = 0; step < 1e6; step = 2 * step + 7) {
      const { frame } = sightAt(session, step);
      const { spots } = layOutTree(frame, size);
      assert.ok(spots.some(({ node }) => node.id === frame.current));
      spots.forEach(({ x, y, radius }, index) => {
        assert.ok(x > radius && x + radius < size.width && y + radius < size.height);
        for (const other of spots.slice(0, index))
          assert.ok(Math.hypot(other.x - x, other.y - y) > 2 * radius);
      });
    }
  }
  session.release();
});

test('bad input is a fault that says why', () => {
  assert.equal(open({ position: '10q', strategy: 'bfs' }).fault.code, 'stray-character');
  assert.equal(open({ position: '1*1/***/0*0', strategy: 'pattern' }).fault.code, 'no-patterns');
  assert.equal(open({ position: GOAL, strategy: 'guess' }).fault.code, 'unknown-setting');
});
