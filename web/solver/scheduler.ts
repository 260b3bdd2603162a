/** Shares one engine's time and memory among all jobs. It runs in the worker, or directly in Node. */
import type { Engine, Job } from '../../wasm/engine.ts';
import type { Budget, Fault, Kind, Outcome } from '../../wasm/types.ts';
import { failure } from './errors.ts';
import { type Command, failedReply, type Order, type Reply } from './protocol.ts';

/** The work in one turn, about a millisecond. It is fixed, so no count depends on the clock. */
const QUANTUM = 20_000;
const SLICE_MS = 12;
const REPORT_MS = 50;
const MEGABYTE = 2 ** 20;
/** A job that has taken less memory than this never waits for any. */
const LARGE_BYTES = MEGABYTE / 4;
/** How many undecided searches are kept, for a request with a larger budget to resume. */
const MOST_UNDECIDED = 4;

interface Task {
  order: Order;
  job?: Job | undefined;
  /** By how much its turns have raised the memory in use. */
  bytes: number;
  milliseconds: number;
  reportedAt: number;
}

export class Scheduler {
  readonly #load: () => Promise<Engine>;
  readonly #pause: () => Promise<unknown>;
  readonly #reply: (reply: Reply) => void;

  // Sets and maps keep their order, so they serve as queues that can also be left from the middle.
  /** Every job that the client may still speak of, the eldest first. */
  readonly #tasks = new Map<number, Task>();
  /** Those that take turns. */
  readonly #ready = new Set<Task>();
  /** Those that gave up their memory, and start again when a large job ends. */
  readonly #waiting = new Set<Task>();
  /** Those that have answered, and keep their memory only until another job needs it. */
  readonly #resting = new Set<Task>();

  #engine: Promise<Engine> | undefined;
  #running = false;
  #sliceEnd = 0;

  /** `pause` lets the event loop run between slices: that is when commands arrive. */
  constructor(
    load: () => Promise<Engine>,
    pause: () => Promise<unknown>,
    reply: (reply: Reply) => void,
  ) {
    this.#load = load;
    this.#pause = pause;
    this.#reply = reply;
  }

  obey(command: Command): void {
    let task = this.#tasks.get(command.id);
    if ('kind' in command) {
      task ??= { order: command, bytes: 0, milliseconds: 0, reportedAt: 0 };
      Object.assign(task, { order: command, reportedAt: performance.now() });
      if (task.job?.resume(command.request) === false) this.#free(task);
      this.#tasks.set(command.id, task);
      this.#move(task, this.#ready);
    } else if (task) {
      this.#tasks.delete(command.id);
      this.#move(task);
      this.#admitAfter(task);
      this.#free(task);
    }
    if (!this.#running && this.#ready.size > 0) void this.#work();
  }

  /** Jobs that start from now on get a newly loaded engine. */
  reload(): void {
    this.#engine = undefined;
  }

  async #work(): Promise<void> {
    this.#running = true;
    let loaded = false;
    try {
      while (this.#ready.size > 0) {
        loaded = false;
        this.#engine ??= this.#load();
        // Waiting even for a loaded engine lets calls that were made together start together.
        const engine = await this.#engine;
        loaded = true;
        // The first slice begins here, since loading is no part of it.
        this.#sliceEnd ||= performance.now() + SLICE_MS;
        this.#runSlice(engine);
        // A slice goes on across calls, or else a loop of quick ones would never let timers run.
        if (performance.now() < this.#sliceEnd) continue;
        this.#report();
        await this.#pause();
        this.#sliceEnd = performance.now() + SLICE_MS;
      }
    } catch (error) {
      const code = loaded ? 'worker-died' : 'load-failed';
      const noMemory = /out of memory|OOM|alloc/i.test(String(error));
      this.#failAll(failure(noMemory ? 'out-of-memory' : code, error));
    }
    this.#running = false;
  }

  #runSlice(engine: Engine): void {
    for (const task of this.#ready) {
      this.#takeTurn(engine, task);
      if (performance.now() >= this.#sliceEnd) return;
    }
  }

  #takeTurn(engine: Engine, task: Task): void {
    const { kind, request } = task.order;
    const began = performance.now();
    task.job ??= this.#inherit(task) ?? engine.start(kind, request);
    // Only now, because starting may drop the tables of other goals, and that would hide its growth.
    const before = engine.bytesInUse();
    const ended = task.job.advance(QUANTUM);
    const grown = engine.bytesInUse() - before;
    task.milliseconds += performance.now() - began;
    task.bytes += grown;
    if (ended) this.#finish(task, task.job.outcome(), engine.bytesHeld());
    else this.#move(task, this.#ready);
    if (grown > 0 && task.bytes >= LARGE_BYTES) this.#keepWithinCap(engine);
  }

  /** The job of an undecided search that this task asks for again, with a larger budget. */
  #inherit(task: Task): Job | undefined {
    const { kind, request } = task.order;
    for (const earlier of this.#resting) {
      const { job, order, bytes } = earlier;
      if (order.turn || order.kind !== kind || !job?.resume(request)) continue;
      this.#move(earlier);
      task.bytes = bytes;
      return job;
    }
    return undefined;
  }

  #finish(task: Task, outcome: Outcome<Kind>, bytesHeld: number): void {
    const { id, kind, turn } = task.order;
    const { status } = ('value' in outcome ? outcome.value : {}) as { status?: string };
    const kept = turn ? 'value' in outcome : kind === 'solve' && status === 'undecided';
    if (!turn || !kept) this.#tasks.delete(id);
    this.#move(task, kept ? this.#resting : undefined);
    this.#admitAfter(task);
    if (!kept) this.#free(task);
    const undecided = [...this.#resting].filter(({ order }) => !order.turn);
    for (const old of undecided.slice(0, -MOST_UNDECIDED)) this.#evict(old);
    this.#reply({ id, turn, outcome, milliseconds: task.milliseconds, bytesHeld });
  }

  /**
   * All jobs share one cap, the largest of their budgets. Past it the resting ones lose their
   * memory, and then the youngest large ones. The eldest keeps its own, so some job always ends.
   */
  #keepWithinCap(engine: Engine): void {
    let megabytes = 0;
    const large: Task[] = [];
    for (const task of this.#tasks.values()) {
      if (!this.#ready.has(task) || task.bytes < LARGE_BYTES) continue;
      const { maxMemory = engine.megabytes } = task.order.request as Budget;
      megabytes = Math.max(megabytes, maxMemory);
      large.push(task);
    }
    if (large.length === 0) return;
    for (const task of [...this.#resting, ...large.slice(1).reverse()]) {
      if (engine.bytesInUse() <= megabytes * MEGABYTE) return;
      this.#evict(task);
    }
  }

  /** Searches are deterministic, so one that starts again gives the same answer. */
  #evict(task: Task): void {
    this.#move(task, this.#ready.has(task) ? this.#waiting : undefined);
    this.#free(task);
  }

  /** A job that stops taking turns makes room for the eldest that waits, unless it was small. */
  #admitAfter({ bytes }: Task): void {
    if (this.#waiting.size === 0) return;
    if (bytes < LARGE_BYTES && [...this.#ready].some((task) => task.bytes >= LARGE_BYTES)) return;
    const eldest = [...this.#tasks.values()].find((task) => this.#waiting.has(task));
    if (eldest) this.#move(eldest, this.#ready);
  }

  #free(task: Task): void {
    task.job?.release();
    Object.assign(task, { job: undefined, bytes: 0 });
  }

  /** Puts a task at the end of one queue, or in none. */
  #move(task: Task, queue?: Set<Task>): void {
    for (const each of [this.#ready, this.#waiting, this.#resting]) each.delete(task);
    queue?.add(task);
  }

  #report(): void {
    const now = performance.now();
    for (const task of this.#ready) {
      const { order, job, milliseconds, reportedAt } = task;
      if (!job || now < reportedAt + REPORT_MS) continue;
      task.reportedAt = now;
      this.#reply({ id: order.id, turn: order.turn, progress: job.progress(), milliseconds });
    }
  }

  /** After a trap nothing in the module's memory can be trusted, so every job goes with it. */
  #failAll(fault: Fault): void {
    const unanswered = [...this.#ready, ...this.#waiting];
    for (const each of [this.#tasks, this.#ready, this.#waiting, this.#resting]) each.clear();
    this.reload();
    for (const { order } of unanswered) this.#reply(failedReply(order, fault));
  }
}
