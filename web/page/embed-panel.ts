import { html, nothing } from 'lit';
import { Extra } from '../element/extra.ts';
import { elementWords } from '../i18n/element-words.ts';
import type { Page } from './page.ts';
import { panel } from './panel.ts';

/** Gives the view of the Embed panel, whose content is fetched when it is first opened. */
export function embedPanelOf(page: Page) {
  const content = new Extra(() => import('../extras/pictures.ts'), page.update);

  const view = () => {
    if (content.module) return content.module.embedView(page);
    if (content.error) {
      return html`<p class="notice" role="alert">${page.say(content.error)}</p>
        <p><button @click=${() => content.load()}>${elementWords(page.language).retry}</button></p>`;
    }
    content.load();
    return nothing;
  };
  return () => panel(page, 'embed', page.words.embed, view);
}
