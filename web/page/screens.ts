import { html, nothing } from 'lit';
import { CensusPanel } from './census-panel.ts';
import { embedPanelOf } from './embed-panel.ts';
import { galleryView } from './gallery.ts';
import { graphScreen } from './graph-screen.ts';
import { JudgeScreen } from './judge/screen.ts';
import { NewPuzzle } from './new-puzzle.ts';
import { optionsPanel } from './options-panel.ts';
import type { Page } from './page.ts';
import { PositionForm } from './position-form.ts';
import { shareView } from './share.ts';

/** Puts the page's parts together, and gives the view of whichever screen the address names. */
export function screensOf(page: Page) {
  const form = new PositionForm(page);
  const newPuzzle = new NewPuzzle(page);
  const census = new CensusPanel(page);
  const embedPanel = embedPanelOf(page);
  const judge = new JudgeScreen(page);

  const screens = {
    graph: () => graphScreen(page),
    classics: () => galleryView(page),
    judge: () => judge.view(),
  };

  // The board stays in the document, hidden, so that a look at another screen loses nothing.
  return () => {
    const { view } = page.address;
    return html`
      ${page.addressFault ? html`<p class="notice" role="alert">${page.addressFault}</p>` : nothing}
      ${view ? screens[view]() : nothing}
      <div class="stack" ?hidden=${Boolean(view)}>
        ${form.view()}
        ${page.board}
        <div class="sheet">${newPuzzle.view()}${shareView(page)}</div>
        <div class="sheet">${census.view()}${optionsPanel(page, form)}${embedPanel()}</div>
      </div>`;
  };
}
