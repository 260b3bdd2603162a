import type { Gives, Kind, Progress, Takes } from '../../wasm/types.ts';
import { run } from '../solver/client.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';

/**
 * The latest call of one kind to the core, with what a view needs to draw it.
 * Starting a call aborts the one before it, so a stale answer can never be stored.
 */
export class Call<K extends Kind> {
  value: Gives<K> | undefined;
  error: PuzzleError | undefined;
  progress: Progress | undefined;
  milliseconds = 0;
  /** Settles when the latest call has ended or been aborted. */
  ended: Promise<void> | undefined;

  readonly #kind: K;
  readonly #onChange: () => void;
  #running: AbortController | undefined;
  #followed: string | undefined;

  constructor(kind: K, onChange: () => void) {
    this.#kind = kind;
    this.#onChange = onChange;
  }

  get running(): boolean {
    return this.#running !== undefined;
  }

  /** Keeps this the call for `request`: it starts when the request changes, and stops without one. */
  follow(request: Takes<K> | false | undefined, onEnd?: (call: this) => void): void {
    const key = request ? JSON.stringify(request) : undefined;
    if (key === this.#followed) return;
    if (request) this.start(request, onEnd);
    else this.reset();
    this.#followed = key;
  }

  /** `onEnd` hears of the answer or the error, but not of an abort. */
  start(request: Takes<K>, onEnd?: (call: this) => void): void {
    this.reset();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const began = performance.now();
    const onProgress = (progress: Progress) => {
      if (signal.aborted) return;
      this.progress = progress;
      this.#onChange();
    };
    const running = run(this.#kind, request, { signal, onProgress });
    this.ended = Promise.allSettled([running]).then(([outcome]) => {
      if (signal.aborted) return;
      if (outcome.status === 'fulfilled') this.value = outcome.value;
      else this.error = outcome.reason;
      this.milliseconds = performance.now() - began;
      this.#running = undefined;
      this.#onChange();
      onEnd?.(this);
    });
  }

  /** Cancels the call under way and forgets the last answer. */
  reset(): void {
    this.#running?.abort();
    this.#running = this.#followed = this.value = this.error = this.progress = undefined;
    this.#onChange();
  }
}
