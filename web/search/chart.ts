/** What a layout makes of a frame, in pixels, for views/chart-view.ts to draw. */
import type { SearchNode } from '../../wasm/watch/types.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Spot {
  node: SearchNode;
  x: number;
  y: number;
  radius: number;
  look: 'kept' | 'cut' | 'queued';
  /** Written inside it, if there is room. */
  label?: number;
  /** The nodes under it that are not drawn. */
  folded?: number;
}

/** A layer with too many positions to draw one by one. */
export interface Band {
  x: number;
  y: number;
  width: number;
  /** The share of it that has left the queue. */
  taken: number;
}

export interface Row {
  y: number;
  depth: number;
  count?: number;
}

export interface Chart {
  rowHeight: number;
  rows: Row[];
  bands: Band[];
  /** Parents come before their children. */
  spots: Spot[];
}

/** The ids on the way from the root to each of `ends`. */
export function pathsTo(nodes: SearchNode[], ends: (number | undefined)[]): Set<number> {
  const parents = new Map(nodes.map(({ id, parent }) => [id, parent]));
  const path = new Set<number>();
  for (const end of ends) for (let id = end; id !== undefined; id = parents.get(id)) path.add(id);
  return path;
}
