/** Lays a frame out in pixels, as a tree or as layers, for chart.ts to draw. */
import type { Frame, Frontiers, SearchNode } from '../../../wasm/watch-types.ts';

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
  label?: number | undefined;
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

const TREE_AXIS = 20;
const [ROOMY_SLOT, TIGHT_SLOT] = [40, 23];
const LARGEST_RADIUS = 12;

export const limitOf = ({ tree }: Frame): number => tree?.iterations.at(-1)?.limit ?? 0;

/** A branch, in slots. Its edges are given row by row, from its own root. */
interface Shape {
  node: SearchNode;
  left: number[];
  right: number[];
  children: { shape: Shape; offset: number }[];
}

/** Packs sibling branches as closely as their outlines allow, and centres each parent on them. */
function shapeOf(node: SearchNode, childrenOf: Map<number, SearchNode[]>): Shape {
  const left: number[] = [];
  const right: number[] = [];
  const placed = (childrenOf.get(node.id) ?? []).map((child) => {
    const shape = shapeOf(child, childrenOf);
    const clear = shape.left.map((edge, row) => (right[row] ?? -Infinity) + 1 - edge);
    const offset = Math.max(0, ...clear);
    shape.left.forEach((edge, row) => {
      left[row] ??= edge + offset;
      right[row] = (shape.right[row] ?? 0) + offset;
    });
    return { shape, offset };
  });
  // A folded branch takes one slot of the next row.
  if (placed.length === 0 && node.below) return { node, left: [0, 0], right: [0, 0], children: [] };
  const middle = (placed.at(-1)?.offset ?? 0) / 2;
  return {
    node,
    left: [0, ...left.map((edge) => edge - middle)],
    right: [0, ...right.map((edge) => edge - middle)],
    children: placed.map(({ shape, offset }) => ({ shape, offset: offset - middle })),
  };
}

const slotsIn = ({ left, right }: Shape) => Math.max(...right) - Math.min(...left) + 1;

/** Folds finished branches, the oldest first, until the tree is at most `slots` wide. */
function fit(root: SearchNode, { nodes, current, lists }: Frame, slots: number): Shape {
  const childrenOf = new Map<number, SearchNode[]>(nodes.map(({ id }) => [id, []]));
  for (const node of nodes) childrenOf.get(node.parent ?? -1)?.push(node);
  const path = pathsTo(nodes, [current, lists?.expanding]);
  let shape = shapeOf(root, childrenOf);
  for (const { id, parent = -1 } of nodes) {
    if (slotsIn(shape) <= slots) break;
    if (path.has(id) || !childrenOf.get(id)?.length) continue;
    childrenOf.delete(id);
    if (childrenOf.has(parent)) shape = shapeOf(root, childrenOf);
  }
  return shape;
}

function lookOf({ cut, list }: SearchNode): Spot['look'] {
  if (cut || list === 'replaced') return 'cut';
  return list === 'open' ? 'queued' : 'kept';
}

/** The search tree, with the frame's first node at the top and one row for each g. */
export function layOutTree(
  frame: Frame,
  { width, height }: Size,
  labelOf: (node: SearchNode) => number | undefined,
): Chart {
  const [root] = frame.nodes;
  const top = root?.g ?? 0;
  const limit = frame.tree ? limitOf(frame) : Infinity;
  const branches = frame.nodes.filter(({ parent }) => parent !== undefined);
  const deepest = Math.max(0, ...branches.map(({ g, below }) => g - top + (below ? 1 : 0)));
  // Rows are added six at a time, so that the picture holds still.
  const rowCount = Math.max(6, deepest + 1, Math.min(limit + 1, 6 * Math.ceil((deepest + 1) / 6)));
  const rowHeight = height / rowCount;
  const yOf = (g: number) => (g - top + 0.5) * rowHeight;
  const rows = Array.from({ length: rowCount }, (_, row) => ({
    depth: top + row,
    y: yOf(top + row),
  }));
  const spots: Spot[] = [];
  if (!root) return { rowHeight, rows, bands: [], spots };

  const room = width - TREE_AXIS;
  const tree = fit(root, frame, room / Math.min(TIGHT_SLOT, rowHeight));
  const slot = Math.min(ROOMY_SLOT, room / slotsIn(tree));
  const radius = Math.min(LARGEST_RADIUS, slot * 0.43, rowHeight * 0.4);
  const place = ({ node, children }: Shape, x: number) => {
    const folded = children.length === 0 ? (node.below ?? 0) : 0;
    spots.push({
      node,
      x,
      y: yOf(node.g),
      radius,
      look: lookOf(node),
      label: labelOf(node),
      folded,
    });
    for (const { shape, offset } of children) place(shape, x + offset * slot);
  };
  place(tree, TREE_AXIS + (room - (Math.min(...tree.left) + Math.max(...tree.right)) * slot) / 2);
  return { rowHeight, rows, bands: [], spots };
}

const [LAYER_AXIS, COUNTS] = [28, 64];
const FEWEST_ROWS = 8;
/** A layer of this many positions fills the width, until there is a larger one. */
const FIRST_SCALE = 80;
const TIGHTEST_SLOT = 4;

export const sideOf = ({ id }: SearchNode): number => id % 2;
/** Its place in the order that its side saw positions. */
export const numberOf = ({ id }: SearchNode): number => Math.floor(id / 2);

/** One row for each layer, as wide as the log of its size. The side from the goal grows upward. */
export function layOutLayers(frame: Frame, frontiers: Frontiers, { width, height }: Size): Chart {
  const layers = frontiers.sides.flatMap((side) => side.layers);
  const met = frontiers.meeting !== undefined;
  const rowCount = met
    ? layers.length
    : Math.max(FEWEST_ROWS, layers.length + frontiers.sides.length - 1);
  const rowHeight = height / rowCount;
  const room = width - LAYER_AXIS - COUNTS;
  const scale = Math.log(Math.max(FIRST_SCALE, ...layers.map(({ size }) => size)));
  const path = pathsTo(frame.nodes, [frame.current, frontiers.expanding, frontiers.meeting]);
  const chart: Chart = { rowHeight, rows: [], bands: [], spots: [] };

  frontiers.sides.forEach(({ layers, taken }, side) => {
    let first = 0;
    layers.forEach(({ size }, depth) => {
      const y = ((side ? rowCount - 1 - depth : depth) + 0.5) * rowHeight;
      const span = (room * Math.log(size || 1)) / scale;
      const x = LAYER_AXIS + (room - span) / 2;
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

/** The b for which a full tree of this depth has `nodes` nodes below its root: b + b² + … + bᵈ. */
export function branchingFactor(nodes: number, depth: number): number {
  const treeSize = (b: number) => (b === 1 ? depth : (b * (b ** depth - 1)) / (b - 1));
  let [low, high] = [1, Math.max(1, nodes)];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (treeSize(middle) < nodes) low = middle;
    else high = middle;
  }
  return low;
}
