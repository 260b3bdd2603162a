import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as pause } from 'node:timers/promises';
import { createScheduler } from '../../web/solver/scheduler.ts';

/** An engine whose jobs last `turns` turns, or throw `error` in their first. */
function bench() {
  const log = { loads: 0, turns: [], work: new Set(), released: [] };
  const start = (_, { name, turns, error }) => ({
    advance(work) {
      if (error) throw error;
      log.work.add(work);
      log.turns.push(name);
      return --turns === 0;
    },
    progress: () => ({}),
    outcome: () => ({ value: name }),
    release: () => log.released.push(name),
  });
  const submit = createScheduler(async () => ++log.loads && { start }, pause);
  const ask = (request) =>
    new Promise((onOutcome) => submit('solve', request, { onOutcome, onProgress() {} }));
  return { log, submit, ask };
}

test('jobs take equal turns in order, and each is released once', async () => {
  const { log, ask } = bench();
  await Promise.all([
    ask({ name: 'a', turns: 4 }),
    ask({ name: 'b', turns: 1 }),
    ask({ name: 'c', turns: 2 }),
  ]);
  assert.equal(log.turns.join(''), 'abcacaa');
  assert.equal(log.work.size, 1);
  assert.deepEqual(log.released, ['b', 'c', 'a']);
});

test('a cancelled job is released and never heard from again', async () => {
  const { log, submit, ask } = bench();
  const listener = { onOutcome: () => assert.fail('cancelled'), onProgress() {} };
  submit('solve', { name: 'never', turns: 1 }, listener)();
  const cancel = submit('solve', { name: 'endless', turns: Infinity }, listener);
  assert.deepEqual(await ask({ name: 'quick', turns: 1 }), { value: 'quick' });
  cancel();
  cancel();
  log.turns.length = 0;
  await ask({ name: 'last', turns: 2 });
  assert.deepEqual(log.turns, ['last', 'last']);
  assert.deepEqual(log.released, ['quick', 'endless', 'last']);
});

for (const [code, error] of [
  ['worker-died', new WebAssembly.RuntimeError('unreachable')],
  ['worker-died', new WebAssembly.RuntimeError('memory access out of bounds')],
  ['out-of-memory', new WebAssembly.RuntimeError('Aborted(OOM)')],
  ['out-of-memory', new RangeError('Array buffer allocation failed')],
]) {
  test(`"${error.message}" fails every job as ${code}, and the next gets a new engine`, async () => {
    const { log, ask } = bench();
    const outcomes = await Promise.all([ask({ name: 'a', turns: 9 }), ask({ error })]);
    assert.deepEqual(
      outcomes.map(({ fault }) => fault.code),
      [code, code],
    );
    assert.deepEqual(await ask({ name: 'b', turns: 1 }), { value: 'b' });
    assert.equal(log.loads, 2);
  });
}
