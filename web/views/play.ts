import { html } from 'lit';
import { endsOf } from '../game/position.ts';
import { reasonOf } from '../i18n/sentence.ts';
import type { Marks } from './board-marks.ts';
import { FIRST, iconButton, REDO, UNDO } from './icons.ts';
import { type Outcome, progressView, searchOutcome } from './outcome.ts';
import type { Scene } from './scene.ts';

/** The hinted moves, nearest to the goal first. A move with no known distance comes last. */
function rankedHints({ game: { play } }: Scene) {
  const { moves = [], distance = 0, status } = play.hints.value ?? {};
  return moves
    .map((hint) => ({
      ...hint,
      best: hint.distance === distance - 1,
      score: String(hint.distance ?? (status === 'unsolvable' ? '∞' : '?')),
    }))
    .sort((a, b) => (a.distance ?? 999) - (b.distance ?? 999));
}

export function playOutcome(scene: Scene): Outcome {
  const { game, words, say } = scene;
  const { play, line, result } = game;
  const best = result?.status === 'solved' ? result.lowerBound : undefined;
  if (game.error || !game.puzzle) return searchOutcome(scene);
  if (play.won) {
    const verdict = best === undefined ? '' : line.step === best ? words.optimal : words.best(best);
    return [words.won(line.step), verdict];
  }

  const help = play.finish.value ?? play.hints.value;
  const [headline, ...notes] = searchOutcome(scene);
  const standing =
    best === undefined
      ? [result ? words.because(headline) : headline, ...notes]
      : [words.best(best)];
  const left = play.hints.value?.distance;
  if (left !== undefined) standing.push(words.left(left));
  else if (help?.status === 'undecided')
    return [words.made(line.step), words.noHint(say(reasonOf(help)))];
  else if (play.refused) standing.push(words.cannotMove);
  else if (line.step === 0 && best !== undefined) standing.push(words.howToPlay);
  return [words.made(line.step), ...standing];
}

/** Rings on the knights that can move, dots where the selected one can land, and the hints. */
export function playMarks(scene: Scene): Marks {
  const { game, words } = scene;
  const { choices, selected } = game.play;
  const marks: Marks = {};
  if (game.playback.playing) return marks;
  for (const [from, to] of choices.map(endsOf)) {
    marks[from] =
      from === selected
        ? { shape: 'selected', says: words.selected }
        : { shape: 'ring', says: words.canMove };
    if (from === selected) marks[to] = { shape: 'dot', says: words.canLand };
  }
  for (const { move, score, best } of rankedHints(scene)) {
    const [from, to] = endsOf(move);
    const mark = marks[from === selected ? to : from];
    if (!mark || mark.badge) continue;
    Object.assign(mark, {
      badge: score,
      best,
      says: `${mark.says}, ${words.hintAfter(score, best)}`,
    });
  }
  return marks;
}

export function hintListView(scene: Scene) {
  const { game, words } = scene;
  return html`<ol class="moves hints" aria-label=${words.hint}>
    ${rankedHints(scene).map(
      ({
        move,
        score,
        best,
      }) => html`<li><button aria-label="${move}, ${words.hintAfter(score, best)}"
        @click=${() => game.play.move(move)}>${move} <b>${best ? '★' : ''}${score}</b></button></li>`,
    )}
  </ol>`;
}

/** The progress of a hint or of "solve from here", once it has taken long enough to report. */
export function helpProgressView(scene: Scene) {
  const { play } = scene.game;
  const task = [play.finish, play.hints].find(({ running, progress }) => running && progress);
  return (
    task &&
    html`<p class="facts muted">${progressView(task.progress, scene)}</p>
      <button @click=${() => (task === play.hints ? play.toggleHints() : task.reset())}>${scene.words.cancel}</button>`
  );
}

export function playControlsView({ game, words }: Scene) {
  const { play, playback, line, puzzle, result } = game;
  const canFinish = Boolean(puzzle) && !play.won && result?.status !== 'unsolvable';
  return html`<div class="controls">
    <div class="row">
      ${iconButton(FIRST, words.restart, () => playback.seek(0), line.step > 0)}
      ${iconButton(UNDO, words.undo, () => playback.seek(line.step - 1), line.step > 0)}
      ${iconButton(REDO, words.redo, () => playback.seek(line.step + 1), Boolean(line.nextMove))}
    </div>
    <div class="row">
      <button aria-pressed=${play.hinting} @click=${() => play.toggleHints()}>${words.hint}</button>
      <button aria-disabled=${!canFinish}
        @click=${() => (playback.playing ? playback.pause() : canFinish && play.solveFromHere())}
      >${playback.playing ? words.pause : words.solveFromHere}</button>
    </div>
  </div>`;
}
