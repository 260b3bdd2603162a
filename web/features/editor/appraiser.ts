/** Solves the drawing in the background, so that the editor can say what the reader has made. */
import { Call } from '../../state/call.ts';
import { isEditing } from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';
import { draftOf, isComplete, puzzleIn, withStart } from './draft.ts';
import { Maker } from './maker.ts';

/** Enough for any position of the standard board, and a second or two on a hard one. */
const BUDGET = { maxNodes: 20_000_000 };

export class Appraiser implements Effect {
  readonly solve: Call<'solve'>;
  readonly maker: Maker;
  readonly #store: Store;
  #subject = '';

  constructor(store: Store) {
    this.#store = store;
    this.solve = new Call('solve', store.redraw);
    this.maker = new Maker(store.redraw);
  }

  /** Replaces the start with one that is as far from the goal as any. */
  findHardest(): void {
    const { goal, rules } = puzzleIn(draftOf(this.#store.state));
    this.maker.makeHardest({ goal, rules }, (start) => this.#store.dispatch(withStart(start)));
  }

  follow(): void {
    const { state, presence } = this.#store;
    const draft = isEditing(state) && presence !== 'detached' && draftOf(state);
    const puzzle = draft && isComplete(draft) && puzzleIn(draft);
    // A stroke ends the work on the drawing before it.
    if (JSON.stringify(puzzle) !== this.#subject) this.maker.stop();
    this.#subject = JSON.stringify(puzzle);
    this.solve.follow(puzzle && { ...puzzle, ...BUDGET });
  }
}
