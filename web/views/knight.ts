import { type SVGTemplateResult, svg } from 'lit';
import { KNIGHT_BODY, KNIGHT_DETAIL } from './knight-shape.ts';

/** A knight in a box of 100 by 100. `knightStyles` colours it. */
export const knight = (white: boolean): SVGTemplateResult =>
  svg`<g class="knight ${white ? 'white' : 'black'}"><path d=${KNIGHT_BODY}></path><path class="detail" d=${KNIGHT_DETAIL}></path></g>`;
