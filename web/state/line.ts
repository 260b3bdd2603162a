import { applyMove } from './position.ts';

/** The text of a `moves` setting. `comments[n]` goes with step n, so the first precedes the moves. */
export function writeMoves(moves: readonly string[], comments: readonly string[] = []): string {
  const braced = (comment = '') =>
    comment && `{${comment.replaceAll('}', '\\}').replace(/\\$/, '\\ ')}}`;
  const steps = ['', ...moves].map((move, step) => `${move} ${braced(comments[step])}`.trim());
  return steps.filter(Boolean).join(',');
}

/** Moves from a start, and how many of them have been made. */
export class Line {
  readonly start: string;
  readonly moves: readonly string[];
  readonly step: number;

  constructor(start: string, moves: readonly string[], step: number) {
    this.start = start;
    this.moves = moves;
    this.step = Math.max(0, Math.min(step, moves.length));
  }

  get made(): readonly string[] {
    return this.moves.slice(0, this.step);
  }

  get position(): string {
    return this.made.reduce(applyMove, this.start);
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
}
