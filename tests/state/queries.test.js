import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { Queries } from '../../web/state/queries.ts';

/** A cache, and a task whose runs the test ends by hand. */
function bench() {
  const runs = [];
  const task = (request, options) =>
    new Promise((resolve, reject) => runs.push({ request, resolve, reject, ...options }));
  const queries = new Queries(() => {});
  const ask = (asker, request, options) =>
    queries.during(asker, (ask) => ask(task, request, options));
  return { runs, queries, ask };
}

test('equal requests share one run, which lasts until nobody asks for it', () => {
  const { runs, queries, ask } = bench();
  ask('view', { n: 1 });
  ask('effect', { n: 1, other: undefined });
  ask('view', { n: 2 });
  assert.deepEqual(
    runs.map(({ signal }) => signal.aborted),
    [false, false],
  );
  ask('effect', undefined);
  assert.deepEqual(
    runs.map(({ signal }) => signal.aborted),
    [true, false],
  );
  ask('view', false);
  assert.equal(queries.busy, false);
});

test('an answer is heard once and kept, and a stale one is never seen', async () => {
  const { runs, ask } = bench();
  const heard = [];
  const onEnd = ({ value }) => heard.push(value);
  ask('view', { n: 1 }, { onEnd });
  ask('view', { n: 2 }, { onEnd });
  runs[1].resolve('two');
  runs[0].resolve('one');
  await turn();
  assert.equal(ask('view', { n: 2 }, { onEnd }).value, 'two');
  assert.equal(ask('view', { n: 2 }, { active: false }).value, 'two');
  assert.deepEqual([heard, runs.length], [['two'], 2]);
});

test('a paused query keeps its progress, and runs again when it is wanted', () => {
  const { runs, queries, ask } = bench();
  ask('view', {});
  runs[0].onProgress('half');
  ask('view', {}, { active: false });
  assert.deepEqual([runs[0].signal.aborted, queries.busy], [true, false]);
  assert.deepEqual(ask('view', {}), { running: true, progress: 'half' });
  assert.equal(runs.length, 2);
});

test('an error stays while it is asked for, and is tried again after that', async () => {
  const { runs, ask } = bench();
  ask('view', {});
  runs[0].reject('bad');
  await turn();
  assert.equal(ask('view', {}).error, 'bad');
  ask('view', undefined);
  assert.deepEqual(ask('view', {}), { running: true });
});
