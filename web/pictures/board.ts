/** A board as shapes, standing still or playing a line of moves. */
import { countOf } from '../game/draft.ts';
import { MILLISECONDS_A_MOVE } from '../game/playback.ts';
import {
  applyMove,
  EMPTY,
  endsOf,
  HOLE,
  isDark,
  isKnight,
  type Square,
  sizeOf,
  squaresOf,
} from '../game/position.ts';
import { cornerOf, UNIT } from '../views/board-marks.ts';
import { coordinatesOf } from '../views/coordinates.ts';
import { JUMP_SHARE, type Point, poseAt } from '../views/jump.ts';
import type { Group, Shape, Span, Waypoint } from './picture.ts';
import { knight, PAINTS, tile, VACANCY } from './pieces.ts';

/** Shapes that fill a box whose top left corner is the origin. */
export interface Block {
  width: number;
  height: number;
  shapes: Shape[];
}

const FIRST_REST = 1200;
const LAST_REST = 2000;
const JUMP = MILLISECONDS_A_MOVE * JUMP_SHARE;
const FLIGHT_LEGS = 12;

/** When the knight of the move with this index leaves its square. */
export const takeoffOf = (index: number): number => FIRST_REST + index * MILLISECONDS_A_MOVE;
export const durationOf = (moves: readonly string[]): number => takeoffOf(moves.length) + LAST_REST;

/** The time in which exactly `step` moves have begun. */
export const spanOf = (step: number, moves: readonly string[]): Span => [
  step === 0 ? 0 : takeoffOf(step - 1),
  step === moves.length ? Infinity : takeoffOf(step),
];

function centreOf(square: Square): Point {
  const { x, y } = cornerOf(square);
  return { x: x + UNIT / 2, y: y + UNIT / 2 };
}

const on = (square: Square, piece: Group): Group => ({ ...piece, pose: centreOf(square) });

/** The live board's jump. Its `ease-in-out` is a Bézier curve of progress against time. */
function flightOf(from: Square, to: Square, takeoff: number): Waypoint[] {
  const end = centreOf(to);
  return Array.from({ length: FLIGHT_LEGS + 1 }, (_, leg) => {
    const t = leg / FLIGHT_LEGS;
    const bezier = (a: number, b: number) => 3 * t * (1 - t) * (a * (1 - t) + b * t) + t ** 3;
    const { x, y, scale } = poseAt(centreOf(from), end, UNIT / 2, bezier(0, 1));
    return { time: takeoff + JUMP * bezier(0.42, 0.58), x: end.x + x, y: end.y + y, scale };
  });
}

/** SVG cannot change what is drawn above what, so each stay and each jump is a knight of its own. */
function actors(start: string, moves: readonly string[]): Shape[] {
  const marks: Group[] = [];
  const standing: Group[] = [];
  const jumping: Group[] = [];
  const arrivals = new Map<string, number>();
  const stay = (square: Square, until: number): Group => ({
    ...on(square, knight(square.cell)),
    during: [arrivals.get(square.name) ?? 0, until],
  });
  const vacancies = (position: string) =>
    squaresOf(position)
      .filter(({ cell }) => cell === EMPTY && countOf(position, EMPTY) === 1)
      .map((square) => on(square, VACANCY));

  let position = start;
  marks.push({ during: spanOf(0, moves), shapes: vacancies(position) });
  for (const [index, move] of moves.entries()) {
    const squares = squaresOf(position);
    const [from, to] = endsOf(move).map((end) => squares.find(({ name }) => name === end));
    if (!from || !to) throw new RangeError(`${move} is not on the board`);
    const takeoff = takeoffOf(index);
    position = applyMove(position, move);
    marks.push({
      during: spanOf(index + 1, moves),
      shapes: [on(from, tile('last')), on(to, tile('last')), ...vacancies(position)],
    });
    standing.push(stay(from, takeoff));
    jumping.push({
      ...knight(from.cell),
      during: [takeoff, takeoff + JUMP],
      flight: flightOf(from, to, takeoff),
    });
    arrivals.set(to.name, takeoff + JUMP);
  }
  const last = squaresOf(position).filter(isKnight);
  standing.push(...last.map((square) => stay(square, Infinity)));
  return [...marks, ...standing, ...jumping];
}

/** `named` adds the names of the files and ranks. */
export function boardBlock(start: string, moves: readonly string[], named: boolean): Block {
  const { columns, rows } = sizeOf(start);
  const coordinates = coordinatesOf(columns, rows);
  const margin = named ? coordinates.margin : 0;
  const names = (named ? coordinates.labels : []).map((label) => ({
    ...label,
    size: coordinates.fontSize,
    fill: PAINTS.muted,
    centred: true,
  }));
  const tiles = squaresOf(start)
    .filter(({ cell }) => cell !== HOLE)
    .map((square) => on(square, tile(isDark(square, rows) ? 'dark' : 'light')));
  return {
    width: columns * UNIT + margin,
    height: rows * UNIT + margin,
    shapes: [{ pose: { x: margin }, shapes: [...tiles, ...names, ...actors(start, moves)] }],
  };
}
