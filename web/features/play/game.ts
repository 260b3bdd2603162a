/** The reader's own moves, and the help that they may ask for. */
import type { PuzzleError } from '../../solver/puzzle-error.ts';
import { fail, onScreen, seek, setLine, stepBy } from '../../state/actions.ts';
import { Call } from '../../state/call.ts';
import { endsOf } from '../../state/position.ts';
import {
  type Action,
  errorOf,
  isRead,
  lineOf,
  readPuzzleOf,
  rulesOf,
  type State,
  screenOf,
  showsOf,
  slice,
  turnOf,
} from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';

export const help = slice('help', 'puzzle', { hinting: false });

export const toggleHints: Action = (state) => help.set({ hinting: !help.of(state).hinting })(state);

export const isWon = (state: State): boolean => lineOf(state).position === state.reading?.goal;

export const movesFrom = (legal: string[], square: string | undefined): string[] =>
  legal.filter((move) => endsOf(move)[0] === square);

/**
 * Puts `moves` after those that were made, and with `making`, makes the first. Under `runs` a knight
 * that moves again lengthens its run, and a run that comes home is no move at all.
 */
const playOn =
  ([first = '', ...rest]: string[], making: boolean): Action =>
  (state) => {
    const { made, step, lastMove = '' } = lineOf(state);
    if (rulesOf(state) !== 'runs' || endsOf(lastMove)[1] !== endsOf(first)[0]) {
      return setLine([...made, first, ...rest], step + Number(making))(state);
    }
    const run = lastMove + first.slice(2);
    const joined = [...made.slice(0, -1), ...(endsOf(run)[0] === endsOf(run)[1] ? [] : [run])];
    return setLine([...joined, ...rest], joined.length)(state);
  };

/** Makes the move between two squares, if it is among the `legal` ones. */
export const drop =
  (from: string | undefined, to: string, legal: string[]): Action =>
  (state) => {
    const move = movesFrom(legal, from).find((each) => endsOf(each)[1] === to);
    if (!move) return state;
    // Making the move that was undone keeps the undone moves after it.
    return move === lineOf(state).nextMove ? stepBy(1)(state) : playOn([move], true)(state);
  };

/** Moves the knight on `square` if it has one move; otherwise selects it, or its target. */
export const pick =
  (square: string, legal: string[]): Action =>
  (state) => {
    const { picked } = screenOf(state);
    const [first, second] = movesFrom(legal, square);
    const move = first && !second ? drop(...endsOf(first), legal) : drop(picked, square, legal);
    const moved = move(state);
    if (moved !== state) return moved;
    return onScreen({ picked: second && square === picked ? undefined : square })(state);
  };

/** Asks the core about the position on the board: its legal moves, hints, and a way to finish. */
export class Referee implements Effect {
  readonly hints: Call<'analyze'>;
  readonly finish: Call<'solve'>;

  readonly #store: Store;
  readonly #rules: Call<'read'>;
  #gestures: Promise<unknown> = Promise.resolve();
  /** The position for which "solve from here" was pressed. */
  #finishing: string | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.#rules = new Call('read', store.redraw);
    this.hints = new Call('analyze', store.redraw);
    this.finish = new Call('solve', store.redraw);
  }

  /** The legal moves, once the core has listed them. */
  get legal(): string[] | undefined {
    return this.#rules.value?.legalMoves;
  }

  /** A gesture that comes before the legal moves waits for them, so quick play loses none. */
  gesture(action: (legal: string[]) => Action): Promise<unknown> {
    this.#gestures = this.#gestures
      .then(() => this.#rules.ended)
      .then(() => this.legal && this.#store.dispatch(action(this.legal)));
    return this.#gestures;
  }

  solveFromHere(wanted = true): void {
    this.#finishing = wanted ? lineOf(this.#store.state).position : undefined;
    this.follow();
  }

  follow(): void {
    const { state, presence, dispatch } = this.#store;
    const { made, position } = lineOf(state);
    const open = showsOf(state) === 'game' && isRead(state) && !errorOf(state) && !isWon(state);
    const puzzle = open && readPuzzleOf(state);
    const turn = turnOf(state);
    const here = puzzle && {
      ...puzzle,
      position,
      ...(turn && { rules: `${turn}-first` as const }),
    };
    const report = ({ error }: { error: PuzzleError | undefined }) =>
      error && dispatch(fail(error));
    if (!open || position !== this.#finishing || presence === 'detached')
      this.#finishing = undefined;

    this.#rules.follow(puzzle && { ...puzzle, moves: made.join(' ') }, report);
    const hinting = presence === 'visible' && help.of(state).hinting;
    this.hints.follow(hinting && here && { ...here, counted: false }, report);
    this.finish.follow(this.#finishing !== undefined && here, (call) => {
      if (!call.value?.moves) return report(call);
      this.#finishing = undefined;
      dispatch(playOn(call.value.moves, false), (now) => seek(lineOf(now).step, true)(now));
    });
  }
}
