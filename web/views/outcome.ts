import { html, nothing } from 'lit';
import type { Progress } from '../../wasm/types.ts';
import { isPassing } from '../game/game.ts';
import { reasonOf } from '../i18n/sentence.ts';
import type { Scene } from './scene.ts';

/** A headline, and the sentences under it. */
export type Outcome = [headline: string, ...notes: (string | undefined)[]];

export const statusView = ([headline, ...notes]: Outcome) =>
  html`<div role="status"><p class="headline">${headline}</p> <p class="muted">${notes.join(' ')}</p></div>`;

/** What the solver has said so far. */
export function searchOutcome({ game, words, say }: Scene): Outcome {
  const { result, error, search, cancelled, setup } = game;
  if (error) return [isPassing(error) ? words.failed : words.refused];
  if (!result) return [cancelled ? words.cancelled : words.searching];

  const { status, moves, lowerBound } = result;
  const reason = say(reasonOf(result));
  if (status === 'unsolvable') return [words.unsolvable, words.because(reason)];
  if (status === 'beyond-limit') {
    return [words.beyond(setup.settings.maxMoves ?? lowerBound - 1), words.noneShorter(lowerBound)];
  }
  if (status === 'undecided') {
    return [
      moves ? words.moves(moves.length) : words.undecided,
      words.noneShorter(lowerBound),
      search.running ? words.searching : words.because(reason),
    ];
  }
  return [words.moves(lowerBound), lowerBound ? words.shortest : words.atGoal];
}

/** In `solve` mode the headline counts the author's moves, if there are any. */
export function solveOutcome(scene: Scene): Outcome {
  const { game, words } = scene;
  const { line, result, puzzle } = game;
  if (!puzzle?.moves.length || game.error) return searchOutcome(scene);
  return [
    words.moves(line.moves.length),
    line.at(Infinity).position === puzzle.goal ? words.given : words.givenUnfinished,
    result?.status === 'solved' ? words.best(result.lowerBound) : '',
  ];
}

export function progressView(progress: Progress | undefined, { words }: Pick<Scene, 'words'>) {
  const { phase = 'search', nodes = 0, lowerBound = 0, fraction } = progress ?? {};
  return html`${phase === 'table' ? words.building : words.progress(nodes, lowerBound)}
    <progress aria-label=${words.searching} value=${fraction ?? nothing}></progress>`;
}

/** The cost of the answer, or the search's progress, with the one thing that can be done about it. */
export function factsView(scene: Scene) {
  const { game, words } = scene;
  const { result, search, cancelled, error, setup } = game;
  const facts = (text: unknown, label?: string, press?: () => void) =>
    html`<p class="facts muted">${text}</p>${label ? html`<button @click=${press}>${label}</button>` : nothing}`;

  // A quick search ends before its first report, and so shows nothing.
  if (search.progress && search.running) {
    return facts(progressView(search.progress, scene), words.cancel, () => game.cancel());
  }
  if (error) return facts('');
  if (!result) return facts('', cancelled ? words.retry : '', () => game.retry());
  if (result.status === 'undecided') {
    return facts('', search.running ? '' : words.keepSearching, () => game.keepSearching());
  }
  if (setup.mode === 'play') return facts(game.play.hinting ? words.hintKey : '');
  return facts(words.cost(result.nodes, search.milliseconds, words.algorithms[result.algorithm]));
}
