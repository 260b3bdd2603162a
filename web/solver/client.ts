/** The one way to the solver. All calls share one engine and its tables, and take fair turns. */
import { backend } from '#backend';
import type { Gives, Kind, Outcome, Progress, Takes } from '../../wasm/types.ts';
import { PuzzleError } from './errors.ts';
import type { Reply } from './protocol.ts';

export interface RunOptions {
  /** Aborting it stops the work, and the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called up to twenty times a second during long work. If it throws, the call rejects. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

const listeners = new Map<number, (reply: Reply) => void>();
const send = backend((reply) => listeners.get(reply.id)?.(reply));
let lastId = 0;

/** The handle of one job, wherever it runs. */
export class RemoteJob<K extends Kind> {
  readonly #id = ++lastId;
  readonly #kind: K;

  constructor(kind: K) {
    this.#kind = kind;
  }

  /** Starts the job. With a `turn` it outlives its outcome, and a later order steers it. */
  order(settings: Takes<K>, listen: (reply: Reply) => void, turn?: number): void {
    const given = Object.entries(settings).filter(([, value]) => (value ?? null) !== null);
    listeners.set(this.#id, (reply) => {
      if (reply.turn !== turn) return;
      if (reply.outcome && !turn) listeners.delete(this.#id);
      listen(reply);
    });
    send({ id: this.#id, kind: this.#kind, request: Object.fromEntries(given) as Takes<K>, turn });
  }

  /** Stops the job and frees its memory. A later order starts it afresh. */
  cancel(): void {
    if (listeners.delete(this.#id)) send({ id: this.#id });
  }
}

/** Does one piece of work. */
export function run<K extends Kind>(
  kind: K,
  request: Takes<K>,
  { signal, onProgress }: RunOptions = {},
): Promise<Gives<K>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const abort = () => stop(signal?.reason);
    const stop = (reason: unknown) => {
      signal?.removeEventListener('abort', abort);
      job.cancel();
      reject(reason);
    };
    const settle = (outcome: Outcome<K>) => {
      signal?.removeEventListener('abort', abort);
      if ('fault' in outcome) reject(new PuzzleError(outcome.fault));
      else resolve(outcome.value);
    };
    const job = new RemoteJob(kind);
    job.order(request, ({ progress, outcome }) => {
      try {
        if (progress) onProgress?.(progress);
        if (outcome) settle(outcome as Outcome<K>);
      } catch (error) {
        stop(error);
      }
    });
    signal?.addEventListener('abort', abort);
  });
}
