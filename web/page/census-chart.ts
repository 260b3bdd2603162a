import { html, nothing, svg } from 'lit';
import type { panels as english } from '../i18n/languages/en/page.ts';

const [TOP, BASE] = [26, 150];

/** One bar for each distance. Widths are percentages, so the text keeps its size on a phone. */
export function censusChart(
  layers: number[],
  marked: number | undefined,
  words: Pick<typeof english, 'layer' | 'thisPosition'>,
) {
  const slot = 100 / layers.length;
  const tallest = Math.max(...layers);
  const topOf = (count: number) => BASE - Math.max(1.5, ((BASE - TOP) * count) / tallest);
  const middle = (distance: number) => `${(distance + 0.5) * slot}%`;
  const tick = layers.length > 12 ? 5 : 1;

  const bars = layers.map(
    (count, distance) => svg`
      <rect class=${distance === marked ? 'marked' : ''} x="${(distance + 0.1) * slot}%" width="${0.8 * slot}%"
        y=${topOf(count)} height=${BASE - topOf(count)} rx="1.5"><title>${words.layer(distance, count)}</title></rect>
      ${distance % tick ? nothing : svg`<text x=${middle(distance)} y=${BASE + 17}>${distance}</text>`}`,
  );
  const marker = (distance: number, count: number) => {
    const side = ['start', 'middle', 'end'][Math.floor((3 * distance) / layers.length)];
    return svg`<line x1=${middle(distance)} x2=${middle(distance)} y1="18" y2=${topOf(count)}></line>
      <text class="marker ${side}" x=${middle(distance)} y="12">${words.thisPosition(distance)}</text>`;
  };
  const count = layers[marked ?? -1];
  const label = layers.map((each, distance) => words.layer(distance, each)).join('; ');
  return html`<svg class="census" height=${BASE + 22} role="img" aria-label=${label}>
    ${bars}${marked !== undefined && count ? marker(marked, count) : nothing}
  </svg>`;
}
