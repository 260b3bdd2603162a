/** A board and its parts as shapes, standing still or playing a line of moves. */
import {
  COLOURS,
  coordinatesOf,
  cornerOf,
  KNIGHT_BODY,
  KNIGHT_DETAIL,
  type Point,
  poseAt,
  UNIT,
} from '../../board/drawing.ts';
import {
  applyMove,
  BLACK,
  type Cell,
  countOf,
  EMPTY,
  endsOf,
  HOLE,
  isDark,
  isKnight,
  type Square,
  sizeOf,
  squaresOf,
} from '../../state/position.ts';
import { JUMP_SHARE, MILLISECONDS_A_MOVE } from '../../state/store.ts';
import { type Group, roundedBox, type Shape, type Span, type Waypoint } from './picture.ts';

export const rgbOf = (hex: string): number[] =>
  [1, 3, 5].map((index) => Number.parseInt(hex.slice(index, index + 2), 16));

/** What CSS's `color-mix` gives for two colours of the form `#rrggbb`. */
function mix(colour: string, share: number, rest: string): string {
  const others = rgbOf(rest);
  const channels = rgbOf(colour).map((value, index) =>
    Math.round(value * share + (others[index] ?? 0) * (1 - share)),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A picture brings its own paper, so that it reads on a dark page too. */
const PAPER = '#ffffff';
const INK = '#22262b';

export const PAINTS = {
  ...COLOURS,
  paper: PAPER,
  ink: INK,
  muted: mix(INK, 0.7, PAPER),
  line: mix(INK, 0.16, PAPER),
  last: mix(COLOURS.accent, 0.3, COLOURS.light),
};

export const tile = (shade: 'light' | 'dark' | 'last'): Group => ({
  name: shade,
  shapes: [{ path: roundedBox(-48.5, -48.5, 97, 97, 8), fill: PAINTS[shade] }],
});

export function knight(cell: Cell): Group {
  const name = cell === BLACK ? 'black' : 'white';
  const outline = { colour: INK, width: 3 };
  const detail = cell === BLACK ? { ...outline, colour: PAINTS.white, opacity: 0.8 } : outline;
  const shapes = [
    { path: KNIGHT_BODY, fill: PAINTS[name], stroke: outline },
    { path: KNIGHT_DETAIL, stroke: detail },
  ];
  return { name, shapes: [{ pose: { x: -50, y: -50 }, shapes }] };
}

/** The dotted ring on a board's only empty square. */
export const VACANCY: Group = {
  name: 'vacancy',
  shapes: [
    {
      path: 'M24 0A24 24 0 0 1-24 0A24 24 0 0 1 24 0',
      stroke: { colour: INK, width: 3, opacity: 0.5, dashes: [0.1, 9.32] },
    },
  ],
};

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

/** A jump that eases in and out, along a Bézier curve of progress against time. */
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
