/** The standard board, against a breadth-first search over a flat array. */
import { fixtureRows } from '../support/fixtures.js';
import { jsonLines } from '../support/knights.js';
import { GOAL, HARDEST, judgeFile, SEVEN_MOVES } from '../support/puzzles.js';
import {
  figure,
  heading,
  median,
  megabytes,
  native,
  number,
  peakMemory,
  requireSame,
  solved,
  timing,
  typical,
} from './measure.js';
import { plain } from './plain.js';
import { drawn, spread, uniform } from './workloads.js';

/** A goal that is not its own mirror image, so that no table can be halved. */
const LOPSIDED = '01011/110*1/01110/01010/00100';

export async function census(browser) {
  heading('The complete search');
  const baseline = plain('bfs', [GOAL]);
  const ours = await typical(5, () => native(['census', '--json']));
  const inBrowser = await typical(5, () => browser.call('census'));
  requireSame('census', JSON.parse(ours.output).layers, baseline.lines);
  requireSame('census in Chromium', inBrowser.value.layers, baseline.lines);
  timing('plain BFS', baseline.ms);
  timing('native', ours.ms, baseline.ms);
  timing('Chromium', inBrowser.ms, baseline.ms);
  const lopsided = await typical(5, () => native(['census', '--goal', LOPSIDED]));
  timing('native, a goal with no symmetry', lopsided.ms, baseline.ms);
  await megabytes('peak memory, native', ['solve', '--algorithm=table'], `${HARDEST}\n`, 1);
}

export async function assess(browser) {
  heading('Assessing a formula on every position, against one that only counts');
  const census = fixtureRows('census.tsv').map(([, positions]) => positions);
  let counting;
  for (const formula of ['differing', 'nearest', 'matching', 'pattern']) {
    const ours = await typical(3, () => native(['assess', `--formula=${formula}`, '--json']));
    const inBrowser = await browser.call('assess', { formula });
    const { layers } = JSON.parse(ours.output);
    requireSame(
      formula,
      layers.map(({ count }) => count),
      census,
    );
    requireSame(
      `${formula} in Chromium`,
      JSON.stringify(inBrowser.value.layers),
      JSON.stringify(layers),
    );
    counting ??= ours.ms;
    figure(
      formula,
      `${number(ours.ms).padStart(8)} ms, ${number(ours.ms / counting)} times as long`,
    );
    timing('  Chromium', inBrowser.ms);
  }
}

async function judgeRace(browser, title, format, limit, positions) {
  heading(title);
  const baseline = await typical(5, () => plain('bfs', [GOAL, limit], positions.join('\n')));
  const file = judgeFile(positions);
  const ours = await typical(9, () => native(['judge', format], file));
  const inBrowser = await typical(5, () => browser.call('judge', format, file));
  const answers = ours.output.trim().split('\n');
  requireSame(
    title,
    answers.map((line) => (line.startsWith('Un') ? -1 : line.match(/-?\d+/)[0])),
    baseline.lines,
  );
  requireSame(title, inBrowser.value.output, ours.output);
  timing(`plain BFS, once, to ${limit} moves`, baseline.ms);
  timing('native', ours.ms, baseline.ms);
  timing('Chromium', inBrowser.ms, baseline.ms);
}

export async function judges(browser) {
  await judgeRace(browser, '10,002 SCOI cases of 13 to 18 moves', 'scoi', 15, spread(13, 18, 1667));
  await judgeRace(browser, '50 UVa cases of 8 to 12 moves', 'uva', 10, spread(8, 12, 10));
}

async function fastestFirst(positions, goal) {
  const runs = [];
  for (const position of positions) runs.push(await typical(3, () => solved(position, goal)));
  return runs.toSorted((a, b) => a.ms - b.ms);
}

export async function solves(browser) {
  const ordinary = uniform(200);
  const farthest = fixtureRows('farthest.tsv').map(([position]) => position);
  for (const [name, { start, goal, moves, ms }] of [
    ['the median of uniform ones', (await fastestFirst(ordinary, GOAL))[ordinary.length >> 1]],
    ['the worst of the 62 farthest', (await fastestFirst(farthest, GOAL)).at(-1)],
    [
      'the worst of the 12 farthest from a goal with no symmetry',
      (await fastestFirst(drawn(41, 12, LOPSIDED), LOPSIDED)).at(-1),
    ],
  ]) {
    heading(`One position, in a process or page of its own: ${name}`);
    const baseline = plain('bfs', [goal, 99], start);
    requireSame(start, moves.length, baseline.lines);
    timing('plain BFS', baseline.ms);
    timing('native', ms, baseline.ms);
    const inBrowser = await typical(5, () => browser.call('solve', start, { goal }));
    timing('Chromium', inBrowser.ms, baseline.ms);
    await megabytes('peak memory, native', ['solve', '--goal', goal], `${start}\n`, 1);
  }

  heading('For comparison');
  timing('a process that does nothing', (await typical(21, () => native(['--version']))).ms);

  const medianNodes = (...flags) => {
    const { output } = native(
      ['solve', '--json', '--algorithm=ida', ...flags],
      ordinary.join('\n'),
    );
    return number(median(jsonLines(output).map(({ nodes }) => nodes))).padStart(8);
  };
  figure('median IDA* nodes, large patterns', medianNodes());
  figure('median IDA* nodes, small patterns', medianNodes('--max-memory=4'));
}

export async function scaling() {
  heading('Judge files of growing size, native');
  const batch = spread(13, 18, 1667).slice(0, 10_000);
  for (const copies of [1, 10, 100]) {
    const positions = Array.from({ length: copies }, () => batch).flat();
    const file = judgeFile(positions);
    const { ms } = await typical(3, () => native(['judge', 'scoi'], file));
    const memory = await peakMemory(['judge', 'scoi'], file, positions.length);
    const each = number((1000 * ms) / positions.length);
    figure(
      `${number(positions.length)} cases`,
      `${number(ms).padStart(8)} ms, ${each} µs a case, ${number(memory)} MB`,
    );
  }
}

export async function first(browser) {
  heading("A page's first answer, drawn, from the arrival of the script");
  timing('7 moves', (await typical(15, () => browser.firstAnswer(SEVEN_MOVES))).ms);
  timing('39 moves', (await typical(7, () => browser.firstAnswer(HARDEST))).ms);
}

export async function page(browser) {
  heading("The page's main thread");
  const tasks = await browser.longTasks([
    [`position=${HARDEST}`, '39 moves'],
    ['position=00000/10000/11*00/11110/11111&algorithm=table', '36 moves'],
    ['position=10000/01111/10011/10010/0011*&algorithm=ida&heuristic=misplaced', '24 moves'],
  ]);
  if (tasks.length > 0) throw new Error(`tasks of ${tasks.join(', ')} ms held up the page`);
  figure('tasks over 50 ms while it solves', 'none'.padStart(8));
}
