/** The reader's own moves, and the help that they may ask for. */
import type { PuzzleError } from '../../solver/puzzle-error.ts';
import { fail, onScreen, seek, setLine, stepBy } from '../../state/actions.ts';
import { Call } from '../../state/call.ts';
import { endsOf } from '../../state/position.ts';
import { Solver } from '../../state/solver.ts';
import {
  type Action,
  errorOf,
  hasControl,
  isRead,
  lineOf,
  needsSolving,
  readPuzzleOf,
  rulesOf,
  type State,
  screenOf,
  showsOf,
  slice,
  solveOf,
  turnOf,
} from '../../state/state.ts';
import type { Effect, Store } from '../../state/store.ts';

interface Help {
  hinting: boolean;
  /** Each use of help, named by its kind and position, so that asking twice counts once. */
  uses: readonly string[];
  /** The reader has made a move in this puzzle. */
  moved?: boolean;
  /** How many moves stood before the first that the solver made. */
  solverFrom?: number | undefined;
  /** The moves with which the reader last reached the goal by a move of their own. */
  win?: string | undefined;
}

/** The usual limit of a double click. */
const DOUBLE_CLICK_MILLISECONDS = 500;

export const help = slice<Help>('help', 'puzzle', { hinting: false, uses: [] });

export const isHinting = (state: State): boolean =>
  help.of(state).hinting && hasControl(state, 'hint');

const countHelp =
  (kind: string): Action =>
  (state) => {
    const uses = new Set(help.of(state).uses).add(`${kind} ${lineOf(state).position}`);
    return help.set({ uses: [...uses] })(state);
  };

export const toggleHints: Action = (state) => help.set({ hinting: !help.of(state).hinting })(state);

export const isWon = (state: State): boolean => lineOf(state).position === state.reading?.goal;

/** A line that came in a link, or that the solver finished, is at the goal but is not this. */
export const isOwnWin = (state: State): boolean => help.of(state).win === lineOf(state).made.join();

/** Whether the solver made none of the moves on the board. */
export const isOwnLine = (state: State): boolean =>
  lineOf(state).step <= (help.of(state).solverFrom ?? Infinity);

/** The fewest moves that solve the puzzle, once that is proved. */
export function fewestOf(state: State): number | undefined {
  const { result } = solveOf(state);
  return result?.status === 'solved' ? result.lowerBound : undefined;
}

/** The knight that a click on an empty square moves: the chosen one, or one in mid-run. */
export function heldOf(state: State): string | undefined {
  const { lastMove } = lineOf(state);
  const running = rulesOf(state) === 'runs' && lastMove ? endsOf(lastMove)[1] : undefined;
  return screenOf(state).picked ?? running;
}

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

/** Plays the solver's `moves` on from the position on the board. */
const finishWith =
  (moves: string[]): Action =>
  (state) => {
    const after = playOn(moves, false)(countHelp('finish')(state));
    const { step, position } = lineOf(after);
    // Its first move may have lengthened the reader's last run.
    const own = position === lineOf(state).position ? step : step - 1;
    const solverFrom = Math.min(own, help.of(state).solverFrom ?? own);
    return seek(step, true)(help.set({ solverFrom, win: undefined })(after));
  };

/** Makes the move between two squares, if it is among the `legal` ones. */
export const drop =
  (from: string | undefined, to: string, legal: string[]): Action =>
  (state) => {
    const move = movesFrom(legal, from).find((each) => endsOf(each)[1] === to);
    if (!move) return state;
    // Making the move that was undone keeps the undone moves after it.
    const redone = move === lineOf(state).nextMove;
    const after = redone ? stepBy(1)(state) : playOn([move], true)(state);
    const { made, step } = lineOf(after);
    const { solverFrom, win } = help.of(state);
    const stillSolvers =
      redone && solverFrom !== undefined ? Math.max(step, solverFrom) : undefined;
    return help.set({
      moved: true,
      solverFrom: isOwnLine(state) ? stillSolvers : solverFrom,
      win: isWon(after) ? made.join() : win,
    })(after);
  };

/** Moves the knight on `square` if it has one move; otherwise selects it, or its target. */
export const pick =
  (square: string, legal: string[]): Action =>
  (state) => {
    const { picked } = screenOf(state);
    const [first, second] = movesFrom(legal, square);
    const move =
      first && !second ? drop(...endsOf(first), legal) : drop(heldOf(state), square, legal);
    const moved = move(state);
    if (moved !== state) return moved;
    return onScreen({ picked: second && square === picked ? undefined : square })(state);
  };

/** What the second half of a double click does: it may choose a knight, and never moves one. */
const pickAgain =
  (square: string, legal: string[]): Action =>
  (state) =>
    movesFrom(legal, square).length > 0 ? onScreen({ picked: square })(state) : state;

/** Asks the core about the position on the board: its legal moves, hints, and a way to finish. */
export class Referee implements Effect {
  readonly hints: Call<'analyze'>;
  readonly finish: Call<'solve'>;

  readonly #store: Store;
  readonly #rules: Call<'read'>;
  #gestures: Promise<unknown> = Promise.resolve();
  /** The position for which "solve from here" was pressed. */
  #finishing: string | undefined;
  #lastPick = { square: '', time: 0 };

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
      .then(() => {
        if (!this.legal) return;
        this.#store.dispatch(action(this.legal));
        if (isOwnWin(this.#store.state)) this.#announceWin();
      });
    return this.#gestures;
  }

  /** A click on a square, or Enter. */
  pick(square: string, time = performance.now()): Promise<unknown> {
    const last = this.#lastPick;
    const again = square === last.square && time - last.time < DOUBLE_CLICK_MILLISECONDS;
    this.#lastPick = { square, time };
    return this.gesture((legal) => (again ? pickAgain : pick)(square, legal));
  }

  /** The event tells the fewest moves, so it waits for a search that is still running. */
  async #announceWin(): Promise<void> {
    const store = this.#store;
    const { state } = store;
    const result = needsSolving(state)
      ? await store
          .effect(Solver)
          .solve()
          .catch(() => undefined)
      : solveOf(state).result;
    store.announce('knight-won', {
      moves: [...lineOf(state).made],
      distance: result?.status === 'solved' ? result.lowerBound : undefined,
      hints: help.of(state).uses.length,
    });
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
    const hinting = presence === 'visible' && isHinting(state);
    this.hints.follow(hinting && here && { ...here, counted: false }, (call) =>
      call.value ? dispatch(countHelp('hint')) : report(call),
    );
    this.finish.follow(this.#finishing !== undefined && here, (call) => {
      if (!call.value?.moves) return report(call);
      this.#finishing = undefined;
      dispatch(finishWith(call.value.moves));
    });
  }
}
