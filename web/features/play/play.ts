/** The view of a game. */
import { html } from 'lit';
import type { BoardInput } from '../../board/board.ts';
import { cardView } from '../../board/card.ts';
import { FIRST, iconButton, REDO, UNDO } from '../../board/icons.ts';
import type { Marks } from '../../board/marks.ts';
import {
  factsView,
  footView,
  type Outcome,
  progressView,
  searchOutcome,
} from '../../board/outcome.ts';
import type { Feature, Scene } from '../../board/scene.ts';
import { moveListView } from '../../board/transport.ts';
import { reasonOf } from '../../i18n/sentence.ts';
import { pause, seek, stepBy } from '../../state/actions.ts';
import { endsOf } from '../../state/position.ts';
import { errorOf, isPlaying, isRead, lineOf, screenOf, solveOf } from '../../state/state.ts';
import { drop, help, isWon, movesFrom, pick, Referee, toggleHints } from './game.ts';

/** The hinted moves, nearest to the goal first. A move with no known distance comes last. */
function rankedHints({ hints }: Referee) {
  const { moves = [], distance = 0, status } = hints.value ?? {};
  return moves
    .map((hint) => ({
      ...hint,
      best: hint.distance === distance - 1,
      score: String(hint.distance ?? (status === 'unsolvable' ? '∞' : '?')),
    }))
    .sort((a, b) => (a.distance ?? 999) - (b.distance ?? 999));
}

function outcomeOf(scene: Scene, { hints, finish, legal }: Referee): Outcome {
  const { state, words, say } = scene;
  const { step } = lineOf(state);
  const { result } = solveOf(state);
  const best = result?.status === 'solved' ? result.lowerBound : undefined;
  if (errorOf(state) || !isRead(state)) return searchOutcome(scene);
  if (isWon(state)) {
    const verdict = best === undefined ? '' : step === best ? words.optimal : words.best(best);
    return [words.won(step), verdict];
  }

  const advice = finish.value ?? hints.value;
  const left = hints.value?.distance;
  if (left === undefined && advice?.status === 'undecided') {
    return [words.made(step), words.noHint(say(reasonOf(advice)))];
  }
  const [headline, ...notes] = searchOutcome(scene);
  const standing =
    best === undefined
      ? [result ? words.because(headline) : headline, ...notes]
      : [words.best(best)];
  const { picked } = screenOf(state);
  if (left !== undefined) standing.push(words.left(left));
  else if (picked && legal && movesFrom(legal, picked).length === 0)
    standing.push(words.cannotMove);
  else if (step === 0 && best !== undefined) standing.push(words.howToPlay);
  return [words.made(step), ...standing];
}

/** Rings on the knights that can move, dots where the selected one can land, and the hints. */
function marksOf({ state, words }: Scene, referee: Referee): Marks {
  const { picked } = screenOf(state);
  const marks: Marks = {};
  if (isPlaying(state)) return marks;
  for (const [from, to] of referee.legal?.map(endsOf) ?? []) {
    marks[from] =
      from === picked
        ? { shape: 'selected', says: words.selected }
        : { shape: 'ring', says: words.canMove };
    if (from === picked) marks[to] = { shape: 'dot', says: words.canLand };
  }
  for (const { move, score, best } of rankedHints(referee)) {
    const [from, to] = endsOf(move);
    const mark = marks[from === picked ? to : from];
    if (!mark || mark.badge) continue;
    Object.assign(mark, {
      badge: score,
      best,
      says: `${mark.says}, ${words.hintAfter(score, best)}`,
    });
  }
  return marks;
}

function hintListView({ words }: Scene, referee: Referee) {
  const hintView = ({ move, score, best }: ReturnType<typeof rankedHints>[number]) =>
    html`<li><button aria-label="${move}, ${words.hintAfter(score, best)}"
      @click=${() => referee.gesture((legal) => drop(...endsOf(move), legal))}
    >${move} <b>${best ? '★' : ''}${score}</b></button></li>`;
  return html`<ol class="moves hints" aria-label=${words.hint}>${rankedHints(referee).map(hintView)}</ol>`;
}

/** The progress of a hint or of "solve from here", once it has taken long enough to report. */
function helpProgressView(scene: Scene, referee: Referee) {
  const { hints, finish } = referee;
  const call = [finish, hints].find(({ running, progress }) => running && progress);
  const stop = () => (call === hints ? scene.dispatch(toggleHints) : referee.solveFromHere(false));
  return call && footView(progressView(scene, call.progress), scene.words.cancel, stop);
}

function controlsView({ state, words, dispatch }: Scene, referee: Referee) {
  const { step, nextMove } = lineOf(state);
  const playing = isPlaying(state);
  const canFinish =
    isRead(state) && !isWon(state) && solveOf(state).result?.status !== 'unsolvable';
  return html`<div class="controls">
    <div class="row">
      ${iconButton(FIRST, words.restart, () => dispatch(seek(0)), step > 0)}
      ${iconButton(UNDO, words.undo, () => dispatch(stepBy(-1)), step > 0)}
      ${iconButton(REDO, words.redo, () => dispatch(stepBy(1)), Boolean(nextMove))}
    </div>
    <div class="row">
      <button aria-pressed=${help.of(state).hinting} @click=${() => dispatch(toggleHints)}>${words.hint}</button>
      <button aria-disabled=${!canFinish}
        @click=${() => (playing ? dispatch(pause) : canFinish && referee.solveFromHere())}
      >${playing ? words.pause : words.solveFromHere}</button>
    </div>
  </div>`;
}

export const game: Feature = {
  view(scene) {
    const { state, store, words } = scene;
    const referee = store.effect(Referee);
    const { hinting } = help.of(state);
    const won = isWon(state);
    const input: BoardInput = {
      pick: (square) => referee.gesture((legal) => pick(square, legal)),
      drop: (from, to) => referee.gesture((legal) => drop(from, to, legal)),
    };
    const list =
      hinting && !won && !isPlaying(state) ? hintListView(scene, referee) : moveListView(scene);
    return cardView(scene, {
      outcome: outcomeOf(scene, referee),
      board: { marks: marksOf(scene, referee), input, cheer: won && lineOf(state).step > 0 },
      body: [controlsView(scene, referee), list],
      foot: helpProgressView(scene, referee) ?? factsView(scene, hinting ? words.hintKey : ''),
    });
  },
};
