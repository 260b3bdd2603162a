import type { Frame, SearchNode, Waves } from '../../wasm/watch/types.ts';
import { type Chart, pathsTo, type Size } from './chart.ts';

const [AXIS, COUNTS] = [28, 64];
const FEWEST_ROWS = 8;
/** A layer of this many positions fills the width, until there is a larger one. */
const FIRST_SCALE = 80;
const TIGHTEST_SLOT = 4;

export const sideOf = ({ id }: SearchNode): number => id % 2;
/** Its place in the order that its wave saw positions. */
export const numberOf = ({ id }: SearchNode): number => Math.floor(id / 2);

/** One row for each layer, as wide as the log of its size. A wave from the goal grows upward. */
export function layOutWaves(frame: Frame, waves: Waves, { width, height }: Size): Chart {
  const layers = waves.sides.flatMap((side) => side.layers);
  const met = waves.meeting !== undefined;
  const rowCount = met
    ? layers.length
    : Math.max(FEWEST_ROWS, layers.length + waves.sides.length - 1);
  const rowHeight = height / rowCount;
  const room = width - AXIS - COUNTS;
  const scale = Math.log(Math.max(FIRST_SCALE, ...layers.map(({ size }) => size)));
  const path = pathsTo(frame.nodes, [frame.current, waves.expanding, waves.meeting]);
  const chart: Chart = { rowHeight, rows: [], bands: [], spots: [] };

  waves.sides.forEach(({ layers, taken }, side) => {
    let first = 0;
    layers.forEach(({ size }, depth) => {
      const y = ((side ? rowCount - 1 - depth : depth) + 0.5) * rowHeight;
      const span = (room * Math.log(size || 1)) / scale;
      const x = AXIS + (room - span) / 2;
      const slot = size > 1 ? span / (size - 1) : Infinity;
      const known = frame.nodes.filter((node) => sideOf(node) === side && node.g === depth);
      const dotted = known.length === size && slot >= TIGHTEST_SLOT;

      chart.rows.push({ y, depth, count: size });
      const share = Math.max(0, Math.min(1, (taken - first) / size));
      if (!dotted) chart.bands.push({ x, y, width: span, taken: share });
      for (const node of dotted ? known : known.filter(({ id }) => path.has(id))) {
        const radius = Math.min(
          8,
          rowHeight * 0.3,
          path.has(node.id) ? Math.max(5, slot * 0.36) : slot * 0.36,
        );
        const along = size > 1 ? (numberOf(node) - first) * slot : 0;
        const look = numberOf(node) < taken ? 'kept' : 'queued';
        chart.spots.push({ node, x: x + along, y, radius, look });
      }
      first += size;
    });
  });
  return chart;
}
