import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { attributesFor, type Bound, type Choice, hasPatterns, isBound } from '../strategy.ts';
import type { Stage } from './stage.ts';

const BOUNDS = ['misplaced', 'pattern', 'matching', 'no-bound'] as const;

/** Which search to watch, with which bound, and the switch for the mistake. */
export function chooserView(stage: Stage) {
  const { words, choice, puzzle } = stage;
  const choose = (next: Choice) => next === choice || stage.configure(attributesFor(next));
  const ida = isBound(choice);
  const tab = (label: string, next: Choice) =>
    html`<button aria-pressed=${next === choice} @click=${() => choose(next)}>${label}</button>`;
  const bound = choice === 'count-empty' ? 'misplaced' : choice;
  const bounds = BOUNDS.filter(
    (each) => each !== 'pattern' || each === bound || hasPatterns(puzzle.start),
  );

  const idaOptions = html`
    <select aria-label=${words.bound} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value as Bound)}>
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
