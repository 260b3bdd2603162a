/** The card that holds a board, and the parts of it that the modes share. */
import { html, nothing } from 'lit';
import type { BoardInput } from '../board/board.ts';
import type { Marks } from '../board/pieces.ts';
import { knight } from '../board/pieces.ts';
import type { PuzzleError } from '../solver/errors.ts';
import { openEditor, retry } from '../state/actions.ts';
import { cellAt, endsOf } from '../state/position.ts';
import { CONTROLS, wordsIn } from '../state/settings.ts';
import {
  commentsOf,
  errorOf,
  hasControl,
  isPlaying,
  isTransient,
  lineOf,
  modeOf,
  needsSolving,
  notesOf,
  rulesOf,
  showsOf,
  turnOf,
} from '../state/state.ts';
import { intervalOf, JUMP_SHARE } from '../state/store.ts';
import { icon, PENCIL } from './controls.ts';
import { retryLoading, type Scene } from './scene.ts';
import { type Status, statusView } from './status.ts';

/** Stands in for a position that has not been read. */
const BLANK = '*****/*****/*****/*****/*****';

/** What a mode adds to the board. */
export interface BoardExtras {
  marks?: Marks;
  input?: BoardInput;
  cheer?: boolean;
}

export function boardView(scene: Scene, { marks: own, input, cheer }: BoardExtras = {}) {
  const { state, words, language, dispatch } = scene;
  const [line, error, shows] = [lineOf(state), errorOf(state), showsOf(state)];
  const marks: Marks = {};
  if (line.lastMove) for (const square of endsOf(line.lastMove)) marks[square] = { shape: 'last' };
  for (const square of wordsIn(state.settings.highlight)) {
    marks[square] = { shape: 'selected', says: words.highlighted };
  }
  const { arrows, labels } = notesOf(state);
  return html`<div class="frame">
    <knight-board .position=${line.position || BLANK} .move=${line.lastMove} .language=${language}
      .marks=${{ ...marks, ...own }} .input=${error ? undefined : input} .cheer=${Boolean(cheer)}
      .arrow=${shows === 'solution' && !isPlaying(state) ? line.nextMove : undefined}
      .arrows=${arrows} .labels=${labels}
      .duration=${intervalOf(state) * JUMP_SHARE} ?explorable=${shows !== 'diagram' && !error}
    ></knight-board>
    ${error ? faultView(scene, error, () => dispatch(retry)) : nothing}
  </div>`;
}

/** An error, in the place of the board that it spoils, with any reading that may have led to it. */
export const faultView = ({ words, say }: Scene, error: PuzzleError, again: () => void) =>
  html`<div class="fault">
    <p role="alert">${say(error)}${error.warnings?.map((warning) => html` <small>${say(warning)}</small>`)}</p>
    ${isTransient(error) ? html`<button @click=${again}>${words.retry}</button>` : nothing}
  </div>`;

function spokenMove({ state, words }: Scene): string {
  const { lastMove, moves, step, position } = lineOf(state);
  if (!lastMove) return moves.length > 0 ? words.atStart : '';
  const [from, to] = endsOf(lastMove);
  return words.spokenMove(step, words.cells[cellAt(position, to)], from, to);
}

export const goalView = ({ state, words, language }: Scene, goal = state.reading?.goal) =>
  !hasControl(state, 'goal')
    ? nothing
    : html`<div class="goal">
    <knight-board bare .position=${goal ?? BLANK} .label=${words.goal} .language=${language}></knight-board>
    <span class="muted" aria-hidden="true">${words.goal}</span>
  </div>`;

/** Whose turn it is, or that runs count once. Free play needs no word. */
export function rulesView({ state, words }: Scene) {
  const turn = turnOf(state);
  const piece = html`<svg viewBox="10 5 80 90" aria-hidden="true">${knight(turn === 'white')}</svg>`;
  if (turn) return html`<p class="rules muted">${piece}${words.toMove[turn]}</p>`;
  return rulesOf(state) === 'runs'
    ? html`<p class="rules muted">${words.runsCountOnce}</p>`
    : nothing;
}

/** The comment on the step in view. Its place is kept while any step has one. */
export const commentView = ({ state }: Scene) =>
  commentsOf(state).some(Boolean)
    ? html`<p class="comment">${commentsOf(state)[lineOf(state).step]}</p>`
    : nothing;

export const warningsView = ({ state, say }: Scene) =>
  state.reading?.warnings?.map(
    (warning) => html`<p class="warning" role="note">${say(warning)}</p>`,
  );

export function editButton({ state, words, dispatch }: Scene) {
  // The editor says how many moves a puzzle needs, which a challenge must not.
  if (state.settings.editable === undefined || modeOf(state) === 'challenge') return nothing;
  const edit = () => dispatch(retryLoading, openEditor);
  return html`<button class="edit" @click=${edit}>${icon(PENCIL)}<span>${words.edit}</span></button>`;
}

/** What a mode puts in the card. */
interface Parts {
  outcome: Status;
  board?: BoardExtras;
  /** The controls and the list of moves, or what the mode has in their place. */
  body: unknown;
  foot: unknown;
}

export function cardView(scene: Scene, { outcome, board, body, foot }: Parts) {
  const { state } = scene;
  const classes = [
    needsSolving(state) && 'unanswered',
    CONTROLS.every((name) => !hasControl(state, name)) && 'alone',
    !hasControl(state, 'outcome') && 'quiet',
  ];
  return html`<div class="card ${classes.filter(Boolean).join(' ')}">
    <div class="game">
      <div class="head"><div>${statusView(outcome)}${rulesView(scene)}</div>${goalView(scene)}</div>
      ${boardView(scene, board)}
      ${body}
      <div class="foot">${foot}${editButton(scene)}</div>
    </div>
    ${commentView(scene)}${warningsView(scene)}
    <p class="spoken" aria-live="polite">${[spokenMove(scene), commentsOf(state)[lineOf(state).step]].join(' ').trim()}</p>
  </div>`;
}
