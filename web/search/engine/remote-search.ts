/** The page's side: one worker for all search views, which ends when the last of them does. */
import { packedModule, workerSource } from '#watch-code';
import type { Message } from '../../../wasm/types.ts';
import type { Aim, Subject } from '../../../wasm/watch/types.ts';
import { type Connection, fromBlob } from '../../solver/connect.ts';
import { failure } from '../../solver/failures.ts';
import type { FromService, Report, ToService } from './protocol.ts';

/** A killed worker sends no event, but a busy one reports many times a second. */
const SILENT_SECONDS_TO_DEATH = 5;
/** A module's memory never shrinks, so an idle worker is ended to give it back. */
const IDLE_SECONDS_TO_END = 2;

type Line = Connection<ToService, FromService>;

export interface SearchListener {
  report(report: Report): void;
  fault(fault: Message): void;
}

const open = new Map<number, RemoteSearch>();
let lastId = 0;
let line: Promise<Line> | undefined;
let watchdog: ReturnType<typeof setInterval> | undefined;
let quietSeconds = 0;

/** Where a policy forbids the worker. The service works in short slices, so the page responds. */
async function onMainThread(): Promise<Line> {
  const { port1, port2 } = new MessageChannel();
  (await import('./service.ts')).serve(port2);
  return port1;
}

async function connect(): Promise<Line> {
  const made: Line = await fromBlob(() => workerSource).catch(onMainThread);
  made.onmessage = ({ data }) => {
    quietSeconds = 0;
    if (data.id) open.get(data.id)?.receive(data);
    else if (data.fault) hangUp(data.fault);
  };
  made.onerror = (event) => {
    event.preventDefault();
    hangUp(failure('worker-died', event.message));
  };
  made.postMessage({ module: packedModule });
  quietSeconds = 0;
  watchdog = setInterval(checkLine, 1000);
  return made;
}

/** Counts ticks and not time, so that a sleeping laptop is not taken for a dead worker. */
function checkLine(): void {
  const waiting = [...open.values()].some((search) => search.waiting);
  quietSeconds = waiting || open.size === 0 ? quietSeconds + 1 : 0;
  if (quietSeconds >= (waiting ? SILENT_SECONDS_TO_DEATH : IDLE_SECONDS_TO_END)) {
    hangUp(failure('worker-died'));
  }
}

/** Only the searches that were waiting hear of it. The rest are opened again by their next order. */
function hangUp(fault: Message): void {
  clearInterval(watchdog);
  line?.then(
    (ended) => {
      ended.onmessage = null;
      ended.terminate?.();
    },
    () => {},
  );
  line = undefined;
  const lost = [...open.values()];
  open.clear();
  for (const search of lost) if (search.waiting) search.receive({ fault });
}

function send(message: ToService): void {
  line ??= connect();
  line.then(
    (ready) => ready.postMessage(message),
    (error) => hangUp(failure('load-failed', error)),
  );
}

/** One search in the worker. Each order replaces the one before it. */
export class RemoteSearch {
  /** The last order has not been carried out yet. */
  waiting = false;

  readonly #id = ++lastId;
  readonly #subject: Subject;
  readonly #listener: SearchListener;
  #turn = 0;

  constructor(subject: Subject, listener: SearchListener) {
    this.#subject = subject;
    this.#listener = listener;
  }

  aim(aim: Aim): void {
    this.waiting = true;
    open.set(this.#id, this);
    send({ id: this.#id, turn: ++this.#turn, subject: this.#subject, aim });
  }

  /** Frees its memory. A later order starts it afresh. */
  close(): void {
    this.waiting = false;
    if (open.delete(this.#id)) send({ id: this.#id });
  }

  receive({ turn = this.#turn, report, fault }: FromService): void {
    if (turn !== this.#turn) return;
    this.waiting = report?.arrived === false;
    if (report) this.#listener.report(report);
    if (fault) this.#listener.fault(fault);
  }
}
