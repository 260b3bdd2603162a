import { html, nothing } from 'lit';
import type { ComparedCase, Comparison, Mistake } from '../../../wasm/judge-types.ts';
import { judgeWords } from '../../i18n/page-words.ts';
import { formatLink } from '../../state/link.ts';
import { BACK, FORWARD, iconButton } from '../../ui/controls.ts';
import { copyButton } from '../../ui/export.ts';
import type { Scene } from '../../ui/scene.ts';
import { type Filter, judge } from './state.ts';

const PAGE_SIZE = 10;

/** `cases` are the first of `count`. */
type List = { cases: ComparedCase[]; count: number };

/** Shows the spaces and line breaks that a reader could not otherwise see. */
const revealSpaces = (line: string) => line.replaceAll('\n', '↵').replace(/\s/g, '␣');

export const differingIn = ({ mistakes }: Comparison): number =>
  Object.values<number>(mistakes ?? {}).reduce((sum, count) => sum + count, 0);

function listsOf(comparison: Comparison): Map<Filter, List> {
  const { first, differing, cases, mistakes = {} } = comparison;
  // Where the output breaks off is the place to look, however many moves that case needs.
  const leads = ({ mistake, number }: ComparedCase) =>
    mistake === 'missing' && number === comparison.case;
  const ordered = [...differing.filter(leads), ...differing.filter((each) => !leads(each))];
  const lists = new Map<Filter, List>();
  lists.set('differing', { cases: ordered, count: differingIn(comparison) });
  for (const [kind, count] of Object.entries<number>(mistakes)) {
    lists.set(kind as Mistake, { cases: ordered.filter(({ mistake }) => mistake === kind), count });
  }
  return lists.set('all', { cases: first, count: cases });
}

/** A comparison's cases, a page at a time. */
export function caseListView(scene: Scene, comparison: Comparison, limit: number) {
  const words = judgeWords(scene.language);
  const lists = listsOf(comparison);
  const opening = {
    filter: comparison.differing.length > 0 ? 'differing' : 'all',
    first: 0,
  } as const;
  const { filter, first } = judge.of(scene.state).page ?? opening;
  const turn = (filter: Filter, first: number) => () =>
    scene.dispatch(judge.set({ page: { filter, first } }));
  const { cases, count } = lists.get(filter) as List;
  if (cases.length === 0) return nothing;
  const end = Math.min(first + PAGE_SIZE, cases.length);
  const filters = [...lists].filter(([, list]) => list.count > 0);
  const filterView = ([name, list]: [Filter, List]) =>
    html`<button aria-pressed=${name === filter} @click=${turn(name, 0)}>
        ${words.filters[name]} · ${list.count.toLocaleString(scene.language)}</button>`;
  return html`${filters.length > 1 ? html`<div class="actions">${filters.map(filterView)}</div>` : nothing}
      <ol class="cases sheet" aria-label=${words.filters[filter]}>${cases.slice(first, end).map((each) => caseView(scene, each, limit))}</ol>
      ${
        cases.length > PAGE_SIZE
          ? html`<div class="actions pager">
              ${iconButton(BACK, words.earlierCases, turn(filter, first - PAGE_SIZE), first > 0)}
              <span aria-live="polite">${words.caseRange(first + 1, end, count)}</span>
              ${iconButton(FORWARD, words.laterCases, turn(filter, end), end < cases.length)}
            </div>`
          : nothing
      }
      ${end === cases.length && end < count ? html`<p class="muted">${words.notListed(count - end)}</p>` : nothing}`;
}

function caseView(scene: Scene, compared: ComparedCase, limit: number) {
  const words = judgeWords(scene.language);
  const { number, position, line, distance, input, expected, mistake, got } = compared;
  return html`<li>
    <knight-board bare aria-hidden="true" .position=${position}></knight-board>
    <div>
      <a href=${formatLink({ position, lang: scene.state.settings.lang })}>${words.caseName(number)}</a>
      <span class="muted">${words.caseFacts(line, distance, distance > limit)}</span>
      ${mistake ? html`<b class="mistake ${mistake}">${words.filters[mistake]}</b>` : nothing}
      <dl>
        <dt>${words.right}</dt><dd>${expected}</dd>
        ${got ? html`<dt>${words.yours}</dt><dd>${mistake === 'spacing' ? revealSpaces(got) : got}</dd>` : nothing}
      </dl>
    </div>
    ${copyButton(scene.words, words.copyCase, input)}
  </li>`;
}
