import type { Engine, Fault, Job, Kind, Takes } from '../../wasm/types.ts';
import type { Listener, Submit } from './backend.ts';
import { failure } from './failures.ts';

/** The work in one turn, about a millisecond. It is fixed, so no count depends on the clock. */
const QUANTUM = 20_000;
const SLICE_MS = 12;
const REPORT_MS = 50;

interface Task {
  kind: Kind;
  request: Takes<Kind>;
  listener: Listener;
  job?: Job<Kind>;
}

/**
 * Runs requests in turns on one engine, which is loaded when first needed and again after a crash.
 * `pause` lets the event loop run between slices: that is when requests and cancellations arrive.
 */
export function createScheduler(load: () => Promise<Engine>, pause: () => Promise<void>): Submit {
  // A set keeps its order, so it serves as a queue that a task can also leave from the middle.
  const queue = new Set<Task>();
  let engine: Engine | undefined;
  let running = false;

  function remove(task: Task) {
    if (queue.delete(task)) task.job?.release();
  }

  function takeTurn(engine: Engine, task: Task) {
    task.job ??= engine.start(task.kind, task.request);
    if (task.job.advance(QUANTUM)) {
      const outcome = task.job.outcome();
      remove(task);
      task.listener.onOutcome(outcome);
    } else {
      queue.delete(task);
      queue.add(task);
    }
  }

  function runSlice(engine: Engine) {
    const end = Date.now() + SLICE_MS;
    for (const task of queue) {
      takeTurn(engine, task);
      // The second test ends the slice if the clock is set back.
      if (Date.now() >= end || Date.now() < end - SLICE_MS) return;
    }
  }

  async function drain(engine: Engine) {
    for (let reported = 0; ; await pause()) {
      runSlice(engine);
      if (queue.size === 0) return;
      if (Math.abs(Date.now() - reported) < REPORT_MS) continue;
      reported = Date.now();
      for (const { job, listener } of queue) if (job) listener.onProgress(job.progress());
    }
  }

  /** After a trap nothing in the module's memory can be trusted, so every job goes with it. */
  function failAll(fault: Fault) {
    const tasks = [...queue];
    queue.clear();
    engine = undefined;
    for (const { listener } of tasks) listener.onOutcome({ fault });
  }

  async function work() {
    running = true;
    try {
      // Waiting even for a loaded engine lets calls that were made together start together.
      engine = await (engine ?? load());
      while (queue.size > 0) await drain(engine);
    } catch (error) {
      const code = engine ? 'worker-died' : 'load-failed';
      failAll(
        failure(/out of memory|OOM|alloc/i.test(String(error)) ? 'out-of-memory' : code, error),
      );
    }
    running = false;
  }

  return (kind, request, listener) => {
    const task: Task = { kind, request, listener };
    queue.add(task);
    if (!running) void work();
    return () => remove(task);
  };
}
