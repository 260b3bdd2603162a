import type { Message } from '../../wasm/types.ts';
import type { Strategy, Subject } from '../../wasm/watch/types.ts';
import type { Report } from './engine/protocol.ts';
import { RemoteSearch } from './engine/remote-search.ts';
import { bestBound } from './strategy.ts';

/** Some seconds of work. A node costs far more with the matching bound. */
const nodeBudget = (strategy: Strategy) => (strategy === 'matching' ? 5e7 : 5e8);

export interface Entry {
  strategy: Strategy;
  state: 'waiting' | 'running' | 'ended' | 'cancelled';
  report?: Report | undefined;
}

/** One puzzle under four searches. They have no observer and run one by one, so the times are fair. */
export class Comparison {
  entries: Entry[] = [];
  fault: Message | undefined;

  readonly #subject: Subject;
  readonly #onChange: () => void;
  #search: RemoteSearch | undefined;
  #held = true;

  constructor(subject: Subject, onChange: () => void) {
    this.#subject = subject;
    this.#onChange = onChange;
    this.retry();
  }

  get running(): Entry | undefined {
    return this.entries.find(({ state }) => state === 'running');
  }

  /** Runs them all from the start. */
  retry(): void {
    const strategies: Strategy[] = [
      'bfs',
      'misplaced',
      'bidirectional',
      bestBound(this.#subject.position),
    ];
    this.entries = strategies.map((strategy) => ({ strategy, state: 'waiting' }));
    this.fault = undefined;
    this.#next();
  }

  /** Gives up on the search under way, and goes on to the next. */
  skip(): void {
    if (this.running) this.running.state = 'cancelled';
    this.#next();
  }

  cancel(): void {
    for (const entry of this.entries) if (entry.state !== 'ended') entry.state = 'cancelled';
    this.#next();
  }

  hold(held: boolean): void {
    if (held !== this.#held) this.#search?.aim(held ? 'halt' : Infinity);
    this.#held = held;
  }

  close(): void {
    this.#held = true;
    this.#search?.close();
  }

  #next(): void {
    this.#search?.close();
    const entry = this.entries.find(({ state }) => state === 'waiting');
    this.#search = entry && this.#start(entry);
    if (!this.#held) this.#search?.aim(Infinity);
    this.#onChange();
  }

  #start(entry: Entry): RemoteSearch {
    const { strategy } = entry;
    entry.state = 'running';
    const subject = { ...this.#subject, strategy, unwatched: true, maxNodes: nodeBudget(strategy) };
    return new RemoteSearch(subject, {
      report: (report) => {
        entry.report = report;
        if (report.result) entry.state = 'ended';
        if (report.result) this.#next();
        else this.#onChange();
      },
      fault: (fault) => {
        this.fault = fault;
        this.cancel();
      },
    });
  }
}
