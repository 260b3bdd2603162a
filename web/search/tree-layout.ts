import type { Frame, SearchNode } from '../../wasm/watch/types.ts';
import { type Chart, pathsTo, type Size, type Spot } from './chart.ts';

const AXIS = 20;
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
function fit(root: SearchNode, { nodes, current }: Frame, slots: number): Shape {
  const childrenOf = new Map<number, SearchNode[]>(nodes.map(({ id }) => [id, []]));
  for (const node of nodes) childrenOf.get(node.parent ?? -1)?.push(node);
  const path = pathsTo(nodes, [current]);
  let shape = shapeOf(root, childrenOf);
  for (const { id, parent = -1 } of nodes) {
    if (slotsIn(shape) <= slots) break;
    if (path.has(id) || !childrenOf.get(id)?.length) continue;
    childrenOf.delete(id);
    if (childrenOf.has(parent)) shape = shapeOf(root, childrenOf);
  }
  return shape;
}

/** IDA*'s tree, with the root at the top and one row for each g. */
export function layOutTree(frame: Frame, { width, height }: Size): Chart {
  const [root] = frame.nodes;
  const limit = limitOf(frame);
  const deepest = Math.max(...frame.nodes.map(({ g, below }) => g + (below ? 1 : 0)));
  // Rows are added six at a time, so that the picture holds still.
  const rowCount = Math.max(6, deepest + 1, Math.min(limit + 1, 6 * Math.ceil((deepest + 1) / 6)));
  const rowHeight = height / rowCount;
  const yOf = (depth: number) => (depth + 0.5) * rowHeight;
  const rows = Array.from({ length: rowCount }, (_, depth) => ({ depth, y: yOf(depth) }));
  const spots: Spot[] = [];
  if (!root) return { rowHeight, rows, bands: [], spots };

  const room = width - AXIS;
  const tree = fit(root, frame, room / Math.min(TIGHT_SLOT, rowHeight));
  const slot = Math.min(ROOMY_SLOT, room / slotsIn(tree));
  const radius = Math.min(LARGEST_RADIUS, slot * 0.43, rowHeight * 0.4);
  const place = ({ node, children }: Shape, x: number) => {
    const folded = children.length === 0 ? (node.below ?? 0) : 0;
    const label = node.g + (node.h ?? 0);
    spots.push({ node, x, y: yOf(node.g), radius, look: node.cut ? 'cut' : 'kept', label, folded });
    for (const { shape, offset } of children) place(shape, x + offset * slot);
  };
  place(tree, AXIS + (room - (Math.min(...tree.left) + Math.max(...tree.right)) * slot) / 2);
  return { rowHeight, rows, bands: [], spots };
}
