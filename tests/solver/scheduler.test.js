import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as pause } from 'node:timers/promises';
import { Scheduler } from '../../web/solver/scheduler.ts';

const MEGABYTE = 2 ** 20;

/**
 * An engine whose jobs last `turns` turns, take `growth` megabytes in each, and end with `status`,
 * or else throw `error` in their first. A request with the same name resumes one.
 */
function bench() {
  const log = { loads: 0, turns: [], work: new Set(), released: [], bytes: 0, peak: 0 };
  function start(_, { name, turns, error, growth = 0, status }) {
    let [done, bytes] = [0, 0];
    return {
      advance(work) {
        if (error) throw error;
        log.work.add(work);
        log.turns.push(name);
        bytes += growth * MEGABYTE;
        log.bytes += growth * MEGABYTE;
        log.peak = Math.max(log.peak, log.bytes / MEGABYTE);
        return ++done >= turns;
      },
      progress: () => ({}),
      outcome: () => ({ value: { name, status } }),
      resume(request) {
        if (request.name === name) turns = request.turns;
        return request.name === name;
      },
      release() {
        log.released.push(name);
        log.bytes -= bytes;
      },
    };
  }
  const engine = { start, megabytes: 100, bytesInUse: () => log.bytes, bytesHeld: () => 0 };
  const listeners = new Map();
  const scheduler = new Scheduler(
    async () => ++log.loads && engine,
    pause,
    ({ id, outcome }) => outcome && listeners.get(id)(outcome),
  );
  const ask = (request, { id = listeners.size + 1, turn } = {}) =>
    new Promise((resolve) => {
      listeners.set(id, resolve);
      scheduler.obey({ id, kind: 'solve', request, turn });
    });
  return { log, ask, cancel: (id) => scheduler.obey({ id }) };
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
  const { log, ask, cancel } = bench();
  const heard = [];
  ask({ name: 'never', turns: 1 }).then(() => heard.push('never'));
  cancel(1);
  ask({ name: 'endless', turns: Infinity }).then(() => heard.push('endless'));
  assert.equal((await ask({ name: 'quick', turns: 1 })).value.name, 'quick');
  cancel(2);
  cancel(2);
  log.turns.length = 0;
  await ask({ name: 'last', turns: 2 });
  assert.deepEqual(log.turns, ['last', 'last']);
  assert.deepEqual(log.released, ['quick', 'endless', 'last']);
  assert.deepEqual(heard, []);
});

test('a job with a turn stays open for its next order, until it is cancelled', async () => {
  const { log, ask, cancel } = bench();
  await ask({ name: 'a', turns: 2 }, { id: 1, turn: 1 });
  await ask({ name: 'a', turns: 3 }, { id: 1, turn: 2 });
  assert.deepEqual([log.turns.join(''), log.released], ['aaa', []]);
  cancel(1);
  assert.deepEqual(log.released, ['a']);
});

test('the latest four undecided searches go on from where they stopped', async () => {
  const { log, ask } = bench();
  for (const name of 'abcde') await ask({ name, turns: 2, status: 'undecided' });
  assert.deepEqual(log.released, ['a']);
  log.turns.length = 0;
  await ask({ name: 'b', turns: 3 });
  await ask({ name: 'a', turns: 3 });
  assert.equal(log.turns.join(''), 'baaa');
});

test('all jobs share one cap on memory, and only the large ones wait for it', async () => {
  const { log, ask } = bench();
  const ended = [];
  const track = (request) => ask(request).then(({ value }) => ended.push(value.name));
  await ask({ name: 'resting', turns: 1, growth: 50, status: 'undecided' });
  await Promise.all([
    ...[...'abcdef'].map((name) => track({ name, turns: 40, growth: 2 })),
    track({ name: 'small', turns: 30 }),
  ]);
  assert.deepEqual(ended, ['small', ...'abcdef']);
  assert.equal(log.released[0], 'resting');
  assert.equal(log.peak, 102, 'the cap, and the one turn that passed it');
  assert.equal(log.bytes, 0);
});

test('the cap is the largest budget, and a job that waits goes on if the rest are cancelled', async () => {
  const { log, ask, cancel } = bench();
  await Promise.all([...'ab'].map((name) => ask({ name, turns: 9, growth: 10, maxMemory: 200 })));
  assert.equal(log.turns.length, 18);

  void ask({ name: 'hog', turns: Infinity, growth: 60, maxMemory: 1 }, { id: 9 });
  const patient = ask({ name: 'patient', turns: 2, growth: 60 });
  while (!log.released.includes('patient')) await pause();
  cancel(9);
  assert.equal((await patient).value.name, 'patient');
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
    assert.equal((await ask({ name: 'b', turns: 1 })).value.name, 'b');
    assert.equal(log.loads, 2);
  });
}
