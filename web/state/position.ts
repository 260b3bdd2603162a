/** Geometry of positions in canonical notation. Only the core reads any other, or knows the rules. */

export const WHITE = '0';
export const BLACK = '1';
export const EMPTY = '*';
export const HOLE = 'x';
export const MAX_SIDE = 8;
export const STANDARD_GOAL = '11111/01111/00*11/00001/00000';

export type Cell = typeof WHITE | typeof BLACK | typeof EMPTY | typeof HOLE;

export interface Square {
  name: string;
  /** From the left, starting at 0. */
  column: number;
  /** From the top, starting at 0. */
  row: number;
  cell: Cell;
}

const FILE_A = 97;

export const fileName = (column: number): string => String.fromCharCode(FILE_A + column);
export const isKnight = ({ cell }: Square): boolean => cell === WHITE || cell === BLACK;

/** As in chess, a1 is dark. */
export const isDark = ({ column, row }: Square, rows: number): boolean =>
  (column + rows - row) % 2 === 1;

export function sizeOf(position: string): { columns: number; rows: number } {
  const rows = position.split('/');
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

/** Whether `text` can be drawn as it stands, before the core has read it. */
export function isCanonical(text: string): boolean {
  if (!/^[01*x]{1,8}(\/[01*x]{1,8}){0,7}$/.test(text) || !/[01*]/.test(text)) return false;
  const { columns } = sizeOf(text);
  return text.split('/').every((row) => row.length === columns);
}

/** Every square in reading order, holes included. */
export function squaresOf(position: string): Square[] {
  return position.split('/').flatMap((cells, row, rows) =>
    [...cells].map((cell, column) => ({
      name: fileName(column) + (rows.length - row),
      column,
      row,
      cell: cell as Cell,
    })),
  );
}

export function squaresNamed(position: string, names: readonly string[]): Square[] {
  const squares = squaresOf(position);
  return names.flatMap((name) => squares.find((square) => square.name === name) ?? []);
}

export function mapCells(position: string, change: (square: Square) => Cell): string {
  const cells = squaresOf(position).map(change);
  return position.replace(/[^/]/g, () => cells.shift() as Cell);
}

/** Where the square called `name` stands in the text of `position`. */
function indexOf(position: string, name: string): number {
  const { columns, rows } = sizeOf(position);
  const [column, rank] = [name.charCodeAt(0) - FILE_A, name.length === 2 ? Number(name[1]) : 0];
  const onBoard = column >= 0 && column < columns && rank >= 1 && rank <= rows;
  return onBoard ? (rows - rank) * (columns + 1) + column : -1;
}

export const countOf = (position: string, cell: Cell): number => position.split(cell).length - 1;

export const swapColours = (position: string): string =>
  position.replace(/[01]/g, (cell) => (cell === WHITE ? BLACK : WHITE));

export const cellAt = (position: string, name: string): Cell =>
  (position[indexOf(position, name)] as Cell | undefined) ?? HOLE;

/** The squares on which `position` and `goal` differ, empty ones included. */
export const wrongSquares = (position: string, goal: string): Square[] =>
  squaresOf(position).filter(({ name, cell }) => cell !== cellAt(goal, name));

/** A move is the squares that its knight stands on, from first to last. A run has more than two. */
export const routeOf = (move: string): string[] => move.split('-');

export const endsOf = (move: string): [from: string, to: string] => [
  move.slice(0, 2),
  move.slice(-2),
];

/** Exchanges what stands on a move's two squares. */
export function applyMove(position: string, move: string): string {
  const [from, to] = endsOf(move);
  const cells = [...position];
  cells[indexOf(position, from)] = cellAt(position, to);
  cells[indexOf(position, to)] = cellAt(position, from);
  return cells.join('');
}

/** Whether two squares are a knight's jump apart, whatever stands on them. */
export const isJump = (a: Square, b: Square): boolean =>
  Math.abs((a.column - b.column) * (a.row - b.row)) === 2;
