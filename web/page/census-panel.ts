import { html, nothing } from 'lit';
import { progressView } from '../board/outcome.ts';
import type { Feature, Scene } from '../board/scene.ts';
import { reasonOf } from '../i18n/sentence.ts';
import { Call } from '../state/call.ts';
import { readPuzzleOf, solveOf } from '../state/state.ts';
import type { Effect, Store } from '../state/store.ts';
import { censusChart } from './census-chart.ts';
import { panelWords } from './panel-words.ts';
import { opened } from './panels.ts';

/** Rounded down, with more digits near either end, so that it never claims 0% or 100% falsely. */
function percentage(part: number, whole: number): string {
  const nearestEnd = (100 * Math.min(part, whole - part)) / whole;
  const digits = part === 0 ? 0 : Math.max(0, Math.ceil(-Math.log10(nearestEnd)));
  const percent = Math.floor((100 * part * 10 ** digits) / whole) / 10 ** digits;
  return percent.toLocaleString('en', { maximumFractionDigits: digits });
}

/** Counts for the puzzle in view while the panel is open, and stops when nobody is looking. */
class Counting implements Effect {
  readonly census: Call<'census'>;
  readonly analysis: Call<'analyze'>;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.census = new Call('census', store.redraw);
    this.analysis = new Call('analyze', store.redraw);
  }

  follow(): void {
    const { state } = this.#store;
    const puzzle = opened.of(state).census && !state.view ? readPuzzleOf(state) : undefined;
    const { position: _, ...board } = puzzle ?? {};
    this.census.follow(puzzle && board);
    this.analysis.follow(puzzle);
  }
}

/** Where this puzzle stands among all the positions of its board. */
function view(scene: Scene) {
  const { say, state, store } = scene;
  const words = panelWords(scene.language);
  const counting = store.effect(Counting);
  const { result } = solveOf(state);
  const { value: census, running, progress, error } = counting.census;
  if (error) return html`<p class="notice" role="alert">${say(error)}</p>`;
  if (running) return html`<p class="muted">${progressView(scene, progress)}</p>`;
  if (!census) return nothing;

  const { layers, positions } = census;
  const {
    solutions,
    status,
    distance = result?.status === 'solved' ? result.lowerBound : undefined,
  } = counting.analysis.value ?? {};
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

export default { view } satisfies Feature;
