/** The board's measures, colours and shapes, which the live board, the graph and the pictures share. */
import { fileName, type Square } from '../state/position.ts';

/** The side of a square, in the board's own units. */
export const UNIT = 100;

export const cornerOf = ({ column, row }: Square): Point => ({ x: column * UNIT, y: row * UNIT });

export const centreOf = ({ column, row }: Square): Point => ({
  x: (column + 0.5) * UNIT,
  y: (row + 0.5) * UNIT,
});
export const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** A rounded box that is centred on a square. */
export interface Box {
  inset: number;
  side: number;
  radius: number;
}
const boxOf = (inset: number, radius: number): Box => ({ inset, side: UNIT - 2 * inset, radius });

export const TILE = boxOf(1.5, 8);
/** Under the squares of a board with holes, it makes an edge, so that no hole looks like a square. */
export const RIM = boxOf(-2.5, 12);
/** Around a highlighted square. */
export const FRAME = boxOf(4, 7);
/** The dotted ring on a board's only empty square. */
export const VACANCY = { radius: 24, width: 3, dashes: [0.1, 9.32] };
export const STROKES = { knight: 3, frame: 5, arrow: 8, halo: 13 };

/** The board's colours where no custom property sets them, and in every exported picture. */
export const COLOURS = {
  light: '#eee8d8',
  dark: '#a3b7a4',
  white: '#fffdf7',
  black: '#2b3036',
  accent: '#b8481f',
  /** An author's arrows and labels, which must not be taken for the solver's. */
  note: '#1f5fa8',
};

/** Our knight, facing left in a box of 100 by 100. Filled and outlined: head, then plinth. */
export const KNIGHT_BODY =
  'M31 78C31 66 45 61 47.5 47C43 51.5 38 51.5 34 54C31 56 30 61 25 61C20 61 15 57 15 52C15 48 24 39 27 32C29 27.5 31 25 35 22.5L35.5 11L44 18.5L49.5 11.5L53 20C72 24 80 47 76 78Z' +
  'M30 78H77Q82 78 82 83V88H25V83Q25 78 30 78Z';

/** Stroked with round ends: the eye, the nostril and the line of the mane. */
export const KNIGHT_DETAIL =
  'M35.5 35.5L37.5 33L38.5 34.5ZM21.5 51.5L22 51M55 28.5C66 35 70 50 68.5 70';

/** The names of the files and ranks, each by its centre, in a margin below and left of the board. */
export function coordinatesOf(columns: number, rows: number) {
  const margin = 4 * Math.max(columns, rows, 5) + 4;
  const middle = (index: number) => (index + 0.5) * UNIT;
  const files = Array.from({ length: columns }, (_, column) => ({
    text: fileName(column),
    x: middle(column),
    y: rows * UNIT + margin * 0.6,
  }));
  const ranks = Array.from({ length: rows }, (_, row) => ({
    text: String(rows - row),
    x: -margin * 0.6,
    y: middle(row),
  }));
  return { margin, fontSize: margin * 0.8, labels: [...files, ...ranks] };
}

export interface Point {
  x: number;
  y: number;
}

/** A bowed arrow from one square to another, as path data to be stroked with round ends. */
export function arrowPath(from: Square, to: Square): string {
  const [dx, dy] = [to.column - from.column, to.row - from.row];
  const squares = Math.hypot(dx, dy) || 1;
  const length = squares * UNIT;
  // It is drawn level and turned into place, so that it always bows upward.
  const up = dx > 0 ? 1 : -1;
  const point = (along: number, aside: number) => {
    const x = (from.column + 0.5) * UNIT + (along * dx + up * aside * dy) / squares;
    const y = (from.row + 0.5) * UNIT + (along * dy - up * aside * dx) / squares;
    return `${Math.round(x)} ${Math.round(y)}`;
  };
  const [tip, bow] = [length - 12, Math.min(62, length * 0.28)];
  const slope = Math.atan2(bow - 8, tip - length * 0.56);
  const barb = (turn: number) =>
    point(tip - 26 * Math.cos(slope + turn), 8 + 26 * Math.sin(slope + turn));
  const shaft = `M${point(Math.min(38, length / 4), 14)}Q${point(length * 0.56, bow)} ${point(tip, 8)}`;
  return `${shaft}M${barb(0.63)}L${point(tip, 8)}L${barb(-0.63)}`;
}

/** The box of a label, at the foot of its square, clear of a knight's face and of most arrows. */
export function labelBox(text: string) {
  // Beyond Latin, Greek and Cyrillic, a character is about as wide as it is high.
  const ems = [...text].reduce(
    (sum, sign) => sum + (/[\u1100-\uffffMWmw]/.test(sign) ? 1 : 0.68),
    0,
  );
  const fontSize = Math.min(22, Math.floor(80 / ems));
  return { x: 3, y: 69, width: Math.max(28, Math.ceil(ems * fontSize) + 14), height: 28, fontSize };
}
