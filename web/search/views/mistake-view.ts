import { html, nothing } from 'lit';
import type { SolveResult } from '../../../wasm/types.ts';
import type { Ending } from '../../../wasm/watch/types.ts';
import { STANDARD_GOAL } from '../../game/position.ts';
import { misplacedMarks } from './node-view.ts';
import type { Stage } from './stage.ts';

/** One move from the goal, and yet two squares differ from it. */
const OVERESTIMATED = '11111/01111/00011/00001/0*000';
/** It needs exactly the 10 moves that UVa 10422 allows. At this step its solution is cut. */
const AT_THE_LIMIT = { position: '10011/11111/00011/00101/00*00', 'max-moves': '10', step: '429' };

/** Sets the mistaken search's claim against the solver's own answer. */
function verdict({ words, maxMoves }: Stage, claim: Ending['claim'], truth?: SolveResult): string {
  if (!claim || truth?.status !== 'solved') return '';
  const distance = truth.lowerBound;
  if (claim.length !== undefined)
    return claim.limit > distance ? words.tooLate(distance, claim.limit) : '';
  return distance <= (maxMoves ?? Infinity)
    ? words.wronglyRefused(distance)
    : words.rightByLuck(distance);
}

/** Why the bound is wrong, what it did here, and a way to the position where it costs most. */
export function mistakeView(stage: Stage, claim: Ending['claim'], truth?: SolveResult) {
  const { words, scene, puzzle, maxMoves } = stage;
  const there =
    puzzle.start === AT_THE_LIMIT.position && String(maxMoves) === AT_THE_LIMIT['max-moves'];
  const go = () => stage.configure({ ...AT_THE_LIMIT, goal: undefined, moves: undefined });

  return html`<div class="warning mistake">
    <knight-board bare .duration=${0} .position=${OVERESTIMATED} .language=${scene.language}
      .marks=${misplacedMarks(stage, OVERESTIMATED, STANDARD_GOAL)}></knight-board>
    <div>
      <p aria-live="polite"><b>${verdict(stage, claim, truth) || (there ? words.atTheLimit : nothing)}</b></p>
      <p>${words.mistakeLead}</p>
      <button @click=${go}>${words.tryTheLimit}</button>
    </div>
  </div>`;
}
