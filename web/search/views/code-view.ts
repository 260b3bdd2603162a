import { html, nothing } from 'lit';
import type { Frame } from '../../../wasm/watch/types.ts';
import { isBound } from '../strategy.ts';
import type { Stage } from './stage.ts';

/** The name of the line that the step has just run. */
function lineOf({ puzzle }: Stage, frame: Frame): string {
  const { event, nodes, current, tree, waves } = frame;
  const atGoal = nodes.some(({ id, position }) => id === current && position === puzzle.goal);
  const found = waves?.sides.length === 2 ? waves.meeting !== undefined : atGoal;
  if (found && event !== 'cut') return 'goal';
  return event === 'iteration' && tree?.iterations.length === 1 ? 'start' : event;
}

/** The pseudocode, with the current line lit. */
export function codeView(stage: Stage, frame: Frame | undefined) {
  const { words, choice } = stage;
  const { ida, bfs, bidirectional } = words.code;
  const waves = choice === 'bfs' ? bfs : { ...bfs, ...bidirectional };
  const lit = frame && lineOf(stage, frame);
  return html`<ol class="code" aria-label=${words.codeLabel}>
    ${Object.entries(isBound(choice) ? ida : waves).map(
      ([name, line]) => html`<li aria-current=${name === lit ? 'step' : nothing}>${line}</li>`,
    )}
  </ol>`;
}
