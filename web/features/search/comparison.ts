import { html, nothing } from 'lit';
import type { Message } from '../../../wasm/types.ts';
import type { Subject } from '../../../wasm/watch/types.ts';
import { goalView } from '../../board/card.ts';
import { statusView } from '../../board/outcome.ts';
import { RemoteSearch, type Report } from '../../solver/remote-search.ts';
import { branchingFactor } from './branching.ts';
import type { Choice } from './choice.ts';
import { outcomeOf } from './narration.ts';
import { barView, parityNoteView } from './readouts.ts';
import { type Stage, titleOf } from './stage.ts';

/** Some seconds of work. A node costs far more with the matching bound, or with a formula. */
const nodeBudget = ({ heuristic, formula }: Subject) =>
  heuristic === 'matching' || formula ? 5e7 : 5e8;

/** Past this in any one search, a comparison that is out of sight stops getting ready for print. */
const MOST_IDLE_NODES = 500_000;

/** One of the searches to compare, and its request. */
export interface Contestant {
  choice: Choice;
  subject: Subject;
}

interface Entry extends Contestant {
  state: 'waiting' | 'running' | 'ended' | 'cancelled';
  report?: Report | undefined;
}

/** One puzzle under several searches. They have no observer and run one by one, so the times are fair. */
export class Comparison {
  entries: Entry[] = [];
  fault: Message | undefined;

  readonly #contestants: Contestant[];
  readonly #onChange: () => void;
  #search: RemoteSearch | undefined;
  #held = true;

  constructor(contestants: Contestant[], onChange: () => void) {
    this.#contestants = contestants;
    this.#onChange = onChange;
    this.retry();
  }

  get running(): Entry | undefined {
    return this.entries.find(({ state }) => state === 'running');
  }

  /** Whether a search is under way that may yet end soon. */
  get working(): boolean {
    const { phase, nodes = 0 } = this.running?.report?.progress ?? {};
    const isLong = phase === 'search' && nodes > MOST_IDLE_NODES;
    return !this.#held && this.running !== undefined && !isLong;
  }

  /** Runs them all from the start. */
  retry(): void {
    this.entries = this.#contestants.map((contestant) => ({ ...contestant, state: 'waiting' }));
    this.fault = undefined;
    this.#next();
  }

  /** Gives up on the search under way, and goes on to the next. */
  skip(): void {
    if (this.running) this.running.state = 'cancelled';
    this.#next();
  }

  cancel(): void {
    for (const entry of this.entries) if (entry.state !== 'ended') entry.state = 'cancelled';
    this.#next();
  }

  hold(held: boolean): void {
    if (held !== this.#held) this.#search?.aim(held ? 'halt' : Infinity);
    this.#held = held;
  }

  close(): void {
    this.#held = true;
    this.#search?.close();
  }

  #next(): void {
    this.#search?.close();
    const entry = this.entries.find(({ state }) => state === 'waiting');
    this.#search = entry && this.#start(entry);
    if (!this.#held) this.#search?.aim(Infinity);
    this.#onChange();
  }

  #start(entry: Entry): RemoteSearch {
    entry.state = 'running';
    const subject = { ...entry.subject, unwatched: true, maxNodes: nodeBudget(entry.subject) };
    return new RemoteSearch(subject, {
      report: (report) => {
        entry.report = report;
        if (report.result) entry.state = 'ended';
        if (report.result) this.#next();
        else this.#onChange();
      },
      fault: (fault) => {
        this.fault = fault;
        this.cancel();
      },
    });
  }
}

/** Each scale is fixed, so that bars only grow: the power of ten where it begins, and its length. */
const SCALES = { nodes: [0, 9], memory: [1, 8], time: [-1, 6] } as const;

function stateOf(stage: Stage, { state, report }: Entry): string {
  const { words } = stage.scene;
  if (state === 'waiting') return stage.words.waiting;
  if (state === 'cancelled') return words.cancelled;
  const outcome = report && outcomeOf(stage, report);
  if (!outcome) return report?.progress.phase === 'table' ? words.building : words.searching;
  const [headline, reason] = outcome;
  const unproved = report.result?.status === 'undecided' || report.result?.status === 'found';
  return unproved ? `${headline} · ${reason}` : headline;
}

function entryView(stage: Stage, entry: Entry) {
  const { words } = stage;
  const { progress, milliseconds, result } = entry.report ?? {};
  const length = result?.moves?.length;
  const factor = result && length ? branchingFactor(result.nodes, length).toFixed(2) : '–';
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
    <p><b>${titleOf(words, entry.choice)}</b> <span class="muted">${stateOf(stage, entry)}</span></p>
    <dl>
      ${measure('nodes', progress?.phase === 'search' ? progress.nodes : undefined, words.figure)}
      ${measure('memory', progress?.memory, words.bytes)}
      ${measure('time', milliseconds, words.time)}
      <div class="plain"><dt>${words.measures.length}</dt><dd>${length === undefined ? '–' : words.figure(length)}</dd></div>
      <div class="plain"><dt>${words.measures.branching}</dt><dd>${factor}</dd></div>
    </dl>
  </li>`;
}

/** Searches of one puzzle, side by side on log scales. */
export function comparisonView(stage: Stage, comparison: Comparison) {
  const { words, scene, puzzle } = stage;
  const { entries, running } = comparison;
  const reports = entries.flatMap(({ report }) => report ?? []);
  const ended = reports.filter(({ result }) => result && result.status !== 'undecided');
  const decided = ended.find(({ result }) => result?.status !== 'found') ?? ended[0];
  const outcome = decided && outcomeOf(stage, decided);
  const idle = entries.some(({ state }) => state === 'cancelled')
    ? scene.words.cancelled
    : scene.words.undecided;

  return html`<div class="comparison">
    <div class="lead">
      <knight-board bare .position=${puzzle.start} .language=${scene.language}></knight-board>
      ${statusView(running ? [words.comparing, titleOf(words, running.choice)] : (outcome ?? [idle]))}
      ${goalView(scene, puzzle.goal)}
    </div>
    <ol class="entries">${entries.map((entry) => entryView(stage, entry))}</ol>
    <div class="foot">
      <p class="facts muted">${words.compareNote}</p>
      ${running ? html`<button @click=${() => comparison.skip()}>${words.skip}</button>` : nothing}
      <button @click=${() => (running ? comparison.cancel() : comparison.retry())}>${running ? scene.words.cancel : words.again}</button>
    </div>
    ${entries.some(({ choice }) => choice.estimate === 'misplaced') ? parityNoteView(stage) : nothing}
  </div>`;
}
