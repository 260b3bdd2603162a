import type { PuzzleError } from '../solver/puzzle-error.ts';
import type { Playback } from './playback.ts';
import { endsOf, legalMoves } from './position.ts';
import { Task } from './task.ts';

interface PlayListener {
  changed(): void;
  failed(error: PuzzleError): void;
}

/** A person's own moves, and the help that they may ask for. */
export class Play {
  readonly hints: Task<'analyze'>;
  readonly finish: Task<'solve'>;
  hinting = false;
  /** A knight that was picked and has more than one square to jump to. */
  selected: string | undefined;
  /** The last square that was picked in vain. */
  refused: string | undefined;

  readonly #playback: Playback;
  readonly #goal: () => string | undefined;
  readonly #listener: PlayListener;

  constructor(playback: Playback, goal: () => string | undefined, listener: PlayListener) {
    this.#playback = playback;
    this.#goal = goal;
    this.#listener = listener;
    this.hints = new Task('analyze', listener.changed);
    this.finish = new Task('solve', listener.changed);
  }

  get error(): PuzzleError | undefined {
    return this.hints.error ?? this.finish.error;
  }

  get won(): boolean {
    return this.#playback.line.position === this.#goal();
  }

  get choices(): string[] {
    return this.won || !this.#goal() ? [] : legalMoves(this.#playback.line.position);
  }

  /** Moves the knight on `square` if it has one move; otherwise selects it, or its target. */
  pick(square: string): void {
    const { choices, selected } = this;
    const own = choices.filter((move) => endsOf(move)[0] === square);
    const move =
      own.length === 1 ? own[0] : choices.find((move) => move === `${selected}-${square}`);
    this.selected = own.length > 1 && square !== selected ? square : undefined;
    this.refused = move || own.length > 0 || this.won ? undefined : square;
    if (move) this.move(move);
    else this.#listener.changed();
  }

  move(move: string): void {
    if (!this.choices.includes(move)) return;
    const { line } = this.#playback;
    if (move !== line.nextMove) this.#playback.load(line.continuedBy([move]));
    this.#playback.seek(line.step + 1);
  }

  toggleHints(): void {
    this.hinting = !this.hinting;
    this.#analyze();
  }

  async solveFromHere(): Promise<void> {
    const { line } = this.#playback;
    this.#playback.pause();
    const result = await this.finish.start({ position: line.position, goal: this.#goal() });
    if (this.finish.error) this.#listener.failed(this.finish.error);
    if (!result?.moves) return;
    this.#playback.load(line.continuedBy(result.moves));
    this.#playback.play();
  }

  /** Drops what belonged to the position before this one. */
  follow(): void {
    this.selected = this.refused = undefined;
    this.finish.reset();
    this.#analyze();
  }

  stop(): void {
    this.hints.reset();
    this.finish.reset();
  }

  async #analyze(): Promise<void> {
    if (!this.hinting || this.won || !this.#goal()) return this.hints.reset();
    await this.hints.start({
      position: this.#playback.line.position,
      goal: this.#goal(),
      counted: false,
    });
    if (this.hints.error) this.#listener.failed(this.hints.error);
  }
}
