import { Line } from './line.ts';

export const MILLISECONDS_A_MOVE = 750;

/** A line of moves with the controls of a tape: play, pause, seek and speed. */
export class Playback {
  line: Line;
  speed = 1;
  playing = false;

  readonly #onChange: (moved: boolean) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #held = false;

  constructor(start: string, onChange: (moved: boolean) => void) {
    this.line = new Line(start, [], 0);
    this.#onChange = onChange;
  }

  get interval(): number {
    return MILLISECONDS_A_MOVE / this.speed;
  }

  /** Replaces the line without making a move. */
  load(line: Line): void {
    this.#set(line, false, false);
  }

  seek(step: number): void {
    this.#goTo(step, false);
  }

  play(): void {
    const { line } = this;
    this.#goTo(line.nextMove ? line.step : 0, true);
  }

  pause(): void {
    this.seek(this.line.step);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#set(this.line, this.playing, false);
  }

  /** Stops the clock while nobody can see the board. It runs on from the same move. */
  hold(held: boolean): void {
    this.#held = held;
    this.#schedule();
  }

  #goTo(step: number, playing: boolean): void {
    const line = this.line.at(step);
    this.#set(line, playing, line.step !== this.line.step);
  }

  #set(line: Line, playing: boolean, moved: boolean): void {
    this.line = line;
    this.playing = playing && line.nextMove !== undefined;
    this.#schedule();
    this.#onChange(moved);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.playing || this.#held) return;
    this.#timer = setTimeout(() => this.#goTo(this.line.step + 1, true), this.interval);
  }
}
