import { html } from 'lit';
import { copyButton } from './copy.ts';
import type { Page } from './page.ts';

export function shareView(page: Page) {
  const { words } = page;
  const { state, position, mode } = page.board;
  const link = new URL(page.link({ position: state?.start ?? position }), location.href).href;
  return html`<div class="line" role="group" aria-labelledby="share">
    <span id="share" class="lead">${words.share}</span>
    ${copyButton(page, words.copyLink, link)}
    ${copyButton(page, words.copyPosition, mode === 'play' ? state?.position : state?.start)}
    ${copyButton(page, words.copyMoves, state?.moves.join(' '))}
  </div>`;
}
