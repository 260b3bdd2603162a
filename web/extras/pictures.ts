import { html } from 'lit';
import type { Page } from '../page/page.ts';
import { Choices, type Panel } from '../pictures/panel/choices.ts';
import { previewsView } from '../pictures/panel/previews.ts';
import { snippetListView } from '../pictures/panel/snippet-list.ts';
import { panelStyles } from '../pictures/panel/styles.ts';
import { Saver } from '../pictures/saver.ts';
import { pictureWords } from '../pictures/words.ts';

document.adoptedStyleSheets = [...document.adoptedStyleSheets, panelStyles.styleSheet ?? []].flat();

const choices = new Choices();
let saver: Saver | undefined;

/** The content of the page's Embed panel: pictures of its board, and snippets that show it. */
export function embedView(page: Page) {
  const { state } = page.board;
  if (!state) return html`<p class="muted">${page.words.needsPosition}</p>`;

  saver ??= new Saver(page.update);
  const words = pictureWords(page.language);
  const panel: Panel = {
    page,
    state,
    choices,
    title: choices.title.trim() || page.words.title,
    choose(changes) {
      Object.assign(choices, changes);
      page.update();
    },
  };
  return html`<div class="embed stack">
    <h2>${words.picturesTitle}</h2>
    ${previewsView(panel, saver)}
    <h2>${words.snippetsTitle}</h2>
    ${snippetListView(panel)}
  </div>`;
}
