import { html, nothing } from 'lit';
import type { SolveResult } from '../../../wasm/types.ts';
import { type Outcome, statusView } from '../../views/outcome.ts';
import type { Size } from '../chart.ts';
import { isBound } from '../strategy.ts';
import type { Viewing } from '../viewing.ts';
import { chartView, legendView } from './chart-view.ts';
import { codeView } from './code-view.ts';
import { controlsView } from './controls.ts';
import { mistakeView } from './mistake-view.ts';
import { describeNode, describeStep, outcomeOf } from './narration.ts';
import { nodeView } from './node-view.ts';
import type { Stage } from './stage.ts';
import { totalsView } from './totals-view.ts';

/** A screen reader keeps up with this many steps a second. */
const SPOKEN_SPEED = 0.5;

function headline(stage: Stage, { frame, fault, subject }: Viewing): Outcome {
  const { words, scene, maxMoves } = stage;
  if (fault) return [scene.words.failed];
  const title = words.titles[subject.strategy];
  return (
    (frame && outcomeOf(stage, frame)) ?? [
      title,
      maxMoves === undefined ? '' : words.allowed(maxMoves),
    ]
  );
}

function sentence(stage: Stage, { frame, chosen, journey }: Viewing): string {
  if (journey?.phase === 'table') return stage.scene.words.building;
  if (!frame) return '';
  if (journey && journey.nodes < frame.generated) return stage.words.replaying(journey.nodes);
  return chosen ? describeNode(stage, frame, chosen) : describeStep(stage, frame);
}

/** Keeps a line from breaking at a move's hyphen. */
const withWholeMoves = (text: string) =>
  text
    .split(/([a-h]\d-[a-h]\d)/)
    .map((part, index) => (index % 2 ? html`<span class="move">${part}</span>` : part));

/** One search, step by step. `truth` is the solver's answer, to set against a mistaken one. */
export function watchView(stage: Stage, viewing: Viewing, size?: Size, truth?: SolveResult) {
  const { frame, playing, journey, speed, chosen } = viewing;
  // A chosen node is spoken as the chart's own selection.
  const quiet = chosen || journey || (playing && speed > SPOKEN_SPEED);

  return html`<div class="watch">
    <div class="title">
      ${statusView(headline(stage, viewing))}
      <p class="tallies muted">${frame ? stage.words.tallies(frame.step, frame.generated) : nothing}</p>
    </div>
    ${nodeView(stage, viewing)}
    <div class="plot">
      <div class="chart">${frame?.nodes.length && size ? chartView(stage, viewing, frame, size) : nothing}</div>
      ${legendView(stage, isBound(stage.choice))}
    </div>
    ${controlsView(stage, viewing)}
    <div class="words">
      <p class="sentence" aria-live=${quiet ? 'off' : 'polite'}><span>${withWholeMoves(sentence(stage, viewing))}</span></p>
      ${stage.choice === 'count-empty' ? mistakeView(stage, frame?.claim, truth) : nothing}
    </div>
    ${totalsView(stage, viewing, frame)}
    ${codeView(stage, frame)}
  </div>`;
}
