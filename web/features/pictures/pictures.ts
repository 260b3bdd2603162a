/** The page's Embed panel: pictures of its board, and snippets that show it. */
import { html } from 'lit';
import { pictureWords } from '../../i18n/page-words.ts';
import type { Feature, Scene } from '../../ui/scene.ts';
import { embedChoices } from './choices.ts';
import type { Panel } from './panel.ts';
import { previewsView } from './previews.ts';
import { snippetListView } from './snippet-list.ts';
import { panelStyles } from './styles.ts';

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
    ${previewsView(panel)}
    <h2>${words.snippetsTitle}</h2>
    ${snippetListView(panel)}
  </div>`;
}

export default { view, styles: panelStyles } satisfies Feature;
