import type { Budget, Reading, SolveResult } from '../../wasm/types.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';
import { largerBudget } from './budget.ts';
import { Line } from './line.ts';
import { Play } from './play.ts';
import { Playback } from './playback.ts';
import { isCanonical } from './position.ts';
import type { Setup } from './setup.ts';
import { Task } from './task.ts';

export interface GameListener {
  changed(): void;
  ready(): void;
  moved(line: Line): void;
  solved(result: SolveResult): void;
  failed(error: PuzzleError): void;
}

/** One puzzle, from its text to its answer. Another puzzle is another Game. */
export class Game {
  readonly setup: Setup;
  readonly playback: Playback;
  readonly play: Play;
  readonly reading: Task<'read'>;
  readonly search: Task<'solve'>;
  puzzle: Reading | undefined;
  /** The last answer. It outlives a further search that is cancelled. */
  result: SolveResult | undefined;
  cancelled = false;

  readonly #listener: GameListener;
  #budget: Budget = {};
  #solving: Promise<SolveResult> | undefined;
  #loading: Promise<void> | undefined;
  /** Somebody asked for this search, so it runs on even when the board is out of sight. */
  #requested = false;
  #visible = false;
  #work = new AbortController();

  constructor(setup: Setup, listener: GameListener) {
    this.setup = setup;
    this.#listener = listener;
    this.reading = new Task('read', listener.changed);
    this.search = new Task('solve', listener.changed);
    this.playback = new Playback(isCanonical(setup.position) ? setup.position : '', (moved) => {
      if (moved) this.play.follow();
      listener.changed();
      if (moved) listener.moved(this.line);
    });
    this.play = new Play(this.playback, () => this.puzzle?.goal, listener);
  }

  get line(): Line {
    return this.playback.line;
  }

  get error(): PuzzleError | undefined {
    return this.reading.error ?? this.search.error ?? this.play.error;
  }

  /** A solution is shown from its start; moves that were played or drawn, from their end. */
  get #firstStep(): number {
    return this.setup.step ?? (this.setup.mode === 'solve' ? 0 : Infinity);
  }

  /** A board in sight does what its mode needs. One out of sight does nothing unasked. */
  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.playback.hold(!visible);
    if (visible) this.#resume();
    else if (!this.#requested) this.#stop();
  }

  /** Gives the answer, joining the search if one is under way. */
  async solve(): Promise<SolveResult> {
    // An answer that lacked memory is worth seeking again.
    const lasting = this.result?.cause?.code !== 'out-of-memory';
    if (this.result && lasting && !this.#solving) return this.result;
    this.#requested = true;
    return this.#solve();
  }

  /** Goes to `step`, now or when the moves arrive. */
  setStep(step: number | undefined): void {
    this.setup.step = step;
    this.playback.seek(this.#firstStep);
  }

  setAutoplay(autoplay: boolean): void {
    this.setup.autoplay = autoplay;
    if (!autoplay) this.playback.pause();
    else if (this.setup.mode === 'solve') this.playback.play();
  }

  keepSearching(): void {
    this.#budget = largerBudget(this.#budget, this.result ?? {});
    this.#requested = true;
    this.#solve();
  }

  cancel(): void {
    this.cancelled = true;
    this.#stop();
  }

  retry(): void {
    this.cancelled = false;
    this.#stop();
    this.#resume();
  }

  /** Ends all work. `setVisible(true)` takes it up again. */
  suspend(): void {
    this.#requested = false;
    this.setVisible(false);
  }

  #resume(): void {
    const { mode } = this.setup;
    if (!this.#visible || this.error || this.cancelled) return;
    if (mode !== 'solve' && mode !== 'play') this.#load().catch(ignore);
    else if (!this.result) this.#solve();
    this.play.follow();
  }

  #stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#solving = this.#loading = undefined;
    this.#requested = false;
    if (this.reading.running || isPassing(this.reading.error)) this.reading.reset();
    if (this.search.running || isPassing(this.search.error)) this.search.reset();
    this.play.stop();
  }

  #load(): Promise<void> {
    this.#loading ??= this.#read(this.#work.signal);
    return this.#loading;
  }

  async #read(signal: AbortSignal): Promise<void> {
    if (this.puzzle) return;
    const { position, goal, moves, mode } = this.setup;
    const alone = mode === 'diagram' && !goal;
    // A page of plain diagrams never needs to start the solver.
    const puzzle =
      alone && !moves && isCanonical(position)
        ? { start: position, goal: position, moves: [] }
        : await this.reading.start({ position, goal, moves, alone });
    signal.throwIfAborted();
    if (!puzzle) throw this.#fail(this.reading.error);
    this.puzzle = puzzle;
    this.#show(puzzle.start, puzzle.moves);
    this.play.follow();
    // Later, because a plain diagram gets here while its owner is still setting it up.
    queueMicrotask(() => signal.aborted || this.#listener.ready());
  }

  #solve(): Promise<SolveResult> {
    if (this.#solving) return this.#solving;
    this.cancelled = false;
    const solving = this.#search(this.#work.signal);
    solving.catch(ignore);
    this.#solving = solving;
    return solving;
  }

  async #search(signal: AbortSignal): Promise<SolveResult> {
    const { position, goal, moves, mode, settings } = this.setup;
    await this.#load();
    signal.throwIfAborted();
    const result = await this.search.start({
      position,
      goal,
      ...settings,
      ...this.#budget,
    });
    signal.throwIfAborted();
    if (!result) throw this.#fail(this.search.error);

    this.result = result;
    this.#solving = undefined;
    if (mode === 'solve' && !moves) this.#show(result.start, result.moves ?? []);
    this.#listener.changed();
    this.#listener.solved(result);
    return result;
  }

  #show(start: string, moves: string[]): void {
    this.playback.load(new Line(start, [...moves], this.#firstStep));
    if (this.setup.autoplay && this.line.nextMove) this.setAutoplay(true);
  }

  #fail(error: PuzzleError | undefined): unknown {
    this.#solving = this.#loading = undefined;
    if (error) this.#listener.failed(error);
    return error;
  }
}

/** Whether the fault is the solver's and not the input's, so that trying again may succeed. */
export const isPassing = (error: PuzzleError | undefined): boolean =>
  ['load-failed', 'worker-died', 'out-of-memory'].includes(error?.code ?? '');

/** For work that nobody waits for: its failure has already reached the listener. */
function ignore(): void {}
