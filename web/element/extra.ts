import { failure } from '../solver/failures.ts';
import { PuzzleError } from '../solver/puzzle-error.ts';

/** A part that is fetched when it is first wanted, so that most embeds never pay for it. */
export class Extra<Module> {
  module: Module | undefined;
  error: PuzzleError | undefined;

  readonly #fetch: () => Promise<Module>;
  readonly #onSettled: (error?: PuzzleError) => void;
  #loading = false;

  constructor(fetch: () => Promise<Module>, onSettled: (error?: PuzzleError) => void) {
    this.#fetch = fetch;
    this.#onSettled = onSettled;
  }

  /** Does nothing if the part is here or on its way. After a failure it tries again. */
  async load(): Promise<void> {
    if (this.module || this.#loading) return;
    this.#loading = true;
    this.error = undefined;
    try {
      this.module = await this.#fetch();
    } catch (cause) {
      this.error =
        cause instanceof PuzzleError ? cause : new PuzzleError(failure('load-failed', cause));
    }
    this.#loading = false;
    this.#onSettled(this.error);
  }
}
