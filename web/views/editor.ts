import translations from 'translations:editor';
import { html, LitElement, nothing } from 'lit';
import type { EditDetail } from '../element/events.ts';
import { countOf, type Draft, type GoalRule, goalToState, type Side } from '../game/draft.ts';
import {
  BLACK,
  type Cell,
  cellAt,
  EMPTY,
  HOLE,
  MAX_SIDE,
  sizeOf,
  WHITE,
} from '../game/position.ts';
import { section } from '../i18n/language.ts';
import type english from '../i18n/languages/en/editor.ts';
import type { BoardInput } from './board.ts';
import { editorStyles } from './editor-styles.ts';
import { knight } from './knight.ts';
import { controlStyles, knightStyles } from './theme.ts';

const editorWords = section<typeof english>(translations);

/** With no brush chosen, each click on a square turns it into the next of these. */
const NEXT: Record<Cell, Cell> = { [WHITE]: BLACK, [BLACK]: EMPTY, [EMPTY]: WHITE, [HOLE]: EMPTY };
const KEYS: Record<string, Cell> = {
  0: WHITE,
  w: WHITE,
  1: BLACK,
  b: BLACK,
  '*': EMPTY,
  '.': EMPTY,
  e: EMPTY,
  delete: EMPTY,
  x: HOLE,
};
const BRUSHES: Cell[] = [WHITE, BLACK, EMPTY, HOLE];

const chosen = (event: Event) => (event.target as HTMLSelectElement).value;

/** `<knight-editor>` draws a puzzle: its size, holes, start and goal. */
export class KnightEditor extends LitElement {
  static override styles = [controlStyles, knightStyles, editorStyles];
  static override properties = { language: {} };

  declare language: string;
  declare begin: () => Draft;
  declare close: (drawn?: EditDetail) => void;

  #draft!: Draft;
  #side: Side = 'start';
  #brush: Cell | undefined;

  get #words() {
    return editorWords(this.language);
  }

  /** Wraps a change, so that the editor is drawn again after it. */
  #act<Arguments extends unknown[]>(change: (...given: Arguments) => unknown) {
    return (...given: Arguments) => {
      change(...given);
      this.requestUpdate();
    };
  }

  readonly #input: BoardInput = {
    everywhere: true,
    pick: this.#act((square: string) => {
      const cell = cellAt(this.#draft[this.#side], square);
      // A brush takes back its own stroke.
      const painted = this.#brush === cell ? EMPTY : this.#brush;
      this.#draft.paint(this.#side, square, painted ?? NEXT[cell]);
    }),
    drop: this.#act((from: string, to: string) => this.#draft.exchange(this.#side, from, to)),
    type: (square, key) => {
      const cell = KEYS[key.toLowerCase()];
      if (cell) this.#draft.paint(this.#side, square, cell);
      this.requestUpdate();
      return cell !== undefined;
    },
  };

  override willUpdate(): void {
    this.#draft ??= this.begin();
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  override render() {
    const [draft, words] = [this.#draft, this.#words];
    const { columns, rows } = sizeOf(draft.start);
    const done = () =>
      draft.complete &&
      this.close({ position: draft.start, goal: goalToState(draft.start, draft.goal) });

    return html`<div class="editor" @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.close()}>
      <div class="sides">${this.#sideButton('start')}${this.#sideButton('goal')}</div>
      <div class="frame">
        <knight-board explorable .position=${draft[this.#side]} .label=${words.sides[this.#side]}
          .input=${this.#input} .duration=${0} .language=${this.language}></knight-board>
      </div>
      <div class="tools">
        <div class="brushes" role="group" aria-label=${words.brush}>${BRUSHES.map((cell) => this.#brushButton(cell))}</div>
        <p class="verdict ${draft.complete ? '' : 'wanting'}" role="status">${this.#verdict()}</p>
        <p class="muted">${this.#brush ? words.brushHelp : words.help}</p>
        <div class="fields">
          ${this.#sizeField(words.columns, columns, (size) => draft.resize(size, rows))}
          ${this.#sizeField(words.rows, rows, (size) => draft.resize(columns, size))}
          <label class="muted">${words.goalRule}
            <select @change=${this.#act((event: Event) => (draft.rule = chosen(event) as GoalRule))}>
              ${(['standard', 'swapped', 'drawn'] as const).map(
                (rule) => html`<option value=${rule} ?disabled=${!draft.rules.includes(rule)}
                  .selected=${rule === draft.rule}>${words.rules[rule]}</option>`,
              )}
            </select>
          </label>
        </div>
        <div class="actions">
          <button @click=${this.#act(() => draft.clear(this.#side))}>${words.clear}</button>
          <button @click=${() => this.close()}>${words.cancel}</button>
          <button class="primary" aria-disabled=${!draft.complete} @click=${done}>${words.done}</button>
        </div>
      </div>
    </div>`;
  }

  /** What is missing or spare, colour by colour. */
  #verdict(): string {
    const [draft, words] = [this.#draft, this.#words];
    if (draft.complete) return words.complete;
    const faults = ([WHITE, BLACK] as const).flatMap((cell) => {
      const short = draft.wanted(this.#side, cell) - countOf(draft[this.#side], cell);
      if (short === 0) return [];
      return short > 0 ? words.missing(short, cell === WHITE) : words.spare(-short, cell === WHITE);
    });
    return faults.join(' ') || words.noSquares;
  }

  #sideButton(side: Side) {
    return html`<button aria-pressed=${side === this.#side} @click=${this.#act(() => (this.#side = side))}>
      <knight-board bare aria-hidden="true" .duration=${0} .position=${this.#draft[side]}></knight-board>
      ${this.#words.sides[side]}
    </button>`;
  }

  #brushButton(cell: Cell) {
    const isKnight = cell === WHITE || cell === BLACK;
    const count = countOf(this.#draft[this.#side], cell);
    const toggle = () => (this.#brush = cell === this.#brush ? undefined : cell);
    return html`<button aria-pressed=${cell === this.#brush} @click=${this.#act(toggle)}>
      <svg viewBox="0 0 100 100" class=${cell === HOLE ? 'hole' : ''} aria-hidden="true">
        <rect x="3" y="3" width="94" height="94" rx="14"></rect>${isKnight ? knight(cell === WHITE) : nothing}
      </svg>
      ${this.#words.brushes[cell]}
      <span>${count}${isKnight ? ` / ${this.#draft.wanted(this.#side, cell)}` : ''}</span>
    </button>`;
  }

  #sizeField(label: string, size: number, resize: (size: number) => void) {
    const sizes = Array.from({ length: MAX_SIDE }, (_, index) => index + 1);
    return html`<label class="muted">${label}
      <select @change=${this.#act((event: Event) => resize(Number(chosen(event))))}>
        ${sizes.map((each) => html`<option .selected=${each === size}>${each}</option>`)}
      </select>
    </label>`;
  }
}
