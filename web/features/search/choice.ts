/** Which search the settings ask for, and the controls that choose another. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Reading } from '../../../wasm/types.ts';
import type { Strategy, Subject } from '../../../wasm/watch/types.ts';
import { valueIn } from '../../board/dom.ts';
import type { Experiment, Settings } from '../../state/settings.ts';
import type { Puzzle } from '../../state/state.ts';
import type { Stage } from './stage.ts';

/** Half the solver's own budget: it is enough to make the point, and kinder to a phone. */
const MEGABYTES = 256;

export type Choice = Strategy | 'compare';
export type Bound = Exclude<Strategy, 'bfs' | 'bidirectional'>;

export const isBound = (choice: Choice): choice is Bound =>
  !['bfs', 'bidirectional', 'compare'].includes(choice);

/** The bound that the solver itself takes for IDA* on this board. */
export const bestBound = ({ heuristics }: Puzzle): Bound => heuristics?.[0] ?? 'misplaced';

/** A name that is none of the core's is passed on, for the core to refuse. */
export function choiceOf({ experiment, algorithm, heuristic }: Settings, puzzle: Puzzle): Choice {
  if (experiment) return experiment as Experiment;
  // The complete table is a breadth-first search of whole bitmaps, with no single nodes to watch.
  if (algorithm === 'table') return 'bfs';
  if (algorithm && algorithm !== 'auto' && algorithm !== 'ida') return algorithm as Choice;
  return (heuristic as Bound) ?? (algorithm === 'ida' ? bestBound(puzzle) : 'misplaced');
}

function settingsFor(choice: Choice): Settings {
  const none = {
    algorithm: undefined,
    heuristic: undefined,
    experiment: undefined,
    step: undefined,
  };
  switch (choice) {
    case 'bfs':
    case 'bidirectional':
      return { ...none, algorithm: choice };
    case 'no-bound':
    case 'count-empty':
    case 'compare':
      return { ...none, experiment: choice };
    default:
      return { ...none, algorithm: 'ida', heuristic: choice };
  }
}

export const subjectOf = (puzzle: Reading, strategy: Strategy, maxMoves?: number): Subject => ({
  position: puzzle.start,
  goal: puzzle.goal,
  strategy,
  maxMoves,
  maxMemory: MEGABYTES,
});

const BOUNDS = ['misplaced', 'pattern', 'matching', 'no-bound'] as const;

/** Which search to watch, with which bound, and the switch for the mistake. */
export function chooserView(stage: Stage) {
  const { words, choice, puzzle } = stage;
  const choose = (next: Choice) => next === choice || stage.configure(settingsFor(next));
  const ida = isBound(choice);
  const tab = (label: string, next: Choice) =>
    html`<button aria-pressed=${next === choice} @click=${() => choose(next)}>${label}</button>`;
  const bound = choice === 'count-empty' ? 'misplaced' : choice;
  const bounds = BOUNDS.filter(
    (each) => each === 'no-bound' || each === bound || puzzle.heuristics?.includes(each),
  );

  const idaOptions = html`
    <select aria-label=${words.bound} @change=${(event: Event) => choose(valueIn(event) as Bound)}>
      ${bounds.map((each) => html`<option value=${each} .selected=${live(each === bound)}>${words.bounds[each]}</option>`)}
    </select>
    <label><input type="checkbox" .checked=${live(choice === 'count-empty')}
      @change=${() => choose(choice === 'count-empty' ? 'misplaced' : 'count-empty')}>${words.mistake}</label>`;

  return html`<div class="chooser">
    <div class="tabs" role="group" aria-label=${words.algorithm}>
      ${tab(words.tabs.ida, ida ? choice : 'misplaced')}${tab(words.tabs.bfs, 'bfs')}
      ${tab(words.tabs.bidirectional, 'bidirectional')}${tab(words.tabs.compare, 'compare')}
    </div>
    ${ida ? idaOptions : nothing}
  </div>`;
}
