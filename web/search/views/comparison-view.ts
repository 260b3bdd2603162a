import { html, nothing } from 'lit';
import { goalView } from '../../views/game-view.ts';
import { statusView } from '../../views/outcome.ts';
import type { Comparison, Entry } from '../comparison.ts';
import { outcomeOf } from './narration.ts';
import type { Stage } from './stage.ts';
import { barView } from './totals-view.ts';

/** Each scale is fixed, so that bars only grow: the power of ten where it begins, and its length. */
const SCALES = { nodes: [0, 9], memory: [1, 8], time: [-1, 6] } as const;

function stateOf(stage: Stage, { state, report }: Entry): string {
  const { words } = stage.scene;
  if (state === 'waiting') return stage.words.waiting;
  if (state === 'cancelled') return words.cancelled;
  const outcome = report && outcomeOf(stage, report);
  if (!outcome) return report?.progress.phase === 'table' ? words.building : words.searching;
  const [headline, reason] = outcome;
  return report.result?.status === 'undecided' ? `${headline} · ${reason}` : headline;
}

function entryView(stage: Stage, entry: Entry) {
  const { words } = stage;
  const { progress, milliseconds } = entry.report ?? {};
  const measure = (
    name: keyof typeof SCALES,
    value: number | undefined,
    text: (value: number) => string,
  ) => {
    const [least, decades] = SCALES[name];
    const share = value === undefined ? 0 : Math.max(0.01, (Math.log10(value) - least) / decades);
    return html`<div><dt>${words.measures[name]}</dt>
      <dd>${barView(share, decades)}<span>${value === undefined ? '–' : text(value)}</span></dd></div>`;
  };
  return html`<li class=${entry.state}>
    <p><b>${words.titles[entry.strategy]}</b> <span class="muted">${stateOf(stage, entry)}</span></p>
    <dl>
      ${measure('nodes', progress?.phase === 'search' ? progress.nodes : undefined, words.figure)}
      ${measure('memory', progress?.memory, words.bytes)}
      ${measure('time', milliseconds, words.time)}
    </dl>
  </li>`;
}

/** Four searches of one puzzle, side by side on log scales. */
export function comparisonView(stage: Stage, comparison: Comparison) {
  const { words, scene, puzzle } = stage;
  const { entries, running } = comparison;
  const reports = entries.flatMap(({ report }) => report ?? []);
  const decided = reports.find(({ result }) => result && result.status !== 'undecided');
  const outcome = decided && outcomeOf(stage, decided);
  const idle = entries.some(({ state }) => state === 'cancelled')
    ? scene.words.cancelled
    : scene.words.undecided;

  return html`<div class="comparison">
    <div class="lead">
      <knight-board bare .duration=${0} .position=${puzzle.start} .language=${scene.language}></knight-board>
      ${statusView(running ? [words.comparing, words.titles[running.strategy]] : (outcome ?? [idle]))}
      ${goalView(scene)}
    </div>
    <ol class="entries">${entries.map((entry) => entryView(stage, entry))}</ol>
    <div class="foot">
      <p class="facts muted">${words.compareNote}</p>
      ${running ? html`<button @click=${() => comparison.skip()}>${words.skip}</button>` : nothing}
      <button @click=${() => (running ? comparison.cancel() : comparison.retry())}>${running ? scene.words.cancel : words.again}</button>
    </div>
  </div>`;
}
