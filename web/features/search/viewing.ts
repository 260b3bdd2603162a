import type { Message, Progress } from '../../../wasm/types.ts';
import type { Aim, Frame, SearchNode, Subject } from '../../../wasm/watch/types.ts';
import { RemoteSearch, type Report } from '../../solver/remote-search.ts';

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, Infinity];
/** A search that rests out of sight with more than this is freed, and run again if it is wanted. */
const MOST_IDLE_BYTES = 32 * 2 ** 20;

/** One search being watched: the step in view, and the ways to move it. */
export class Viewing {
  frame: Frame | undefined;
  /** How far the worker has come, while a long way to some step is being searched. */
  journey: Progress | undefined;
  fault: Message | undefined;
  playing = false;
  speed: number;

  readonly #search: RemoteSearch;
  readonly #onChange: () => void;
  #aim: Aim = 0;
  #chosen: number | undefined;
  /** Out of sight. `#owed` is the order that this interrupted. */
  #held = true;
  #owed: Aim | undefined = 0;
  #tick = 0;
  #memory = 0;

  constructor(subject: Subject, speed: number, onChange: () => void) {
    this.speed = speed;
    this.#onChange = onChange;
    this.#search = new RemoteSearch(subject, {
      report: (report) => this.#receive(report),
      fault: (fault) => {
        this.fault = fault;
        this.journey = undefined;
        this.#stopPlaying();
        onChange();
      },
    });
  }

  get ended(): boolean {
    return this.frame?.event === 'end';
  }

  /** Whether the step that was asked for is on its way. */
  get working(): boolean {
    return !this.#held && this.#search.waiting;
  }

  /** Whether there is something for `pause` to stop. */
  get moving(): boolean {
    return this.playing || this.journey !== undefined;
  }

  /** The node that the reader picked, if any. A step forgets it. */
  get chosen(): SearchNode | undefined {
    return this.frame?.nodes.find(({ id }) => id === this.#chosen);
  }

  /** The node on the board. */
  get shown(): SearchNode | undefined {
    return this.chosen ?? this.frame?.nodes.find(({ id }) => id === this.frame?.current);
  }

  /** The step in view, or the one that was asked for and has not come. */
  get step(): number {
    const pending = this.#search.waiting || this.#owed !== undefined || this.fault;
    const aim = this.#aim;
    return pending && typeof aim === 'number' && aim < Infinity ? aim : (this.frame?.step ?? 0);
  }

  /** The step that a press counts from, so that quick presses add up. */
  get #base(): number {
    return this.journey || this.playing ? (this.frame?.step ?? 0) : this.step;
  }

  choose(id: number | undefined): void {
    this.pause();
    this.#chosen = id === this.frame?.current ? undefined : id;
    this.#onChange();
  }

  goTo(aim: Aim): void {
    this.#stopPlaying();
    this.#chosen = undefined;
    this.#order(aim);
  }

  stepBy(steps: number): void {
    this.goTo(Math.max(0, this.#base + steps));
  }

  nextRound(): void {
    this.goTo({ roundAfter: this.#base });
  }

  play(): void {
    if (this.ended) this.goTo(0);
    this.playing = true;
    this.#chosen = undefined;
    this.#startClock();
    this.#onChange();
  }

  /** Also cancels a long search, wherever it has got to. */
  pause(): void {
    this.#stopPlaying();
    if (this.journey || (this.#search.waiting && this.#aim === Infinity)) this.#order('halt');
    this.#onChange();
  }

  setSpeed(speed: number): void {
    const { playing } = this;
    if (playing) this.pause();
    this.speed = speed;
    if (playing) this.play();
    this.#onChange();
  }

  retry(): void {
    this.#order(this.#aim === 'halt' ? (this.frame?.step ?? 0) : this.#aim);
  }

  /** A view out of sight does no work, and takes it up again when it returns. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    cancelAnimationFrame(this.#tick);
    if (held && this.#search.waiting) {
      this.#owed = this.#aim;
      this.#search.aim('halt');
    } else if (held && this.#memory > MOST_IDLE_BYTES) {
      this.#search.close();
    } else if (!held) {
      if (this.#owed !== undefined) this.#order(this.#owed);
      if (this.playing) this.#startClock();
    }
  }

  /** Frees the search's memory. The view keeps its step, and can go on from it. */
  close(): void {
    this.hold(true);
    this.#search.close();
  }

  #order(aim: Aim): void {
    this.#aim = aim;
    this.#owed = this.#held ? aim : undefined;
    this.fault = undefined;
    if (!this.#held) this.#search.aim(aim);
    this.#onChange();
  }

  #receive({ frame, progress, arrived }: Report): void {
    this.#memory = progress.memory;
    if (this.#held) return;
    this.journey = arrived ? undefined : progress;
    // The way back to a forgotten step leads through the start, which is not worth showing.
    const passing =
      (!arrived || this.#aim === 'halt') && (frame?.step ?? 0) < (this.frame?.step ?? 0);
    if (frame && !passing) this.frame = frame;
    if (this.ended && arrived) this.#stopPlaying();
    this.#onChange();
  }

  #stopPlaying(): void {
    this.playing = false;
    cancelAnimationFrame(this.#tick);
  }

  /** Steps fall due by the clock. Those that the worker is too slow for are not saved up. */
  #startClock(): void {
    let due = 1;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      due = Math.min(due + (this.speed * (now - before + 1e-6)) / 1000, 1 + this.speed / 10);
      before = now;
      if (due >= 1 && !this.#search.waiting) {
        this.#order((this.frame?.step ?? 0) + Math.floor(due));
        due = due % 1 || 0;
      }
      this.#tick = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.#tick);
    if (!this.#held) this.#tick = requestAnimationFrame(tick);
  }
}
