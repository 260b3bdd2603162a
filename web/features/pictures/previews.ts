import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { SolveResult } from '../../../wasm/types.ts';
import { prefersStillness } from '../../board/drawing.ts';
import { iconButton, PAUSE, PLAY } from '../../board/icons.ts';
import { show } from '../../state/actions.ts';
import { Line } from '../../state/line.ts';
import type { Mode } from '../../state/settings.ts';
import { Solver } from '../../state/solver.ts';
import {
  exportedMovesOf,
  hasGoal,
  modeOf,
  type State,
  showsOf,
  solveOf,
  startOf,
} from '../../state/state.ts';
import { figureOf, picturedOf } from './choices.ts';
import { type Figure, type Look, MOST_MOVES, positionPicture, solutionPicture } from './compose.ts';
import { checkbox, type Panel } from './panel.ts';
import type { Picture } from './picture.ts';
import { FORMATS, type Saver, type Subject } from './saver.ts';
import { toSvg } from './svg.ts';

/** The very file that is saved, but in the document: a strict policy refuses it as an image. */
function inline(picture: Picture): SVGSVGElement {
  const file = new DOMParser().parseFromString(toSvg(picture), 'image/svg+xml');
  // Its frame has the title, so that typing one need not draw the picture again.
  file.querySelector('title')?.remove();
  file.documentElement.setAttribute('aria-hidden', 'true');
  return document.adoptNode(file.documentElement) as Element as SVGSVGElement;
}

/** A preview is drawn again only when this changes. */
const keyOf = (figure: Figure, look: Look) => [JSON.stringify([figure, { ...look, title: '' }])];

let film: SVGSVGElement | undefined;

function setPlaying(playing: boolean): void {
  // A new animation has no clock to stop until it is in the document.
  queueMicrotask(() => (playing ? film?.unpauseAnimations() : film?.pauseAnimations()));
}

function card(title: string, content: unknown, actions: unknown) {
  return html`<div class="picture" role="group" aria-label=${title}>
    ${content}
    <div class="actions"><strong>${title}</strong>${actions}</div>
  </div>`;
}

function saveButtons({ words }: Panel, saver: Saver, subject: Subject, draw: () => Picture) {
  return FORMATS[subject].map((format) =>
    format === 'gif' && saver.progress !== undefined
      ? saveButton(words.cancelGif, () => saver.cancel(), saver.progress)
      : saveButton(words.save(format.toUpperCase()), () => saver.save(draw(), subject, format)),
  );
}

/** One template for saving and cancelling, so that the button keeps the focus. */
const saveButton = (label: string, press: () => void, progress?: number) =>
  html`<span class="save"><button @click=${press}>${label}</button>
    ${progress === undefined ? nothing : html`<progress aria-label="GIF" value=${progress}></progress>`}
  </span>`;

function positionCard(panel: Panel, saver: Saver, look: Look) {
  const { words, scene } = panel;
  const figure = figureOf(picturedOf(scene.state));
  const draw = () => positionPicture(figure, look);
  const preview = guard(keyOf(figure, look), () => inline(draw()));
  return card(
    words.subjects.position,
    html`<div class="preview" role="img" aria-label=${words.preview(look.title)}>${preview}</div>`,
    saveButtons(panel, saver, 'position', draw),
  );
}

/** A search that is being watched is not the one to solve with. */
const solvingModeOf = (state: State): Mode =>
  showsOf(state) === 'search' ? 'solve' : modeOf(state);

/** Stands in for an animation, and says why there is none. */
function noFilmView({ scene, words }: Panel, result: SolveResult | undefined, count: number) {
  const note = (text: string, action: unknown = nothing) =>
    html`<div class="preview"><p class="muted">${text}</p>${action}</div>`;
  if (count > MOST_MOVES) return note(words.tooLong(MOST_MOVES));
  if (result?.status === 'solved') return note(scene.words.atGoal);
  if (result) return note(words.noSolution);
  const solve = () => scene.store.effect(Solver).solve(solvingModeOf(scene.state));
  return note(words.notSolved, html`<button @click=${solve}>${words.solve}</button>`);
}

function solutionCard(panel: Panel, saver: Saver, look: Look) {
  const { scene, words, choices, choose } = panel;
  const { state } = scene;
  // With no moves on the board, it shows the solver's own answer.
  const { result } = solveOf(show(solvingModeOf(state))(state));
  const own = exportedMovesOf(state);
  const [start, moves] = [startOf(state), own.length > 0 ? own : (result?.moves ?? [])];
  if (moves.length === 0 || moves.length > MOST_MOVES) {
    return card(words.subjects.solution, noFilmView(panel, result, moves.length), nothing);
  }

  const figure = { ...figureOf(state), line: new Line(start, moves, 0) };
  const draw = () => solutionPicture(figure, look);
  const preview = guard(keyOf(figure, look), () => {
    film = inline(draw());
    return film;
  });
  const playing = choices.playing ?? !prefersStillness();
  const toggle = () => choose({ playing: !playing });
  // Making a GIF needs the same thread.
  setPlaying(playing && saver.progress === undefined);
  return card(
    words.subjects.solution,
    html`<div class="preview" role="img" aria-label=${words.preview(look.title)}>${preview}</div>
      ${playing ? iconButton(PAUSE, words.pause, toggle) : iconButton(PLAY, words.play, toggle)}`,
    saveButtons(panel, saver, 'solution', draw),
  );
}

export function previewsView(panel: Panel, saver: Saver) {
  const { scene, words, choices, title } = panel;
  const goal = hasGoal(scene.state) ? scene.state.reading?.goal : undefined;
  const look = {
    title,
    language: scene.language,
    goal: choices.goal ? goal : undefined,
    coordinates: choices.coordinates,
  };
  const { outcome } = saver;
  return html`<div class="pictures">
      ${positionCard(panel, saver, look)}${solutionCard(panel, saver, look)}
    </div>
    <div class="actions">
      ${checkbox(panel, 'goal', words.showGoal, goal !== undefined)}
      ${checkbox(panel, 'coordinates', words.showCoordinates)}
      <p class="muted" aria-live="polite">${outcome?.saved ? words.saved(outcome.file) : nothing}</p>
    </div>
    ${outcome?.saved === false ? html`<p class="notice" role="alert">${words.notSaved(outcome.file)}</p>` : nothing}`;
}
