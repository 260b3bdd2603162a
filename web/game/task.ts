import type { Gives, Kind, Progress, Takes } from '../../wasm/types.ts';
import { run } from '../solver/client.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';

/**
 * The latest call of one kind to the solver, as state that a view can draw.
 * Starting a call aborts the one before it, so a stale answer can never be stored.
 */
export class Task<K extends Kind> {
  value: Gives<K> | undefined;
  error: PuzzleError | undefined;
  progress: Progress | undefined;
  milliseconds = 0;

  readonly #kind: K;
  readonly #onChange: () => void;
  #call: AbortController | undefined;

  constructor(kind: K, onChange: () => void) {
    this.#kind = kind;
    this.#onChange = onChange;
  }

  get running(): boolean {
    return this.#call !== undefined;
  }

  /** Resolves to the answer, or to nothing if the call failed or was cancelled. */
  async start(request: Takes<K>): Promise<Gives<K> | undefined> {
    this.reset();
    this.#call = new AbortController();
    const { signal } = this.#call;
    const began = performance.now();
    const onProgress = (progress: Progress) => {
      if (signal.aborted) return;
      this.progress = progress;
      this.#onChange();
    };
    const [outcome] = await Promise.allSettled([run(this.#kind, request, { signal, onProgress })]);
    if (signal.aborted) return undefined;

    if (outcome.status === 'fulfilled') this.value = outcome.value;
    else this.error = outcome.reason;
    this.milliseconds = performance.now() - began;
    this.#call = undefined;
    this.#onChange();
    return this.value;
  }

  /** Cancels the call under way and forgets the last answer. */
  reset(): void {
    this.#call?.abort();
    this.#call = this.value = this.error = this.progress = undefined;
    this.#onChange();
  }
}
