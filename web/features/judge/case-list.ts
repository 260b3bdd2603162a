import { html, nothing } from 'lit';
import type { JudgeCase } from '../../../wasm/types.ts';
import { BACK, FORWARD, iconButton } from '../../board/icons.ts';
import type { Scene } from '../../board/scene.ts';
import { formatLink } from '../../state/link.ts';
import { type Difference, MISTAKES, type Mistake } from './compare-output.ts';
import { judgeWords } from './words.ts';

const PAGE_SIZE = 10;
const LONGEST_LINE = 120;

interface Answers {
  cases: JudgeCase[];
  expected: string[];
  limit: number;
}

type Filter = 'differing' | Mistake | 'all';

/** Shows the spaces and line breaks that a reader could not otherwise see. */
const revealSpaces = (line: string) => line.replaceAll('\n', '↵').replace(/\s/g, '␣');

/** The cases, a page at a time. Those that differ come smallest first. */
export class CaseList {
  readonly #answers: Answers;
  /** By case, with gaps where the answer is right. */
  readonly #differences: Difference[] = [];
  readonly #lists: Map<Filter, number[]>;
  #filter: Filter;
  #first = 0;

  constructor(answers: Answers, differences: Difference[] = []) {
    const distance = ({ index }: Difference) => answers.cases[index]?.distance ?? 0;
    const sorted = differences.toSorted((a, b) => distance(a) - distance(b));
    const indices = (list: Difference[]) => list.map(({ index }) => index);
    this.#answers = answers;
    for (const difference of differences) this.#differences[difference.index] = difference;
    this.#lists = new Map<Filter, number[]>([
      ['differing', indices(sorted)],
      ...MISTAKES.map((kind): [Filter, number[]] => [
        kind,
        indices(sorted.filter(({ mistake }) => mistake === kind)),
      ]),
      ['all', [...answers.cases.keys()]],
    ]);
    this.#filter = differences.length > 0 ? 'differing' : 'all';
  }

  #turn({ store }: Scene, filter: Filter, first: number) {
    return () => {
      [this.#filter, this.#first] = [filter, first];
      store.redraw();
    };
  }

  view(scene: Scene) {
    const words = judgeWords(scene.language);
    const [filter, first] = [this.#filter, this.#first];
    const list = this.#lists.get(filter) ?? [];
    const end = Math.min(first + PAGE_SIZE, list.length);
    const filters = [...this.#lists].filter(
      ([, cases]) => cases.length > 0 && this.#differences.length > 0,
    );
    return html`<div class="actions">
        ${filters.map(
          ([
            name,
            { length },
          ]) => html`<button aria-pressed=${name === filter} @click=${this.#turn(scene, name, 0)}>
            ${words.filters[name]} · ${length.toLocaleString(scene.language)}</button>`,
        )}
      </div>
      <ol class="cases sheet" aria-label=${words.filters[filter]}>${list.slice(first, end).map((index) => this.#caseView(scene, index))}</ol>
      ${
        list.length > PAGE_SIZE
          ? html`<div class="actions pager">
              ${iconButton(BACK, words.earlierCases, this.#turn(scene, filter, first - PAGE_SIZE), first > 0)}
              <span aria-live="polite">${words.caseRange(first + 1, end, list.length)}</span>
              ${iconButton(FORWARD, words.laterCases, this.#turn(scene, filter, end), end < list.length)}
            </div>`
          : nothing
      }`;
  }

  #caseView({ state, language }: Scene, index: number) {
    const words = judgeWords(language);
    const { cases, expected, limit } = this.#answers;
    const { position, line, distance } = cases[index] as JudgeCase;
    const difference = this.#differences[index];
    const given = difference?.given.slice(0, LONGEST_LINE) ?? '';
    return html`<li>
      <knight-board bare aria-hidden="true" .position=${position}></knight-board>
      <div>
        <a href=${formatLink({ position, lang: state.settings.lang })}>${words.caseName(index + 1)}</a>
        <span class="muted">${words.caseFacts(line, distance, distance > limit)}</span>
        ${difference ? html`<b class="mistake ${difference.mistake}">${words.filters[difference.mistake]}</b>` : nothing}
        <dl>
          <dt>${words.right}</dt><dd>${expected[index]}</dd>
          ${given ? html`<dt>${words.yours}</dt><dd>${difference?.mistake === 'spacing' ? revealSpaces(given) : given}</dd>` : nothing}
        </dl>
      </div>
    </li>`;
  }
}
