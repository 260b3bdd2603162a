/**
 * The one cache of work that takes time: the solver's answers, timers and late files. A view or an
 * effect asks for what it needs each time that it runs. A query starts when it is first asked for,
 * is shared by all who ask for the same, and is stopped and forgotten when nobody does any more.
 */
import type { Gives, Kind, Progress, Takes } from '../../wasm/types.ts';
import { type RunOptions, run } from '../solver/client.ts';
import type { PuzzleError } from '../solver/errors.ts';

/** Work that is not one of the solver's kinds. Its signal aborts when it is paused or forgotten. */
export type Task<Request, Value, Report = Progress> = (
  request: Request,
  options: { signal: AbortSignal; onProgress(report: Report): void },
) => Promise<Value>;

export interface Query<Value, Report = Progress> {
  readonly running: boolean;
  readonly value?: Value;
  readonly error?: PuzzleError;
  /** The last report, which stays when the query is paused. Quick work makes none. */
  readonly progress?: Report;
  readonly milliseconds?: number;
}

interface AskOptions<Value> {
  /** False pauses the query, unless somebody else wants it to run. An answer that it has stays. */
  active?: boolean;
  /** Hears of the answer or the error, once. */
  onEnd?(query: Query<Value, unknown>): void;
}

/** Requests are the same if their fields are. With no request, nothing is asked. */
export interface Ask {
  <K extends Kind>(
    kind: K,
    request: Takes<K> | false | undefined,
    options?: AskOptions<Gives<K>>,
  ): Query<Gives<K>>;
  <Request extends object, Value, Report>(
    task: Task<Request, Value, Report>,
    request: Request | false | undefined,
    options?: AskOptions<Value>,
  ): Query<Value, Report>;
}

type Work = Kind | Task<never, unknown, never>;
type Fields = Record<string, unknown>;

interface Entry {
  work: Work;
  request: Fields;
  /** Who asked for it when they last ran, and whether each wants it to run. */
  askers: Map<unknown, boolean>;
  query: Query<unknown, unknown>;
  stop?: AbortController;
}

const NOT_RUNNING = { running: false };

const isSame = (a: Fields, b: Fields) =>
  Object.keys({ ...a, ...b }).every((name) => Object.is(a[name], b[name]));

export class Queries {
  readonly #entries = new Set<Entry>();
  readonly #onChange: () => void;

  /** `onChange` hears of every report and every end. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get busy(): boolean {
    return [...this.#entries].some(({ query }) => query.running);
  }

  /** Reads a query that somebody else asks for. */
  readonly peek = ((work: Work, request?: Fields) =>
    (request && this.#find(work, request)?.query) || NOT_RUNNING) as Ask;

  /** Calls `use`. What it asks for replaces all that `asker` asked for before. */
  during<Result>(asker: unknown, use: (ask: Ask) => Result, mayRun = true): Result {
    const ask = (
      work: Work,
      request?: Fields,
      { active = true, onEnd }: AskOptions<unknown> = {},
    ) => {
      if (!request) return NOT_RUNNING;
      const entry: Entry = this.#find(work, request) ?? {
        work,
        request,
        askers: new Map(),
        query: NOT_RUNNING,
      };
      this.#entries.add(entry);
      entry.askers.set(asker, active && mayRun);
      if (active && mayRun && !entry.stop) this.#start(entry, onEnd);
      return entry.query;
    };
    for (const { askers } of this.#entries) askers.delete(asker);
    const result = use(ask as Ask);
    for (const entry of this.#entries) this.#stopIfUnwanted(entry);
    return result;
  }

  #find(work: Work, request: Fields): Entry | undefined {
    return [...this.#entries].find(
      (entry) => entry.work === work && isSame(entry.request, request),
    );
  }

  #start(entry: Entry, onEnd: AskOptions<unknown>['onEnd']): void {
    const { work, request } = entry;
    entry.stop = new AbortController();
    entry.query = { ...entry.query, running: true };
    const { signal } = entry.stop;
    const began = performance.now();
    const update = (changes: Partial<Entry['query']>) => {
      if (signal.aborted) return;
      entry.query = { ...entry.query, ...changes };
      if (!entry.query.running) onEnd?.(entry.query);
      this.#onChange();
    };
    const end = (outcome: object) =>
      update({ ...outcome, running: false, milliseconds: performance.now() - began });
    const options = {
      signal,
      onProgress: (progress: unknown) => update({ progress }),
    } satisfies RunOptions;
    const done =
      typeof work === 'string'
        ? run(work, request as never, options)
        : work(request as never, options);
    done.then(
      (value) => end({ value }),
      (error) => end({ error }),
    );
  }

  #stopIfUnwanted(entry: Entry): void {
    const { askers, query, stop } = entry;
    if (askers.size === 0) this.#entries.delete(entry);
    else if (!query.running || [...askers.values()].includes(true)) return;
    stop?.abort();
    delete entry.stop;
    entry.query = { ...query, running: false };
  }
}

/** Waits, and gives true. Any further fields tell one wait from another. */
export const delay: Task<{ milliseconds: number; [tag: string]: unknown }, true> = (
  { milliseconds },
  { signal },
) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, true);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
