/** The backend in browsers: one worker for the whole page, replaced if it dies or holds too much. */
import firstModule from '#first-module';
import { isServiceAtHand } from '#worker-code';
import type { Fault, JudgeCase } from '../../wasm/types.ts';
import { memoryBudgets } from './budget.ts';
import { type Connection, inThisThread, inWorker } from './connect.ts';
import { type FailureCode, failure } from './errors.ts';
import { withHeadStart } from './head-start.ts';
import {
  type Backend,
  type Command,
  casesIn,
  type FromWorker,
  failedReply,
  needsTools,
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
}

class WorkerHost {
  readonly #connect: () => Promise<Connection>;
  readonly #reply: (reply: Reply) => void;
  /** The orders that have no outcome yet. */
  readonly #pending = new Map<number, Pending>();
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
    if (this.#pending.size === 0 && !this.#dormant) {
      this.#silentSeconds = 0;
      this.#dormant = true;
    }
    this.#pending.set(command.id, { order: command, parts: [] });
    if (this.#connection) this.#watch();
    else this.start();
  }

  start(): void {
    if (!this.#connection && !this.#connecting) void this.#open();
  }

  /** Jobs that start from now on run in this module. */
  useModule(packed: string): void {
    if (packed === this.#packed) return;
    this.#packed = packed;
    this.#connection?.postMessage(setupFor(packed));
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
    connection.postMessage(setupFor(this.#packed));
    for (const { order } of this.#pending.values()) connection.postMessage(order);
    this.#watch();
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
    else {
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

  /** Counts ticks and not time, so that a sleeping laptop is not taken for a dead worker. */
  #watch(): void {
    this.#watchdog ??= setInterval(() => {
      const seconds = ++this.#silentSeconds;
      if (this.#pending.size > 0) {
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
    if (this.#dormant && this.#pending.size > 0) void this.#open();
    else this.#failAll(failure('worker-died', cause));
  }

  #failAll(fault: Fault): void {
    for (const { order } of this.#pending.values()) {
      queueMicrotask(() => this.#reply(failedReply(order, fault)));
    }
    this.#pending.clear();
  }
}

const hosted: Backend = (receive) => {
  const worker = new WorkerHost(inWorker, receive);
  // A function cannot be sent to a worker, so a formula that is one runs where it was written.
  const here = new WorkerHost(inThisThread, receive);
  const hostFor = ({ request }: Order) =>
    'formula' in request && typeof request.formula === 'function' ? here : worker;
  /** The latest order of each job that waits for the tools' module. */
  const waiting = new Map<number, Order>();

  async function sendWithTools(order: Order): Promise<void> {
    waiting.set(order.id, order);
    const isWanted = () => waiting.get(order.id) === order && waiting.delete(order.id);
    // The worker starts while the module is on its way.
    hostFor(order).start();
    try {
      const halves = await Promise.all([import('#tools-module-a'), import('#tools-module-b')]);
      const packed = halves.map((half) => half.default).join('');
      if (!isWanted()) return;
      hostFor(order).useModule(packed);
      hostFor(order).send(order);
    } catch (error) {
      if (isWanted()) receive(failedReply(order, failure('load-failed', error)));
    }
  }

  return (command) => {
    waiting.delete(command.id);
    if (!('kind' in command)) for (const host of [worker, here]) host.send(command);
    else if (needsTools(command)) void sendWithTools(command);
    else worker.send(command);
  };
};

export const backend: Backend =
  isServiceAtHand && !whatBrowserLacks() ? withHeadStart(hosted, setupFor(firstModule)) : hosted;
