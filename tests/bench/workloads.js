/** Seeded positions, so that every run measures the same work. */
import { createHash } from 'node:crypto';
import { fixtureRows } from '../support/fixtures.js';
import { GOAL } from '../support/puzzles.js';
import { native } from './measure.js';

export const drawn = (moves, count, goal = GOAL) =>
  native(['generate', `--moves=${moves}`, `--count=${count}`, '--seed=1', '--goal', goal])
    .output.trim()
    .split('\n');

/** `each` positions at every distance from `least` to `most`, the distances taking turns. */
export function spread(least, most, each) {
  const layers = Array.from({ length: most - least + 1 }, (_, i) => drawn(least + i, each));
  return layers[0].flatMap((_, i) => layers.map((layer) => layer[i]));
}

/** About `count` positions, with each distance in its share of all positions. */
export const uniform = (count) =>
  fixtureRows('census.tsv').flatMap(([moves, positions]) => {
    const share = Math.round((count * positions) / 67_603_900);
    return share > 0 ? drawn(moves, share) : [];
  });

/** Starts and goals on which A* or bidirectional search beats the flow search. Two are unsolvable. */
export const CRAMPED = [
  ['*011/100*/0001/1101', '*100/011*/1110/0010'],
  ['00x11*x/1110100/1x00*xx', '11x00*x/0001011/0x11*xx'],
  ['0x1x0/x0001/xxx11/*xx1*/x1*0x', '1x0x1/x1110/xxx00/*xx0*/x0*1x'],
  ['000011/1xx010/x01**1/x1xx01', '111100/0xx101/x10**0/x0xx10'],
  ['1001*1/010001/10101*', '0110*0/101110/01010*'],
  ['01x11*/100x0x/1*0x01/001011', '10x00*/011x1x/0*1x10/110100'],
  ['**11x/x1101/0xxx0/0*001', '**00x/x0010/1xxx1/1*110'],
  ['10x00/1x1x0/*x100/11001/11010', '00x01/*x0x1/1x101/01001/01110'],
];

const SHAPES = [
  [4, 5],
  [5, 5],
  [4, 6],
  [5, 6],
  [6, 6],
  [3, 8],
  [4, 7],
  [7, 7],
];

/**
 * Starts and goals like those of reach.tsv: knights on 30% to 90% of the squares, on one board in
 * three a few holes, and as the goal the colours swapped or, one time in three, any arrangement.
 */
export function randomPuzzles(count, seed) {
  let drawings = 0;
  const below = (bound) =>
    createHash('sha256').update(`${seed} ${drawings++}`).digest().readUInt32BE() % bound;
  const shuffled = (items) =>
    items
      .map((item) => [below(2 ** 32), item])
      .toSorted(([a], [b]) => a - b)
      .map(([, item]) => item);

  return Array.from({ length: count }, () => {
    const [rows, columns] = SHAPES[below(SHAPES.length)];
    const holes = below(3) === 0 ? 1 + below(4) : 0;
    const each = Math.floor(((rows * columns - holes) * (30 + below(61))) / 200);
    const pieces = ('0'.repeat(each) + '1'.repeat(each)).padEnd(rows * columns - holes, '*');
    const start = shuffled([...pieces, ...'x'.repeat(holes)]);
    const others = shuffled([...pieces]);
    const goal =
      below(3) === 0
        ? start.map((square) => (square === 'x' ? square : others.pop()))
        : start.map((square) => ({ 0: '1', 1: '0' })[square] ?? square);
    return [start, goal].map((squares) =>
      squares
        .join('')
        .match(RegExp(`.{${columns}}`, 'g'))
        .join('/'),
    );
  });
}
