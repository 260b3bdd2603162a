/** An exercise: a game whose help `controls` keeps out of sight, and whose moves are an answer. */
import translations from 'translations:challenge';
import { copyButton } from '../../board/export.ts';
import type { Feature, Scene } from '../../board/scene.ts';
import { section } from '../../i18n/language.ts';
import type english from '../../i18n/languages/en/challenge.ts';
import { lineOf } from '../../state/state.ts';
import { isOwnLine } from './game.ts';
import { gameView } from './play.ts';

const challengeWords = section<typeof english>(translations);

function view(scene: Scene) {
  const { state, words, language } = scene;
  // What the solver played is nobody's answer.
  const answer = isOwnLine(state) ? lineOf(state).made.join(' ') : undefined;
  return gameView(scene, copyButton(words, challengeWords(language).copyAnswer, answer));
}

export default { view } satisfies Feature;
