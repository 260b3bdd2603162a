/** Has the core make a puzzle on a given board: one of a chosen length, or the longest there is. */
import type { Progress } from '../../../wasm/types.ts';
import { reasonOf } from '../../i18n/sentence.ts';
import { Call } from '../../state/call.ts';
import type { Rules } from '../../state/settings.ts';

export interface GoalAndRules {
  goal: string;
  rules: Rules | undefined;
}

export class Maker {
  readonly #census: Call<'census'>;
  readonly #draw: Call<'generate'>;

  constructor(onChange: () => void) {
    this.#census = new Call('census', onChange);
    this.#draw = new Call('generate', onChange);
  }

  /** How far the work has got, once it has taken long enough to say. */
  get progress(): Progress | undefined {
    return [this.#census, this.#draw].find(({ running }) => running)?.progress;
  }

  /** Why the last request made no puzzle. */
  get fault() {
    const { value, error } = this.#census;
    return error ?? (value && reasonOf(value)) ?? this.#draw.error;
  }

  /** Draws a start that needs exactly `moves`. Where it has a choice, that is not `avoided`. */
  make(board: GoalAndRules, moves: number, onMade: (start: string) => void, avoided = ''): void {
    this.#census.reset();
    const seed = Math.floor(Math.random() * 2 ** 31);
    this.#draw.start({ ...board, moves, seed, count: 2 }, ({ value }) => {
      const start = value?.positions.find((each) => each !== avoided) ?? value?.positions[0];
      if (start) onMade(start);
    });
  }

  makeHardest(board: GoalAndRules, onMade: (start: string) => void): void {
    this.#draw.reset();
    this.#census.start(board, ({ value }) => {
      if (value?.status === 'solved') this.make(board, value.layers.length - 1, onMade);
    });
  }

  readonly stop = (): void => {
    this.#census.reset();
    this.#draw.reset();
  };
}
