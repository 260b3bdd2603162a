import { html, type SVGTemplateResult, svg } from 'lit';
import { KNIGHT_BODY, KNIGHT_DETAIL } from './drawing.ts';

/** Path data for `icon`, stroked in a box of 24 by 24. */
export const FIRST = 'M7 6v12M17 6l-6 6 6 6';
export const BACK = 'M15 6l-6 6 6 6';
export const FORWARD = 'M9 6l6 6-6 6';
export const LAST = 'M17 6v12M7 6l6 6-6 6';
export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M7 6v12h2V6zM15 6v12h2V6z';
export const UNDO = 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-2';
export const REDO = 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h2';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';

export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** It is never `disabled`, which would drop the keyboard's focus at the end of a line. */
export const iconButton = (
  path: string,
  label: string,
  press: () => void,
  usable = true,
  kind = '',
) =>
  html`<button class="tool ${kind}" title=${label} aria-label=${label} aria-disabled=${!usable}
    @click=${() => usable && press()}>${icon(path)}</button>`;

/** A knight in a box of 100 by 100. `knightStyles` colours it. */
export const knight = (white: boolean): SVGTemplateResult =>
  svg`<g class="knight ${white ? 'white' : 'black'}"><path d=${KNIGHT_BODY}></path><path class="detail" d=${KNIGHT_DETAIL}></path></g>`;
