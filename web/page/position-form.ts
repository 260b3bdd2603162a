import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { isPassing } from '../game/game.ts';
import { MAX_SIDE } from '../game/position.ts';
import type { Page } from './page.ts';

type Field = 'position' | 'goal';

/** The fields for a position and its goal. What was typed stays, whether it reads or not. */
export class PositionForm {
  readonly #page: Page;
  readonly #text = { position: '', goal: '' };
  #visit = 0;
  #hasGoal = false;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Brings out the goal's field, which is otherwise there only for a puzzle that has one. */
  async askForGoal(): Promise<void> {
    this.#hasGoal = true;
    this.#page.update();
    await Promise.resolve();
    document.getElementById('goal')?.focus();
  }

  view() {
    const { words, visit, board } = this.#page;
    if (visit !== this.#visit) {
      this.#visit = visit;
      Object.assign(this.#text, { position: board.position, goal: board.goal ?? '' });
      this.#hasGoal = Boolean(board.goal);
    }
    return html`<form class="position" @submit=${this.#submit}>
      ${this.#fieldView('position')}
      <button class="primary">${board.mode === 'play' ? words.load : words.solve}</button>
      ${this.#hasGoal ? this.#fieldView('goal') : nothing}
      <p id="notation" class="muted">${words.notation}</p>
    </form>`;
  }

  #fieldView(field: Field) {
    const { words, error } = this.#page;
    const text = this.#text[field];
    const aboutText = error && !isPassing(error) && !error.params.name;
    const onInput = (event: InputEvent) => {
      this.#text[field] = (event.target as HTMLTextAreaElement).value;
      if (event.inputType === 'insertFromPaste') this.#submit(event);
      else this.#page.update();
    };
    // Rows may be typed on lines of their own, so Enter submits only what is written with slashes.
    const onKey = (event: KeyboardEvent) => {
      const finished =
        event.ctrlKey || event.metaKey || (this.#text[field].includes('/') && !event.shiftKey);
      if (event.key === 'Enter' && finished && !event.isComposing) this.#submit(event);
    };
    return html`<label for=${field}>${words.fields[field]}</label>
      <textarea id=${field} rows=${Math.min(text.split('\n').length, MAX_SIDE + 1)} wrap="off"
        spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="notation"
        aria-invalid=${Boolean(aboutText && (error.source ?? 'position') === field)}
        .value=${live(text)} @input=${onInput} @keydown=${onKey}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>`;
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    const { position, goal } = this.#text;
    this.#page.show({ position, goal: goal.trim() ? goal : undefined });
  };
}
