import { nothing, svg } from 'lit';
import type { Square } from '../state/position.ts';
import { at, cornerOf } from './drawing.ts';

/** What a view wants shown on one square. */
export interface Mark {
  /** `ring` and `selected` frame the square, `dot` is a place to jump to, `last` is a tint. */
  shape?: 'ring' | 'selected' | 'dot' | 'last' | undefined;
  /** A short text in the corner. */
  badge?: string | undefined;
  best?: boolean | undefined;
  /** What a screen reader adds to the square's name. */
  says?: string | undefined;
}

export type Marks = Record<string, Mark>;

export function markView(square: Square, { shape, badge, best }: Mark) {
  const framed = shape === 'ring' || shape === 'selected';
  return svg`<g transform=${at(cornerOf(square))}>
    ${framed ? svg`<rect class="outline" x="4" y="4" width="92" height="92" rx="7"></rect>` : nothing}
    ${shape === 'dot' ? svg`<circle class="target" cx="50" cy="50" r="13"></circle>` : nothing}
    ${
      badge
        ? svg`<g class="badge ${best ? 'best' : ''}"><circle cx="79" cy="21" r="19"></circle><text x="79" y="21">${badge}</text></g>`
        : nothing
    }
  </g>`;
}

/** A curved arrow along a knight's move, drawn level and then turned into place. */
export function arrowView(from: Square, to: Square) {
  const start = cornerOf(from);
  const degrees = (Math.atan2(to.row - from.row, to.column - from.column) * 180) / Math.PI;
  const bowUpward = to.column > from.column ? 1 : -1;
  const path = 'M38-14Q125-62 212-8M203-32L212-8L186-6';
  return svg`<g transform="${at(start)} translate(50 50) rotate(${degrees}) scale(1 ${bowUpward})">
    <path class="arrow halo" d=${path}></path><path class="arrow" d=${path}></path>
  </g>`;
}
