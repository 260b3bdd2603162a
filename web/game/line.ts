import { applyMove } from './position.ts';

/** Moves from a start, and how many of them have been made. A value: every change gives a new one. */
export class Line {
  readonly start: string;
  readonly moves: readonly string[];
  readonly step: number;
  /** The position after `step` moves. */
  readonly position: string;

  constructor(start: string, moves: readonly string[], step: number) {
    this.start = start;
    this.moves = moves;
    this.step = Math.max(0, Math.min(step, moves.length));
    this.position = moves.slice(0, this.step).reduce(applyMove, start);
  }

  get lastMove(): string | undefined {
    return this.moves[this.step - 1];
  }

  get nextMove(): string | undefined {
    return this.moves[this.step];
  }

  at(step: number): Line {
    return new Line(this.start, this.moves, step);
  }

  /** Puts `moves` in place of those that are still to be made. */
  continuedBy(moves: readonly string[]): Line {
    return new Line(this.start, [...this.moves.slice(0, this.step), ...moves], this.step);
  }
}
