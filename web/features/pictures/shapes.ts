/** A board and its parts as shapes, standing still or playing a line of moves. */
import {
  arrowPath,
  type Box,
  COLOURS,
  centreOf,
  coordinatesOf,
  cornerOf,
  FRAME,
  KNIGHT_BODY,
  KNIGHT_DETAIL,
  labelBox,
  RIM,
  STROKES,
  TILE,
  UNIT,
  VACANCY,
} from '../../board/geometry.ts';
import { poseAt } from '../../board/motion.ts';
import {
  applyMove,
  BLACK,
  type Cell,
  countOf,
  EMPTY,
  HOLE,
  isDark,
  isKnight,
  routeOf,
  type Square,
  sizeOf,
  squaresNamed,
  squaresOf,
} from '../../state/position.ts';
import { type Group, roundedBox, type Shape, type Span, type Waypoint } from './picture.ts';
import { airtimeOf, JUMP } from './timing.ts';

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
  lit: mix(COLOURS.accent, 0.55, COLOURS.light),
};

const pathOf = ({ side, radius }: Box) => roundedBox(-side / 2, -side / 2, side, side, radius);

export const tile = (shade: 'light' | 'dark' | 'last' | 'lit'): Group => ({
  name: shade,
  shapes: [{ path: pathOf(TILE), fill: PAINTS[shade] }],
});

const RIM_SHAPE: Group = { name: 'rim', shapes: [{ path: pathOf(RIM), fill: PAINTS.muted }] };
const FRAME_SHAPE: Group = {
  name: 'frame',
  shapes: [{ path: pathOf(FRAME), stroke: { colour: PAINTS.accent, width: STROKES.frame } }],
};

export function knight(cell: Cell): Group {
  const name = cell === BLACK ? 'black' : 'white';
  const outline = { colour: INK, width: STROKES.knight };
  const detail = cell === BLACK ? { ...outline, colour: PAINTS.white, opacity: 0.8 } : outline;
  const shapes = [
    { path: KNIGHT_BODY, fill: PAINTS[name], stroke: outline },
    { path: KNIGHT_DETAIL, stroke: detail },
  ];
  return { name, shapes: [{ pose: { x: -50, y: -50 }, shapes }] };
}

const { radius: r, ...dots } = VACANCY;
export const VACANCY_SHAPE: Group = {
  name: 'vacancy',
  shapes: [
    {
      path: `M${r} 0A${r} ${r} 0 0 1-${r} 0A${r} ${r} 0 0 1 ${r} 0`,
      stroke: { colour: INK, opacity: 0.5, ...dots },
    },
  ],
};

/** Shapes that fill a box whose top left corner is the origin. */
export interface Block {
  width: number;
  height: number;
  shapes: Shape[];
}

const FLIGHT_LEGS = 12;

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
function actors(start: string, moves: readonly string[], spans: Span[]) {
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
      .map((square) => on(square, VACANCY_SHAPE));

  let position = start;
  for (const [step, during] of spans.entries()) {
    const move = moves[step - 1];
    const route = squaresNamed(position, move ? routeOf(move) : []);
    const [from, to] = [route[0], route.at(-1)];
    const tints: Group[] = [];
    if (move && from && to) {
      const [takeoff, landing] = [during[0], during[0] + airtimeOf(move)];
      const flight = route
        .slice(1)
        .flatMap((next, jump) => flightOf(route[jump] ?? next, next, takeoff + jump * JUMP));
      position = applyMove(position, move);
      tints.push(on(from, tile('last')), on(to, tile('last')));
      standing.push(stay(from, takeoff));
      jumping.push({ ...knight(from.cell), during: [takeoff, landing], flight });
      arrivals.set(to.name, landing);
    }
    marks.push({ during, shapes: [...tints, ...vacancies(position)] });
  }
  const last = squaresOf(position).filter(isKnight);
  standing.push(...last.map((square) => stay(square, Infinity)));
  return [...marks, ...standing, ...jumping];
}

/** What an author has drawn on a board. */
export interface Drawn {
  arrows: readonly string[];
  labels: Record<string, string>;
  highlight: readonly string[];
}

function arrowShapes(from: Square, to: Square): Shape[] {
  const path = arrowPath(from, to);
  return [
    { path, stroke: { colour: PAPER, width: STROKES.halo, opacity: 0.75 } },
    { path, stroke: { colour: PAINTS.note, width: STROKES.arrow } },
  ];
}

function labelShape(square: Square, text: string): Shape {
  const { x, y, width, height, fontSize: size } = labelBox(text);
  const shapes = [
    {
      path: roundedBox(x, y, width, height, 9),
      fill: PAINTS.note,
      stroke: { colour: PAPER, width: 2 },
    },
    { text, x: x + width / 2, y: y + height / 2, size, fill: PAPER, bold: true, centred: true },
  ];
  return { pose: cornerOf(square), shapes };
}

const noteShapes = (position: string, { arrows, labels }: Drawn): Shape[] => [
  ...arrows.flatMap((arrow) => {
    const [from, to] = squaresNamed(position, routeOf(arrow));
    return from && to ? arrowShapes(from, to) : [];
  }),
  ...squaresNamed(position, Object.keys(labels)).map((square) =>
    labelShape(square, labels[square.name] ?? ''),
  ),
];

/** What there may be to a board, besides its squares and its knights. */
interface Extras {
  /** The names of the files and ranks. */
  coordinates?: boolean;
  drawn?: Drawn;
  /** Moves to play, and the time for which each step of them shows. */
  film?: { moves: readonly string[]; spans: Span[] };
}

export function boardBlock(start: string, { coordinates: named, drawn, film }: Extras = {}): Block {
  const { columns, rows } = sizeOf(start);
  const coordinates = coordinatesOf(columns, rows);
  const margin = named ? coordinates.margin : 0;
  const names = (named ? coordinates.labels : []).map((label) => ({
    ...label,
    size: coordinates.fontSize,
    fill: PAINTS.muted,
    centred: true,
  }));
  const squares = squaresOf(start).filter(({ cell }) => cell !== HOLE);
  const rim = start.includes(HOLE) ? squares.map((square) => on(square, RIM_SHAPE)) : [];
  const tiles = squares.map((square) => on(square, tile(isDark(square, rows) ? 'dark' : 'light')));
  const lit = squaresNamed(start, drawn?.highlight ?? []);
  const shapes = [
    ...rim,
    ...tiles,
    ...lit.map((square) => on(square, tile('lit'))),
    ...names,
    ...actors(start, film?.moves ?? [], film?.spans ?? [[0, Infinity]]),
    ...lit.map((square) => on(square, FRAME_SHAPE)),
    ...(drawn ? noteShapes(start, drawn) : []),
  ];
  return {
    width: columns * UNIT + margin,
    height: rows * UNIT + margin,
    shapes: [{ pose: { x: margin }, shapes }],
  };
}
