/** Seeded positions, so that every run measures the same work. */
import { fixtureRows } from '../support/fixtures.js';
import { native } from './measure.js';

const drawn = (moves, count) =>
  native(['generate', `--moves=${moves}`, `--count=${count}`, '--seed=1'])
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

export const farthest = () => fixtureRows('farthest.tsv').map(([position]) => position);
