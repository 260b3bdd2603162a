/** The modes that only show: a solution to step through, and a still diagram. */
import { html } from 'lit';
import { boardView, cardView, editButton, warningsView } from '../../board/card.ts';
import { factsView, solutionOutcome } from '../../board/outcome.ts';
import type { Feature } from '../../board/scene.ts';
import { moveListView, transportView } from '../../board/transport.ts';
import { isCanonical } from '../../state/position.ts';
import { puzzleOf } from '../../state/state.ts';

export const solution: Feature = {
  view: (scene) =>
    cardView(scene, {
      outcome: solutionOutcome(scene),
      body: [transportView(scene), moveListView(scene)],
      foot: factsView(scene),
    }),
};

export const diagram: Feature = {
  // It keeps to a square unless its shape is plain from the text, so that nothing shifts.
  view: (scene) =>
    html`<div class="diagram ${isCanonical(puzzleOf(scene.state).position) ? 'fitted' : ''}">
      ${boardView(scene)}${editButton(scene)}${warningsView(scene)}
    </div>`,
};
