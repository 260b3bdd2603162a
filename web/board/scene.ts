/** What a view is a function of, and how a feature is loaded and styled. */
import type { CSSResult } from 'lit';
import type { Message } from '../../wasm/types.ts';
import { type ElementWords, elementWords } from '../i18n/element-words.ts';
import { sentence } from '../i18n/sentence.ts';
import { failure } from '../solver/failures.ts';
import { PuzzleError } from '../solver/puzzle-error.ts';
import type { State } from '../state/state.ts';
import type { Effect, Store } from '../state/store.ts';

export interface Scene {
  state: State;
  store: Store;
  dispatch: Store['dispatch'];
  language: string;
  words: ElementWords;
  /** One of the core's messages in the reader's language. */
  say(message: Message | undefined): string;
}

export const sceneOf = (store: Store, language: string): Scene => ({
  state: store.state,
  store,
  dispatch: store.dispatch,
  language,
  words: elementWords(language),
  say: (message) => sentence(message, language, store.redraw),
});

/** A mode of the board, or a screen or panel of the page. */
export interface Feature {
  view(scene: Scene): unknown;
  styles?: CSSResult;
}

/** A feature that is fetched when it is first wanted, so that most pages never pay for it. */
export type Late = () => Promise<{ default: Feature }>;

const loaded = new Map<Late, Feature>();

/** Fetches late features. One that fails to load is fetched again after `retry`. */
export class Loader implements Effect {
  readonly #store: Store;
  /** With no error, it is on its way. */
  readonly #attempts = new Map<Late, PuzzleError | undefined>();

  constructor(store: Store) {
    this.#store = store;
  }

  get busy(): boolean {
    return [...this.#attempts].some(([late, error]) => !error && !loaded.has(late));
  }

  /** The feature if it is here, or why it is not. With `fetch`, a missing one is sent for. */
  get(late: Late, fetch = true): { feature: Feature | undefined; error: PuzzleError | undefined } {
    if (fetch && !loaded.has(late) && !this.#attempts.has(late)) this.#fetch(late);
    return { feature: loaded.get(late), error: this.#attempts.get(late) };
  }

  readonly retry = (): void => {
    for (const [late, error] of this.#attempts) if (error) this.#attempts.delete(late);
    this.#store.redraw();
  };

  async #fetch(late: Late): Promise<void> {
    this.#attempts.set(late, undefined);
    try {
      loaded.set(late, (await late()).default);
    } catch (cause) {
      const error =
        cause instanceof PuzzleError ? cause : new PuzzleError(failure('load-failed', cause));
      this.#attempts.set(late, error);
      this.#store.announce('knight-error', error);
    }
    this.#store.redraw();
  }
}
