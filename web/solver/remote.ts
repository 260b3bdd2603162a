/** The backend in browsers: one worker for the whole page, replaced if it dies or holds too much. */
import firstModule from '#first-module';
import { isServiceAtHand } from '#worker-code';
import type { Fault, JudgeCase } from '../../wasm/types.ts';
import { memoryBudgets } from './budget.ts';
import { type Connection, inThisThread, inWorker } from './connect.ts';
import { type FailureCode, failure } from './failures.ts';
import { withHeadStart } from './head-start.ts';
import {
  type Backend,
  type Command,
  casesIn,
  type FromWorker,
  type Order,
  type Reply,
  type Setup,
} from './protocol.ts';

/** A killed worker sends no event, but a busy one reports many times a second. */
const SILENT_SECONDS_TO_DEATH = 5;
/** A module's memory never shrinks, so a worker that holds much is ended once it is long idle. */
const IDLE_SECONDS_TO_END = 60;
const MOST_IDLE_BYTES = 64 * 2 ** 20;
/** A module whose one function type returns a vector: it is valid only where SIMD is. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** The last features that the oldest supported Safari, Firefox and Chrome each gained. */
function whatBrowserLacks(): FailureCode | undefined {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) return 'no-simd';
  const mixesColours = globalThis.CSS?.supports('color', 'color-mix(in srgb, red, red)') ?? true;
  return 'toSorted' in [] && mixesColours ? undefined : 'old-browser';
}

const setupFor = (packed: string): Setup => ({ packed, megabytes: memoryBudgets().usual });

interface Pending {
  order: Order;
  parts: JudgeCase[][];
  progress?: Reply | undefined;
  /** The full module is being fetched for it, so the worker owes it no reply. */
  deferred?: boolean;
}

class WorkerHost {
  readonly #connect: () => Promise<Connection>;
  readonly #reply: (reply: Reply) => void;
  /** The orders that have no outcome yet. */
  readonly #pending = new Map<number, Pending>();
  /** The lean module, until some order needs the full one. */
  #packed = firstModule;
  #connection: Connection | undefined;
  #connecting = false;
  /** The worker was left idle and has said nothing since, so it may have died while unused. */
  #dormant = false;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentSeconds = 0;
  #bytesHeld = 0;

  constructor(connect: () => Promise<Connection>, reply: (reply: Reply) => void) {
    this.#connect = connect;
    this.#reply = reply;
  }

  send(command: Command): void {
    this.#connection?.postMessage(command);
    if (!('kind' in command)) {
      this.#pending.delete(command.id);
      return;
    }
    if (!this.#owesReply() && !this.#dormant) {
      this.#silentSeconds = 0;
      this.#dormant = true;
    }
    this.#pending.set(command.id, { order: command, parts: [] });
    if (this.#connection) this.#watch();
    else if (!this.#connecting) void this.#open();
  }

  async #open(): Promise<void> {
    this.#connecting = true;
    try {
      const lack = whatBrowserLacks();
      if (lack) this.#failAll(failure(lack));
      else this.#adopt(await this.#connect());
    } catch (error) {
      this.#failAll(failure('load-failed', error));
    }
    this.#connecting = false;
  }

  #adopt(connection: Connection): void {
    this.#connection = connection;
    connection.onmessage = ({ data }) => this.#receive(data);
    connection.onerror = (event) => {
      event.preventDefault();
      this.#onDeath(event.message);
    };
    this.#dormant = false;
    this.#silentSeconds = 0;
    this.#sendModule();
    for (const { order, deferred } of this.#pending.values()) {
      if (!deferred) connection.postMessage(order);
    }
    this.#watch();
  }

  #sendModule(): void {
    this.#connection?.postMessage(setupFor(this.#packed));
  }

  #receive({ cases, ...reply }: FromWorker): void {
    const { id, turn, outcome, bytesHeld = 0 } = reply;
    this.#silentSeconds = 0;
    this.#dormant = false;
    this.#bytesHeld = Math.max(this.#bytesHeld, bytesHeld);
    const pending = this.#pending.get(id);
    if (!pending || pending.order.turn !== turn) return;
    if (cases) pending.parts.push(cases);
    else if (!outcome) this.#hold(pending, reply);
    else if ('fault' in outcome && outcome.fault.code === 'needs-full-module') {
      void this.#retryInFull(pending);
    } else {
      this.#pending.delete(id);
      for (const part of pending.parts) casesIn(outcome).push(...part);
      this.#reply(reply);
    }
  }

  /** Only the latest progress is handed on, so a page that draws slowly never falls behind. */
  #hold(pending: Pending, reply: Reply): void {
    if (!pending.progress) {
      setTimeout(() => {
        const { progress } = pending;
        pending.progress = undefined;
        if (progress && this.#pending.get(reply.id) === pending) this.#reply(progress);
      });
    }
    pending.progress = reply;
  }

  async #retryInFull(pending: Pending): Promise<void> {
    const stillWanted = () => this.#pending.get(pending.order.id) === pending;
    pending.deferred = true;
    try {
      const { default: packed } = await import('#full-module');
      if (this.#packed !== packed) {
        this.#packed = packed;
        this.#sendModule();
      }
      if (stillWanted()) this.send(pending.order);
    } catch (error) {
      const { order } = pending;
      if (!stillWanted()) return;
      // A page may have copied the script alone, so the lean module first does what it can.
      if ('fullModuleMissing' in order.request) this.#fail(pending, failure('load-failed', error));
      else this.send({ ...order, request: { ...order.request, fullModuleMissing: true } as never });
    }
  }

  #owesReply(): boolean {
    for (const { deferred } of this.#pending.values()) if (!deferred) return true;
    return false;
  }

  /** Counts ticks and not time, so that a sleeping laptop is not taken for a dead worker. */
  #watch(): void {
    this.#watchdog ??= setInterval(() => {
      const seconds = ++this.#silentSeconds;
      if (this.#owesReply()) {
        if (seconds >= SILENT_SECONDS_TO_DEATH && this.#connection?.terminate) this.#onDeath();
      } else if (this.#bytesHeld <= MOST_IDLE_BYTES) this.#stopWatching();
      else if (seconds >= IDLE_SECONDS_TO_END) this.#end();
    }, 1000);
  }

  #stopWatching(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
  }

  #end(): void {
    this.#stopWatching();
    this.#connection?.terminate?.();
    this.#connection = undefined;
    this.#bytesHeld = 0;
  }

  #onDeath(cause?: string): void {
    this.#end();
    // Orders sent to a worker that was already dead did nothing wrong: a new one gets them.
    if (this.#dormant && this.#owesReply()) void this.#open();
    else this.#failAll(failure('worker-died', cause));
  }

  #fail({ order: { id, turn } }: Pending, fault: Fault): void {
    this.#pending.delete(id);
    queueMicrotask(() => this.#reply({ id, turn, outcome: { fault } }));
  }

  #failAll(fault: Fault): void {
    for (const pending of this.#pending.values()) this.#fail(pending, fault);
  }
}

const hosted: Backend = (receive) => {
  const worker = new WorkerHost(inWorker, receive);
  // A function cannot be sent to a worker, so a formula that is one runs where it was written.
  const here = new WorkerHost(inThisThread, receive);
  return (command) => {
    if ('kind' in command) {
      const { formula } = command.request as { formula?: unknown };
      (typeof formula === 'function' ? here : worker).send(command);
    } else for (const host of [worker, here]) host.send(command);
  };
};

export const backend: Backend =
  isServiceAtHand && !whatBrowserLacks() ? withHeadStart(hosted, setupFor(firstModule)) : hosted;
