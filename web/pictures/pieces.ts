/** The parts of a board as shapes, each drawn around its own centre. */
import { BLACK, type Cell } from '../game/position.ts';
import { COLOURS } from '../views/colours.ts';
import { KNIGHT_BODY, KNIGHT_DETAIL } from '../views/knight-shape.ts';
import { type Group, roundedBox } from './picture.ts';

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
