import type { Rules, SolveResult } from '../../wasm/types.ts';
import { run } from '../solver/client.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';
import {
  fail,
  onSolve,
  receiveNotes,
  receiveReading,
  receiveSolution,
  retry,
  show,
} from './actions.ts';
import { Call } from './call.ts';
import { isCanonical } from './position.ts';
import type { Mode } from './settings.ts';
import {
  assumedGoalOf,
  errorOf,
  hasGoal,
  isRead,
  modeOf,
  needsSolving,
  notesSourceOf,
  puzzleOf,
  type State,
  screenOf,
  searchOf,
  showsOf,
  solveKeyOf,
  solveOf,
} from './state.ts';
import type { Effect, Store } from './store.ts';

/** A solve that somebody waits for. It runs on when the board is out of sight or on another screen. */
interface Order {
  mode: Mode;
  /** The puzzle and the search that it is for. */
  subject: string;
  promise: Promise<SolveResult>;
  resolve(result: SolveResult): void;
  reject(reason: unknown): void;
}

/** A tenth of a second's search, or so. Past this, an idle board stays unsolved. */
const MOST_IDLE_NODES = 2_000_000;

const subjectOf = (state: State) => JSON.stringify([puzzleOf(state), solveKeyOf(state)]);
const aborted = () => new DOMException('The search was stopped', 'AbortError');

/** Has the core read the puzzle, and solve it where the mode or a caller needs the answer. */
export class Solver implements Effect {
  readonly search: Call<'solve'>;

  readonly #store: Store;
  readonly #read: Call<'read'>;
  readonly #notes: Call<'read'>;
  #order: Order | undefined;
  /** The record in the state that `search` is for. */
  #key = '';

  constructor(store: Store) {
    this.#store = store;
    this.#read = new Call('read', store.redraw);
    this.#notes = new Call('read', store.redraw);
    this.search = new Call('solve', () => this.#takeProgress());
  }

  get busy(): boolean {
    const { phase, nodes = 0 } = this.search.progress ?? {};
    const isSpent =
      this.#store.presence === 'idle' && phase === 'search' && nodes > MOST_IDLE_NODES;
    return this.#read.running || this.#notes.running || (this.search.running && !isSpent);
  }

  /** The answer, with the settings of `mode`. It joins a search that is under way. */
  solve(mode = modeOf(this.#store.state)): Promise<SolveResult> {
    const { state, presence, dispatch } = this.#store;
    const { promise } = this.#place(mode);
    if (presence === 'detached') this.#store.presence = 'hidden';
    const key = solveKeyOf(show(mode)(state));
    dispatch(key === solveKeyOf(state) ? retry : onSolve({ cancelled: false }, key));
    return promise;
  }

  follow(): void {
    const { state, presence, eager, dispatch } = this.#store;
    const sound = !errorOf(state);
    const wanted = sound && ['solution', 'game'].includes(showsOf(state));
    if (eager && wanted && !state.view && needsSolving(state)) this.#place(modeOf(state));
    this.#settle();

    const order = this.#order;
    const unasked = presence === 'visible' || presence === 'idle';
    const awake = sound && (unasked || eager || order !== undefined);
    const { moves } = screenOf(state).settings;
    const request = { ...puzzleOf(state), moves, alone: !hasGoal(state) };
    const unread = awake && !isRead(state);
    if (unread && request.alone && !moves && isCanonical(request.position)) {
      // A page of plain diagrams never needs to start the solver.
      const { position } = request;
      dispatch(receiveReading({ start: position, goal: position, moves: [] }));
      return;
    }
    this.#read.follow(unread && request, ({ value, error }) =>
      dispatch(value ? receiveReading(value) : fail(error as PuzzleError)),
    );

    this.#readNotes(awake);

    const target = order ? show(order.mode)(state) : state;
    const due = (order || (wanted && unasked)) && needsSolving(target);
    this.#key = solveKeyOf(target);
    this.search.follow(
      due &&
        state.reading && { ...puzzleOf(target), ...searchOf(target), ...solveOf(target).budget },
      ({ value: result, error, milliseconds }) =>
        dispatch(
          receiveSolution(
            result ? { result, milliseconds, again: false, best: undefined } : { error },
            this.#key,
          ),
        ),
    );
  }

  #takeProgress(): void {
    const { state, dispatch, redraw } = this.#store;
    const { moves, lowerBound = 0 } = (this.search.running && this.search.progress) || {};
    const { best, result } = state.solves[this.#key] ?? {};
    const known = (best ?? result)?.moves;
    // The same array is kept while none is shorter, so that the board sees no change.
    const shortest = moves && moves.length < (known?.length ?? Infinity) ? moves : known;
    if (!moves || !shortest) redraw();
    else
      dispatch(
        receiveSolution(
          { best: { moves: shortest, lowerBound: Math.max(lowerBound, result?.lowerBound ?? 0) } },
          this.#key,
        ),
      );
  }

  /** Apart from the puzzle, so that a change to an arrow leaves the board and its events alone. */
  #readNotes(awake: boolean): void {
    const { state, dispatch } = this.#store;
    const { arrows, labels } = state.settings;
    const source = notesSourceOf(state);
    const request = state.reading && { position: state.reading.start, alone: true, arrows, labels };
    if (!awake || !source || source === state.notes?.source) this.#notes.follow(undefined);
    else
      this.#notes.follow(request, ({ value, error }) =>
        dispatch(receiveNotes({ ...value, error, source })),
      );
  }

  #place(mode: Mode): Order {
    const subject = subjectOf(show(mode)(this.#store.state));
    if (this.#order?.subject === subject) return this.#order;
    this.#order?.reject(aborted());
    const order = { mode, subject } as Order;
    order.promise = new Promise((resolve, reject) => Object.assign(order, { resolve, reject }));
    // The board shows any failure, so nobody has to wait for this.
    order.promise.catch(() => {});
    this.#order = order;
    return order;
  }

  /** Ends the order if it has its answer, or never will. */
  #settle(): void {
    const order = this.#order;
    if (!order) return;
    const { state, presence } = this.#store;
    const target = show(order.mode)(state);
    const { result, cancelled } = solveOf(target);
    const error = errorOf(target) ?? (state.reading ? undefined : errorOf(state));
    if (presence === 'detached' || cancelled || subjectOf(target) !== order.subject) {
      order.reject(aborted());
    } else if (error) {
      order.reject(error);
    } else if (result && !needsSolving(target)) {
      order.resolve(result);
    } else {
      return;
    }
    this.#order = undefined;
  }
}

/** A puzzle's settings, without the goal if the core would assume that one anyway. */
export async function plainPuzzle(position: string, goal: string, rules?: Rules) {
  const reading = await run('read', { position, goal }).catch(() => undefined);
  return { position, goal: reading && goal === assumedGoalOf(reading) ? undefined : goal, rules };
}
