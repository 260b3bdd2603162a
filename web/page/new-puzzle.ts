import { html, nothing } from 'lit';
import { goalToState } from '../game/draft.ts';
import { type Cell, HOLE, mapCells, STANDARD_GOAL, squaresOf } from '../game/position.ts';
import { SAMPLE } from '../game/setup.ts';
import { Task } from '../game/task.ts';
import { elementWords } from '../i18n/element-words.ts';
import { progressView } from '../views/outcome.ts';
import type { Page } from './page.ts';

const EXAMPLES = {
  first: SAMPLE,
  second: '01011/110*1/01110/01010/00100',
  hardest: '00100/*0001/11100/11010/11101',
};
const HARDEST = 39;

const randomBelow = (limit: number) => Math.floor(Math.random() * limit);

function shuffled(position: string): string {
  const cells = squaresOf(position).flatMap(({ cell }) => (cell === HOLE ? [] : cell));
  return mapCells(position, ({ cell }) =>
    cell === HOLE ? cell : (cells.splice(randomBelow(cells.length), 1)[0] as Cell),
  );
}

/** Examples, a shuffle, and a puzzle of a chosen difficulty. The last two keep the board and goal. */
export class NewPuzzle {
  readonly #page: Page;
  readonly #generation: Task<'generate'>;
  #moves = 12;
  #visit = 0;

  constructor(page: Page) {
    this.#page = page;
    this.#generation = new Task('generate', page.update);
  }

  get #goal(): string {
    return this.#page.board.state?.goal ?? STANDARD_GOAL;
  }

  #show(position: string): void {
    this.#page.show({ position, goal: goalToState(position, this.#goal) });
  }

  async #generate(): Promise<void> {
    const request = { moves: this.#moves, goal: this.#goal, seed: randomBelow(2 ** 31) };
    const position = (await this.#generation.start(request))?.positions[0];
    if (!position) return;
    this.#show(position);
    this.#page.board.scrollIntoView({ block: 'nearest' });
  }

  view() {
    const page = this.#page;
    const { words } = page;
    const generation = this.#generation;
    if (page.visit !== this.#visit) generation.reset();
    this.#visit = page.visit;
    const press = (choose: () => void) => () => {
      choose();
      page.board.scrollIntoView({ block: 'nearest' });
    };
    const slide = (event: Event) => {
      this.#moves = Number((event.target as HTMLInputElement).value);
      page.update();
    };

    return html`<div class="line" role="group" aria-labelledby="examples">
        <span id="examples" class="lead">${words.examples}</span>
        ${(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map(
          (name) =>
            html`<button @click=${press(() => page.show({ position: EXAMPLES[name] }))}>${words.exampleNames[name]}</button>`,
        )}
        <button @click=${press(() => this.#show(shuffled(this.#goal)))}>${words.shuffle}</button>
      </div>
      <div class="line">
        <label for="difficulty" class="lead">${words.difficulty}</label>
        <input id="difficulty" type="range" min="1" max=${HARDEST} .value=${String(this.#moves)} @input=${slide}>
        <b class="figure" aria-hidden="true">${this.#moves}</b>
        ${
          generation.progress && generation.running
            ? html`<button @click=${() => generation.reset()}>${elementWords(page.language).cancel}</button>
                <p class="muted wide">${progressView(generation.progress, { words: elementWords(page.language) })}</p>`
            : html`<button @click=${() => this.#generate()}>${words.newPuzzle}</button>`
        }
        ${generation.error ? html`<p class="notice wide" role="alert">${page.say(generation.error)}</p>` : nothing}
      </div>`;
  }
}
