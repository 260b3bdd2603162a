/** The page's Embed panel: pictures of its board, and snippets that show it. */
import { html } from 'lit';
import type { Feature, Scene } from '../../board/scene.ts';
import { embedChoices } from './choices.ts';
import type { Panel } from './panel.ts';
import { previewsView } from './previews.ts';
import { Saver } from './saver.ts';
import { snippetListView } from './snippet-list.ts';
import { panelStyles } from './styles.ts';
import { pictureWords } from './words.ts';

function view(scene: Scene) {
  const words = pictureWords(scene.language);
  const choices = embedChoices.of(scene.state);
  const panel: Panel = {
    scene,
    words,
    choices,
    title: choices.title.trim() || words.defaultTitle,
    choose: (changes) => scene.dispatch(embedChoices.set(changes)),
  };
  return html`<div class="embed stack">
    <h2>${words.picturesTitle}</h2>
    ${previewsView(panel, scene.store.effect(Saver))}
    <h2>${words.snippetsTitle}</h2>
    ${snippetListView(panel)}
  </div>`;
}

export default { view, styles: panelStyles } satisfies Feature;
