/** What the search has cost so far: IDA*'s iterations, or a breadth-first search's queue. */
import { html, nothing, svg } from 'lit';
import type { Frame, Tree, Waves } from '../../../wasm/watch/types.ts';
import type { Viewing } from '../viewing.ts';
import { numberOf, sideOf } from '../wave-layout.ts';
import type { Stage } from './stage.ts';

/** A bar that fills `share` of its track, over one tick for each of `ticks` equal parts. */
export function barView(share: number, ticks = 0) {
  const tick = (index: number) => `${(100 * (index + 1)) / ticks}%`;
  return html`<svg class="bar" aria-hidden="true">
    ${Array.from({ length: ticks }, (_, index) => svg`<line x1=${tick(index)} x2=${tick(index)} y2="100%"></line>`)}
    <rect width="${100 * Math.min(1, share)}%" height="100%" rx="2"></rect>
  </svg>`;
}

function iterationsView({ words }: Stage, viewing: Viewing, { iterations, leastCut }: Tree) {
  const most = Math.max(10, ...iterations.map(({ nodes }) => nodes));
  return html`<p class="caption">${words.iterations}</p>
    <div class="scroll"><ol class="rounds">
      ${iterations.map(
        ({
          limit,
          nodes,
          firstStep,
        }) => html`<li><button title=${words.revisit} @click=${() => viewing.goTo(firstStep)}>
          <span>${words.limit} ${limit}</span> ${barView(Math.max(0.005, nodes / most))} <span>${words.figure(nodes)}</span>
        </button></li>`,
      )}
    </ol></div>
    <p class="muted">${leastCut === undefined || viewing.ended ? nothing : words.nextLimit(leastCut)}</p>`;
}

function queueView({ words, scene }: Stage, viewing: Viewing, frame: Frame, { sides }: Waves) {
  const growing = frame.current % 2;
  const { taken = 0, seen = 0 } = sides[growing] ?? {};
  // The frame holds the front of the queue, and perhaps some positions further back.
  const front = frame.nodes
    .filter((node) => sideOf(node) === growing && numberOf(node) >= taken)
    .filter((node, place) => numberOf(node) === taken + place)
    .slice(0, 6);
  const dropped = sides
    .flatMap(({ layers }) => layers)
    .reduce((sum, layer) => sum + layer.dropped, 0);

  return html`<p class="caption">${words.queueTitle(seen - taken, growing === 1)}</p>
    <ol class="queue">
      ${front.map(
        (
          { id, position },
          place,
        ) => html`<li><button aria-label=${words.inQueue(place + 1)} @click=${() => viewing.choose(id)}>
          <knight-board bare aria-hidden="true" .duration=${0} .position=${position} .language=${scene.language}></knight-board>
        </button></li>`,
      )}
    </ol>
    <p class="caption">${words.dropped(dropped, frame.generated)}</p>
    ${barView(dropped / (frame.generated || 1), 1)}`;
}

export const totalsView = (stage: Stage, viewing: Viewing, frame: Frame | undefined) =>
  html`<div class="totals">
    ${frame?.tree ? iterationsView(stage, viewing, frame.tree) : nothing}
    ${frame?.waves ? queueView(stage, viewing, frame, frame.waves) : nothing}
  </div>`;
