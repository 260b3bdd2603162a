/** The modes that only show: a solution to step through, and a still diagram. */

import { html } from 'lit';
import {
  boardView,
  cardView,
  commentView,
  editButton,
  rulesView,
  warningsView,
} from '../../board/card.ts';
import { factsView, solutionOutcome } from '../../board/outcome.ts';
import { type Feature, type Late, Loader, type Scene } from '../../board/scene.ts';
import { moveListView, transportView } from '../../board/transport.ts';
import { isCanonical } from '../../state/position.ts';
import { isSmall, puzzleOf } from '../../state/state.ts';

const COUNTS: Late = () => import('./counts-note.ts');

/** Only the page says it. An embed shows what its author chose, and fetches nothing more. */
function countsNote(scene: Scene): string {
  const { store, state } = scene;
  const { feature } = store.effect(Loader).get(COUNTS, store.eager && isSmall(state));
  return store.eager && feature ? String(feature.view(scene)) : '';
}

export const solution: Feature = {
  view: (scene) =>
    cardView(scene, {
      outcome: [...solutionOutcome(scene), countsNote(scene)],
      body: [transportView(scene), moveListView(scene)],
      foot: factsView(scene),
    }),
};

export const diagram: Feature = {
  // It keeps to a square unless its shape is plain from the text, so that nothing shifts.
  view: (scene) =>
    html`<div class="diagram ${isCanonical(puzzleOf(scene.state).position) ? 'fitted' : ''}">
      ${boardView(scene)}${rulesView(scene)}${commentView(scene)}${editButton(scene)}${warningsView(scene)}
    </div>`,
};
