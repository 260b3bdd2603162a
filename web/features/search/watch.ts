/** The view of one search, step by step. */
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { SolveResult } from '../../../wasm/types.ts';
import type { Ending, Frame } from '../../../wasm/watch-types.ts';
import { STANDARD_GOAL } from '../../state/position.ts';
import type { Control } from '../../state/settings.ts';
import { hasControl } from '../../state/state.ts';
import { BACK, FIRST, FORWARD, iconButton, LAST, PAUSE, PLAY, valueIn } from '../../ui/controls.ts';
import { type Status, statusView } from '../../ui/status.ts';
import { chartView, legendView } from './chart.ts';
import type { Size } from './layout.ts';
import { describeNode, describeStep, movesText, outcomeOf } from './narration.ts';
import { misplacedMarks, nodeView, parityNoteView, totalsView } from './readouts.ts';
import { type Stage, titleOf } from './stage.ts';
import { SPEEDS, type Viewing } from './viewing.ts';

const SKIP = 'M6 6l6 6-6 6M13 6l6 6-6 6';

function controlsView({ words, scene }: Stage, viewing: Viewing) {
  const { frame, moving, ended, speed } = viewing;
  const canGoBack = Boolean(frame?.step);
  const toggle = () => (moving ? viewing.pause() : viewing.play());
  const stop = viewing.playing ? scene.words.pause : scene.words.cancel;
  const skip = frame?.frontiers
    ? words.skipLayer
    : frame?.lists
      ? words.skipExpansion
      : words.skipIteration;
  const setSpeed = (event: Event) => viewing.setSpeed(SPEEDS[Number(valueIn(event))] ?? speed);

  return html`<div class="transport">
    <div class="row">
      ${iconButton(FIRST, scene.words.first, () => viewing.goTo(0), canGoBack)}
      ${iconButton(BACK, words.back, () => viewing.stepBy(-1), canGoBack)}
      ${iconButton(moving ? PAUSE : PLAY, moving ? stop : words.run, toggle, true, 'primary')}
      ${iconButton(FORWARD, words.forward, () => viewing.stepBy(1), !ended)}
      ${iconButton(SKIP, skip, () => viewing.nextRound(), !ended)}
      ${iconButton(LAST, scene.words.last, () => viewing.goTo(Infinity), !ended)}
    </div>
    <div class="row">
      <input type="range" aria-label=${scene.words.speed} aria-valuetext=${words.speed(speed)}
        max=${SPEEDS.length - 1} .value=${String(SPEEDS.indexOf(speed))} @input=${setSpeed}>
      <span class="pace muted" aria-hidden="true">${words.speed(speed)}</span>
    </div>
  </div>`;
}

/** The name of the line that the step has just run. */
function litLineOf({ puzzle }: Stage, frame: Frame): string {
  const { event, nodes, current, tree, frontiers } = frame;
  const atGoal = nodes.some(({ id, position }) => id === current && position === puzzle.goal);
  const found = frontiers?.sides.length === 2 ? frontiers.meeting !== undefined : atGoal;
  if (found && !['cut', 'open', 'improve', 'duplicate'].includes(event)) return 'goal';
  return event === 'iteration' && tree?.iterations.length === 1 ? 'start' : event;
}

/** The pseudocode, with the current line lit. */
function codeView(stage: Stage, frame: Frame | undefined) {
  const { words, choice } = stage;
  const lit = frame && litLineOf(stage, frame);
  return html`<ol class="code" aria-label=${words.codeLabel}>
    ${Object.entries(words.code[choice.algorithm] ?? {}).map(
      ([name, line]) => html`<li aria-current=${name === lit ? 'step' : nothing}>${line}</li>`,
    )}
  </ol>`;
}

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
function mistakeView(stage: Stage, claim: Ending['claim'], truth?: SolveResult) {
  const { words, scene, puzzle, maxMoves } = stage;
  const there =
    puzzle.start === AT_THE_LIMIT.position && String(maxMoves) === AT_THE_LIMIT['max-moves'];
  const go = () => stage.configure({ ...AT_THE_LIMIT, goal: undefined, moves: undefined });

  return html`<div class="warning mistake">
    <knight-board bare .position=${OVERESTIMATED} .language=${scene.language}
      .marks=${misplacedMarks(stage, OVERESTIMATED, STANDARD_GOAL)}></knight-board>
    <div>
      <p aria-live="polite"><b>${verdict(stage, claim, truth) || (there ? words.atTheLimit : nothing)}</b></p>
      <p>${words.mistakeLead}</p>
      <button @click=${go}>${words.tryTheLimit}</button>
    </div>
  </div>`;
}

/** A screen reader keeps up with this many steps a second. */
const SPOKEN_SPEED = 0.5;

function headline(stage: Stage, { frame, fault }: Viewing): Status {
  const { words, scene, choice, maxMoves } = stage;
  if (fault) return [scene.words.failed];
  const title = titleOf(words, choice);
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

/** Sets the solver's answer beside a solution that nothing proves shortest. */
function shortestView({ words }: Stage, found?: SolveResult, truth?: SolveResult) {
  if (found?.status !== 'found' || truth?.status !== 'solved') return nothing;
  const { moves = [] } = truth;
  const spare = (found.moves?.length ?? 0) - moves.length;
  const text =
    spare > 0 ? words.shortestIs(moves.length, spare, movesText(moves)) : words.shortestToo;
  return html`<p class="shortest" aria-live="polite">${withWholeMoves(text)}</p>`;
}

/** The chart's box: its size once it is known, and the way to have it measured. */
interface Room {
  size: Size | undefined;
  measure(chart: Element | undefined): void;
}

/** One search, step by step. `truth` is the solver's answer, to set against an unproved one. */
export function watchView(
  stage: Stage,
  viewing: Viewing,
  { size, measure }: Room,
  truth?: SolveResult,
) {
  const { frame, playing, journey, speed, chosen } = viewing;
  const { estimate } = stage.choice;
  const shows = (control: Control) => hasControl(stage.scene.state, control);
  // A chosen node is spoken as the chart's own selection.
  const quiet = chosen || journey || (playing && speed > SPOKEN_SPEED);

  return html`<div class="watch">
    <div class="title">
      ${statusView(headline(stage, viewing))}
      <p class="tallies muted">${frame ? stage.words.tallies(frame.step, frame.generated) : nothing}</p>
    </div>
    ${nodeView(stage, viewing)}
    <div class="plot">
      <div class="chart" ${ref(measure)}>${frame?.nodes.length && size ? chartView(stage, viewing, frame, size) : nothing}</div>
      ${legendView(stage, frame)}
    </div>
    ${shows('transport') ? controlsView(stage, viewing) : nothing}
    <div class="words">
      <p class="sentence" aria-live=${quiet ? 'off' : 'polite'}><span>${withWholeMoves(sentence(stage, viewing))}</span></p>
      ${estimate === 'count-empty' ? mistakeView(stage, frame?.claim, truth) : shortestView(stage, frame?.result, truth)}
    </div>
    ${shows('totals') ? totalsView(stage, viewing, frame) : nothing}
    ${shows('code') ? codeView(stage, frame) : nothing}
  </div>
  ${estimate === 'misplaced' && shows('totals') ? parityNoteView(stage) : nothing}`;
}
