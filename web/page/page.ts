import translations from 'translations:page';
import type { Message, SolveResult } from '../../wasm/types.ts';
import type { BoardState } from '../element/events.ts';
import { LANGUAGES } from '../i18n/element-words.ts';
import { chooseLanguage, section } from '../i18n/language.ts';
import type english from '../i18n/languages/en/page.ts';
import { sentence } from '../i18n/sentence.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';
import { prefersStillness } from '../views/jump.ts';
import {
  type Address,
  BOARD_KEYS,
  formatAddress,
  parseAddress,
  readHash,
  writeAddress,
} from './address.ts';
import { prefer, wantedLanguages } from './preferences.ts';

export const pageWords = section<typeof english>(translations);

/** Keeps the address and the board in step. Every part of the page is a view of this. */
export class Page {
  readonly board = document.createElement('knight-puzzle');
  address: Address = {};
  language = 'en';
  /** Counts the times that the board was set up anew, so that views can drop what they held. */
  visit = 0;
  result: SolveResult | undefined;
  error: PuzzleError | undefined;

  readonly #draw: () => void;
  #unknown: string | undefined;
  #drawing = false;

  constructor(draw: () => void) {
    this.#draw = draw;
    const { board } = this;
    board.editable = true;
    board.addEventListener('knight-ready', ({ detail }) => this.#useCanonical(detail));
    board.addEventListener('knight-move', () => this.#recordStep());
    board.addEventListener('knight-edit', ({ detail }) => this.show(detail));
    board.addEventListener('knight-configure', ({ detail }) => this.go(detail));
    board.addEventListener('knight-solved', ({ detail }) => {
      this.result = detail;
      this.update();
    });
    board.addEventListener('knight-error', ({ detail }) => {
      this.error = detail;
      this.update();
    });
    addEventListener('hashchange', () => this.open());
  }

  get words() {
    return pageWords(this.language);
  }

  get addressFault(): string | undefined {
    return this.#unknown && this.words.unknownPart(this.#unknown);
  }

  /** Draws the page again, once for any number of changes. */
  readonly update = (): void => {
    if (this.#drawing) return;
    this.#drawing = true;
    queueMicrotask(() => {
      this.#drawing = false;
      this.#draw();
    });
  };

  readonly say = (message: Message | undefined): string =>
    sentence(message, this.language, this.update);

  /** Shows what the browser's address says. */
  open(): void {
    const { address, unknown } = parseAddress(readHash(), LANGUAGES);
    this.#load(address, false);
    this.#unknown = unknown;
  }

  /** A link to this state with `changes` made. */
  link(changes: Address): string {
    return formatAddress({ ...this.address, ...changes });
  }

  /** Goes to another state, as a new entry in the history. */
  go(changes: Address, autoplay = false): void {
    // A setting that was refused would spoil every puzzle after it.
    const refused = BOARD_KEYS.find((key) => key === this.error?.params.name);
    const address = { ...this.address, ...(refused && { [refused]: undefined }), ...changes };
    writeAddress(address, 'pushState');
    this.#load(address, autoplay && !prefersStillness());
  }

  /** Opens another puzzle in the same mode. A solution starts to play as soon as it is found. */
  show(puzzle: Pick<Address, 'position' | 'goal'>): void {
    this.go({ goal: undefined, ...puzzle, moves: undefined, step: undefined }, true);
  }

  /** Notes a change that the screen already shows. */
  record(changes: Address): void {
    this.address = { ...this.address, ...changes };
    writeAddress(this.address, 'replaceState');
    this.update();
  }

  setLanguage(language: string): void {
    prefer('language', language);
    this.board.lang = this.language = language;
    this.record({ lang: language });
  }

  #load(address: Address, autoplay: boolean): void {
    const { board } = this;
    this.address = address;
    this.result = this.error = this.#unknown = undefined;
    this.visit++;
    board.lang = this.language = chooseLanguage(LANGUAGES, wantedLanguages(address.lang));
    board.autoplay = autoplay;
    for (const key of BOARD_KEYS) {
      if (address[key] === undefined) board.removeAttribute(key);
      else board.setAttribute(key, address[key]);
    }
    // Setting the position, even to the same text, starts the board afresh.
    board.setAttribute('position', board.position);
    // Asking keeps the search going when the board is scrolled away. The board shows any failure.
    if (!address.view && ['solve', 'play'].includes(board.mode)) board.solve().catch(() => {});
    this.update();
  }

  #useCanonical({ start, goal }: BoardState): void {
    const { address } = this;
    if (this.#unknown) this.update();
    else this.record({ position: address.position && start, goal: address.goal && goal });
  }

  #recordStep(): void {
    const { state, mode } = this.board;
    if (!state) return;
    const { start, moves, step } = state;
    const played = mode === 'play';
    this.record({
      position: start,
      moves: played ? moves.join(',') : this.address.moves,
      step: step === (played ? moves.length : 0) ? undefined : String(step),
    });
  }
}
