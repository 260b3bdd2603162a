/** The 15-puzzle, on Korf's 100 random positions. */
import { fixtureRows } from '../support/fixtures.js';
import { heading, median, megabytes, native, requireSame, timing } from './measure.js';
import { plain } from './plain.js';

const goal = '0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15';
const positions = fixtureRows('korf100.tsv').map(([tiles]) => tiles);
const distances = fixtureRows('korf100.tsv').map(([, distance]) => distance);

export async function korf(browser) {
  heading("Korf's 100 in one run, against IDA* with the Manhattan distance");
  const input = `${positions.join('\n')}\n`;
  const args = ['solve', '--piece=tile', `--goal=${goal}`, '--max-memory=128'];
  const baseline = plain('tiles', [], input);
  const ours = native(args, input);
  requireSame('plain', baseline.lines, distances);
  requireSame('native', ours.output.match(/^\d+(?= moves)/gm), distances);
  timing('plain IDA*', baseline.ms);
  timing('native', ours.ms, baseline.ms);
  const options = { piece: 'tile', goal, maxMemory: 128 };
  const inBrowser = await browser.calls(
    'solve',
    positions.map((tiles) => [tiles, options]),
  );
  requireSame(
    'Chromium',
    inBrowser.values.map(({ lowerBound }) => lowerBound),
    distances,
  );
  timing('Chromium', inBrowser.ms, baseline.ms);
  await megabytes('its memory', args, input, positions.length);
}

export async function fifteen(browser) {
  heading("One 15-puzzle from cold: the first 15 of Korf's");
  const times = { native: [], Chromium: [] };
  for (const [i, tiles] of positions.slice(0, 15).entries()) {
    const { ms, value } = await browser.call('solve', tiles, { piece: 'tile', goal });
    requireSame(tiles, [value.status, value.moves.length], ['solved', distances[i]]);
    times.Chromium.push(ms);
    times.native.push(native(['solve', tiles, '--piece=tile', `--goal=${goal}`]).ms);
  }
  for (const [name, all] of Object.entries(times)) timing(`${name}, the median`, median(all));
}
