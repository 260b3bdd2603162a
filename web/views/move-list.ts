import { html } from 'lit';
import type { Scene } from './scene.ts';

/** The line's moves. It is one tab stop, and the arrow keys walk along it. */
export function moveListView({ game: { playback }, words }: Scene) {
  const { moves, step } = playback.line;
  const walk = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    playback.seek(playback.line.step + way);
    (event.currentTarget as Element).querySelectorAll('button')[playback.line.step - 1]?.focus();
  };
  return html`<ol class="moves" aria-label=${words.moveList} @keydown=${walk}>
    ${moves.map(
      (move, index) => html`<li><button aria-current=${index + 1 === step ? 'step' : 'false'}
        tabindex=${index + 1 === (step || 1) ? 0 : -1}
        @click=${() => playback.seek(index + 1)}><small>${index + 1}</small> ${move}</button></li>`,
    )}
  </ol>`;
}

/** Centres the current move in its list. `scrollIntoView` would scroll the host page too. */
export function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector('.moves');
  const move = list?.querySelector<HTMLElement>('[tabindex="0"]');
  if (!list || !move) return;
  list.scrollTo(
    move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2,
    move.offsetTop - (list.clientHeight - move.offsetHeight) / 2,
  );
}
