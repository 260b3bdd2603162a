import { fileName } from '../game/position.ts';
import { UNIT } from './board-marks.ts';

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
