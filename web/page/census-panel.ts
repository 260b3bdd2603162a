import { html, nothing } from 'lit';
import { Task } from '../game/task.ts';
import { elementWords } from '../i18n/element-words.ts';
import { reasonOf } from '../i18n/sentence.ts';
import { progressView } from '../views/outcome.ts';
import { censusChart } from './census-chart.ts';
import type { Page } from './page.ts';
import { isOpen, panel } from './panel.ts';

/** Rounded down, with more digits near either end, so that it never claims 0% or 100% falsely. */
function percentage(part: number, whole: number): string {
  const nearestEnd = (100 * Math.min(part, whole - part)) / whole;
  const digits = part === 0 ? 0 : Math.max(0, Math.ceil(-Math.log10(nearestEnd)));
  const percent = Math.floor((100 * part * 10 ** digits) / whole) / 10 ** digits;
  return percent.toLocaleString('en', { maximumFractionDigits: digits });
}

/** Where this puzzle stands among all the positions of its board, counted when the panel opens. */
export class CensusPanel {
  readonly #page: Page;
  readonly #census: Task<'census'>;
  readonly #analysis: Task<'analyze'>;
  #goal: string | undefined;
  #start: string | undefined;

  constructor(page: Page) {
    this.#page = page;
    this.#census = new Task('census', page.update);
    this.#analysis = new Task('analyze', page.update);
  }

  view() {
    const page = this.#page;
    this.#follow();
    return panel(page, 'census', page.words.howHard, () => this.#content());
  }

  /** Counts for the puzzle in view, and stops when nobody is looking. */
  #follow(): void {
    const { board, address } = this.#page;
    const { start, goal } = (isOpen('census') && !address.view && board.state) || {};
    if (goal !== this.#goal) {
      if (goal) this.#census.start({ goal });
      else this.#census.reset();
    }
    if (start !== this.#start || goal !== this.#goal) {
      if (start) this.#analysis.start({ position: start, goal });
      else this.#analysis.reset();
    }
    [this.#start, this.#goal] = [start, goal];
  }

  #content() {
    const { words, say, language, result } = this.#page;
    const { value: census, running, progress, error } = this.#census;
    if (error) return html`<p class="notice" role="alert">${say(error)}</p>`;
    if (running)
      return html`<p class="muted">${progressView(progress, { words: elementWords(language) })}</p>`;
    if (!census) return html`<p class="muted">${words.needsPosition}</p>`;

    const { layers, positions } = census;
    const {
      solutions,
      status,
      distance = result?.status === 'solved' ? result.lowerBound : undefined,
    } = this.#analysis.value ?? {};
    const complete = census.status === 'solved';
    const easier = layers.slice(0, distance).reduce((sum, count) => sum + count, 0);
    const rank = complete && distance ? words.harderThan(percentage(easier, positions)) : '';
    return html`<p>
        <b>${status === 'unsolvable' ? words.offChart : rank}</b>
        ${distance && solutions ? words.solutionCount(BigInt(solutions)) : nothing}
      </p>
      ${censusChart(layers, distance, words)}
      <p class="muted">${
        complete
          ? words.censusCaption(positions, layers.length - 1)
          : words.censusCut(layers.length - 1, say(reasonOf(census)))
      }</p>`;
  }
}
