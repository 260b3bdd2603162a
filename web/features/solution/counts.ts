/** How many moves a small puzzle takes when they are counted by other rules, as books do. */

import type { Rules } from '../../../wasm/types.ts';
import { Call } from '../../state/call.ts';
import { RULES } from '../../state/settings.ts';
import { isSmall, readPuzzleOf, rulesOf, showsOf, solveOf } from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';

const BUDGET = { maxNodes: 300_000 };

export class OtherCounts implements Effect {
  readonly #store: Store;
  readonly #calls: [Rules, Call<'solve'>][];

  constructor(store: Store) {
    this.#store = store;
    this.#calls = RULES.map((rules) => [rules, new Call('solve', store.redraw)]);
  }

  /** The lengths under the puzzle's own rules and under those that give another than free play. */
  get counts(): [Rules, number][] {
    const own = rulesOf(this.#store.state);
    const lengths = this.#calls.flatMap(([rules, { value }]): [Rules, number][] =>
      value?.status === 'solved' ? [[rules, value.lowerBound]] : [],
    );
    // It often makes no difference who begins, and then it is said once.
    return lengths.filter(
      ([rules, length], index) =>
        rules === own || lengths.findIndex(([, other]) => other === length) === index,
    );
  }

  get busy(): boolean {
    return this.#calls.some(([, call]) => call.running);
  }

  follow(): void {
    const { state } = this.#store;
    const puzzle = readPuzzleOf(state);
    const wanted = isSmall(state) && showsOf(state) === 'solution' && solveOf(state).result;
    for (const [rules, call] of this.#calls) {
      call.follow(wanted && puzzle && { ...puzzle, ...BUDGET, rules });
    }
  }
}
