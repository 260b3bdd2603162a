/** The scheduler on the real module. scheduler.test.js has its rules, on a pretend one. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as pause } from 'node:timers/promises';
import { Scheduler } from '../../web/solver/scheduler.ts';
import { engineOn } from '../support/engines.js';
import { fixtureRows } from '../support/fixtures.js';
import { GOAL } from '../support/puzzles.js';

const MEGABYTE = 2 ** 20;
/** What the complete table of a goal with no symmetry holds while it is built, rounded up. */
const TABLE = 25;

/** Makes all the requests at once, and counts the turns and the most megabytes in use after one. */
async function runTogether(kind, requests) {
  const engine = await engineOn('tools');
  const seen = { turns: 0, megabytes: 0, values: [] };
  function start(...order) {
    const job = engine.start(...order);
    function advance(work) {
      const ended = job.advance(work);
      seen.turns++;
      seen.megabytes = Math.max(seen.megabytes, engine.bytesInUse() / MEGABYTE);
      return ended;
    }
    return { ...job, advance };
  }
  await new Promise((resolve) => {
    const scheduler = new Scheduler(
      async () => ({ ...engine, start }),
      pause,
      ({ outcome }) => outcome && seen.values.push(outcome.value) === requests.length && resolve(),
    );
    for (const [id, request] of requests.entries()) scheduler.obey({ id, kind, request });
  });
  return seen;
}

test('analyses of many goals keep to one cap, and each builds its table about once', async () => {
  const maxMemory = 100;
  const requests = fixtureRows('farthest.tsv')
    .slice(0, 10)
    .map(([goal]) => ({ position: GOAL, goal, maxMemory }));
  const alone = await runTogether('analyze', requests.slice(0, 1));
  const { values, megabytes, turns } = await runTogether('analyze', requests);
  assert.deepEqual(
    values.map(({ distance }) => distance),
    Array(10).fill(39),
  );
  // A job is seen to pass the cap only after its turn.
  assert.ok(megabytes < maxMemory + 2 * TABLE, `${megabytes} MB`);
  assert.ok(turns < 1.5 * 10 * alone.turns, `${turns} turns, and ${alone.turns} for one`);
});
