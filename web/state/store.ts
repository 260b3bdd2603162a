import { inTurn, seek } from './actions.ts';
import type { EventDetails } from './events.ts';
import { routeOf } from './position.ts';
import { Solver } from './solver.ts';
import { type Action, INITIAL, isPlaying, lineOf, type State } from './state.ts';

/** Work that the state calls for, such as a search or a timer. It reports back by actions. */
export interface Effect {
  /** Starts and stops work so that it suits the store as it is now. Calling it twice is harmless. */
  follow?(): void;
  /** Whether the board still waits for something of this effect's, before it can be drawn whole. */
  readonly busy?: boolean;
}

type Listener = (before: State, after: State) => void;

/** Holds one board's state, and runs its effects. */
export class Store {
  state = INITIAL;
  /**
   * A `hidden` board does nothing unasked, and a `detached` one gives up what it holds. An `idle`
   * one is hidden too, but may do a little work, so that it can be printed.
   */
  presence: 'visible' | 'idle' | 'hidden' | 'detached' = 'hidden';
  /** The page's board reads and solves even while it is scrolled away. */
  eager = false;
  /** Fires one of the element's events. */
  announce: <Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]) => void =
    () => {};

  readonly #listeners: Listener[] = [];
  readonly #effects = new Map<unknown, Effect>();

  constructor() {
    this.effect(Solver);
    this.effect(Clock);
  }

  /** `listener` hears of each change, and with equal states, of an effect's progress. */
  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  readonly dispatch = (...actions: Action[]): void => {
    const before = this.state;
    const after = inTurn(...actions)(before);
    this.state = after;
    for (const listener of this.#listeners) listener(before, after);
    for (const effect of this.#effects.values()) effect.follow?.();
  };

  /** Has the views drawn again, for a change in an effect. */
  readonly redraw = (): void => {
    for (const listener of this.#listeners) listener(this.state, this.state);
  };

  get busy(): boolean {
    return [...this.#effects.values()].some((effect) => effect.busy);
  }

  setPresence(presence: Store['presence']): void {
    this.presence = presence;
    this.dispatch();
  }

  /** This store's one instance of an effect, which begins when it is first asked for. */
  effect<Made extends object>(Kind: new (store: Store) => Made): Made {
    if (!this.#effects.has(Kind)) {
      const made: Effect = new Kind(this);
      this.#effects.set(Kind, made);
      // The caller is usually a view, and the state must not change while it is being drawn.
      queueMicrotask(() => made.follow?.());
    }
    return this.#effects.get(Kind) as Made;
  }
}

export const MILLISECONDS_A_MOVE = 750;
/** How much of a move's time its knight spends in the air. */
export const JUMP_SHARE = 0.6;
export const intervalOf = ({ speed }: State): number => MILLISECONDS_A_MOVE / speed;

/** Steps a line that is playing, while it can be seen. */
class Clock implements Effect {
  readonly #store: Store;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The step and speed that the timer was set for. */
  #due: string | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  follow(): void {
    const { state, presence, dispatch } = this.#store;
    const { step, lastMove } = lineOf(state);
    const due = presence === 'visible' && isPlaying(state) ? `${step} ${state.speed}` : undefined;
    if (due === this.#due) return;
    this.#due = due;
    clearTimeout(this.#timer);
    // The knight of the last move is still in the air for each further jump of a run.
    const wait = intervalOf(state) * (1 + JUMP_SHARE * (routeOf(lastMove ?? '-').length - 2));
    if (due) this.#timer = setTimeout(() => dispatch(seek(step + 1, true)), wait);
  }
}
