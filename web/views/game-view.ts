import { html, nothing } from 'lit';
import type { Message } from '../../wasm/types.ts';
import { isPassing } from '../game/game.ts';
import { cellAt, endsOf, isCanonical } from '../game/position.ts';
import type { PuzzleError } from '../solver/puzzle-error.ts';
import type { BoardInput } from './board.ts';
import type { Marks } from './board-marks.ts';
import { icon, PENCIL } from './icons.ts';
import { JUMP_SHARE } from './jump.ts';
import { moveListView } from './move-list.ts';
import { factsView, solveOutcome, statusView } from './outcome.ts';
import {
  helpProgressView,
  hintListView,
  playControlsView,
  playMarks,
  playOutcome,
} from './play.ts';
import type { Scene } from './scene.ts';
import { transportView } from './transport.ts';

/** Stands in for a position that has not been read. */
const BLANK = '*****/*****/*****/*****/*****';

export interface Extras {
  highlight: string[];
  /** Opens the editor, on a board that has one. */
  edit: (() => void) | undefined;
  /** Why the editor did not open. */
  trouble: Message | undefined;
}

export function boardView(scene: Scene, highlight: string[]) {
  const { game, words, language } = scene;
  const { line, playback, play, error } = game;
  const { mode } = game.setup;
  const marks: Marks = {};
  if (line.lastMove) for (const square of endsOf(line.lastMove)) marks[square] = { shape: 'last' };
  for (const square of highlight) marks[square] = { shape: 'selected', says: words.highlighted };
  const input: BoardInput = {
    pick: (square) => play.pick(square),
    drop: (from, to) => play.move(`${from}-${to}`),
  };
  const interactive = mode === 'play' && !error;

  return html`<div class="frame">
    <knight-board .position=${line.position || BLANK} .language=${language}
      .marks=${interactive ? { ...marks, ...playMarks(scene) } : marks}
      .arrow=${mode === 'solve' && !playback.playing ? line.nextMove : undefined}
      .input=${interactive ? input : undefined}
      .duration=${playback.interval * JUMP_SHARE}
      .explorable=${mode !== 'diagram' && !error}
      .cheer=${interactive && play.won && line.step > 0}
    ></knight-board>
    ${error ? faultView(scene, error, () => game.retry()) : nothing}
  </div>`;
}

/** An error, in the place of the board that it spoils, with any reading that may have led to it. */
const faultView = ({ words, say }: Scene, error: PuzzleError, retry: () => void) =>
  html`<div class="fault">
    <p role="alert">${say(error)}${error.warnings?.map((warning) => html` <small>${say(warning)}</small>`)}</p>
    ${isPassing(error) ? html`<button @click=${retry}>${words.retry}</button>` : nothing}
  </div>`;

function spokenMove({ game: { line }, words }: Scene): string {
  if (!line.lastMove) return line.moves.length > 0 ? words.atStart : '';
  const [from, to] = endsOf(line.lastMove);
  return words.spokenMove(line.step, words.cells[cellAt(line.position, to)], from, to);
}

export const spokenMoveView = (scene: Scene) =>
  html`<p class="spoken" aria-live="polite">${spokenMove(scene)}</p>`;

export const goalView = ({ game, words, language }: Scene) =>
  html`<div class="goal">
    <knight-board bare .duration=${0} .position=${game.puzzle?.goal ?? BLANK} .label=${words.goal}
      .language=${language}></knight-board>
    <span class="muted" aria-hidden="true">${words.goal}</span>
  </div>`;

export const warningsView = ({ game, say }: Scene, trouble: Message | undefined) =>
  html`${game.puzzle?.warnings?.map((warning) => html`<p class="warning" role="note">${say(warning)}</p>`)}
    ${trouble ? html`<p class="warning" role="alert">${say(trouble)}</p>` : nothing}`;

export const editButton = ({ words }: Scene, edit: Extras['edit']) =>
  edit
    ? html`<button class="edit" @click=${edit}>${icon(PENCIL)}<span>${words.edit}</span></button>`
    : nothing;

/** Takes the place of the whole game when a setting is bad. */
export const refusalView = (words: Scene['words'], text: string) =>
  html`<div class="card">${statusView([words.refused])}<p class="warning" role="alert">${text}</p></div>`;

/** Holds the place of the search view while its file is on the way. */
export const waitingView = (scene: Scene, error: PuzzleError | undefined, retry: () => void) =>
  html`<div class="card waiting">${error ? faultView(scene, error, retry) : nothing}</div>`;

/** A still board. It keeps to a square unless its shape is plain from the text, so nothing shifts. */
export const diagramView = (scene: Scene, { highlight, edit, trouble }: Extras) =>
  html`<div class="diagram ${isCanonical(scene.game.setup.position) ? 'fitted' : ''}">
    ${boardView(scene, highlight)}${editButton(scene, edit)}${warningsView(scene, trouble)}
  </div>`;

/** The board with its goal, outcome, moves and controls, in `solve` or `play` mode. */
export function gameView(scene: Scene, { highlight, edit, trouble }: Extras) {
  const { game } = scene;
  const { play } = game;
  const playing = game.setup.mode === 'play';
  const hinting = play.hinting && !play.won && !game.playback.playing;

  return html`<div class="card"><div class="game">
    <div class="head">
      ${statusView(playing ? playOutcome(scene) : solveOutcome(scene))}
      ${goalView(scene)}
    </div>
    ${boardView(scene, highlight)}
    ${playing ? playControlsView(scene) : transportView(scene)}
    ${hinting ? hintListView(scene) : moveListView(scene)}
    <div class="foot">
      ${helpProgressView(scene) ?? factsView(scene)}
      ${editButton(scene, edit)}
    </div>
    </div>
    ${warningsView(scene, trouble)}
    ${spokenMoveView(scene)}
  </div>`;
}
