/**
 * `npm run bench [NAME…]`. Every time is a cold start, with tables built and the module loaded, and
 * every ratio is to one of the product's own textbook searches, run natively in the same run.
 */
import { cpus } from 'node:os';
import { fixtureRows } from '../support/fixtures.js';
import { jsonLines } from '../support/knights.js';
import { HARDEST, judgeFile } from '../support/puzzles.js';
import { startChromium } from './chromium.js';
import {
  figure,
  heading,
  median,
  native,
  number,
  peakMemory,
  requireSame,
  timing,
  typical,
} from './measure.js';
import { observer } from './observer.js';
import { farthest, spread, uniform } from './workloads.js';

const browser = await startChromium();
const megabytes = async (label, ...run) =>
  figure(label, `${number(await peakMemory(...run)).padStart(8)} MB`);

let everything;
/** Breadth-first search from a farthest position sees nearly every position before the goal. */
function textbookSweep() {
  const flags = ['--algorithm=bfs', '--max-memory=4000', '--max-nodes=999999999'];
  everything ??= native(['solve', HARDEST, ...flags]).ms;
  timing('textbook BFS of a 39-move position', everything);
  return everything;
}

async function census() {
  heading('The complete search');
  const baseline = textbookSweep();
  const ours = await typical(5, () => native(['census', '--json']));
  const inBrowser = await typical(5, () => browser.call('census'));
  requireSame('census', inBrowser.value.layers, JSON.parse(ours.output).layers);
  timing('native', ours.ms, baseline);
  timing('Chromium', inBrowser.ms, baseline);
  const lopsided = ['census', '--goal', '01011/110*1/01110/01010/00100'];
  timing(
    'native, a goal with no symmetry',
    (await typical(5, () => native(lopsided))).ms,
    baseline,
  );
  await megabytes('peak memory, native', ['solve', '--algorithm=table'], `${HARDEST}\n`, 1);
}

async function judgeRace(title, format, positions, textbook, flags) {
  heading(title);
  const baseline = native(['solve', '--json', ...flags], positions.join('\n'));
  const distances = jsonLines(baseline.output).map(({ moves }) => moves?.length ?? -1);
  const file = judgeFile(positions);
  const ours = await typical(9, () => native(['judge', format], file));
  const inBrowser = await typical(5, () => browser.call('judge', format, file));
  const answers = ours.output.trim().split('\n');
  requireSame(
    title,
    answers.map((line) => (line.startsWith('Un') ? -1 : line.match(/-?\d+/)[0])),
    distances,
  );
  requireSame(title, inBrowser.value.output, ours.output);
  timing(textbook, baseline.ms);
  timing('native', ours.ms, baseline.ms);
  timing('Chromium', inBrowser.ms, baseline.ms);
}

async function judges() {
  await judgeRace(
    '10,002 SCOI cases of 13 to 18 moves',
    'scoi',
    spread(13, 18, 1667),
    'textbook IDA*',
    ['--heuristic=misplaced', '--max-moves=15'],
  );
  await judgeRace('50 UVa cases of 8 to 12 moves', 'uva', spread(8, 12, 10), 'textbook BFS', [
    '--algorithm=bfs',
    '--max-moves=10',
  ]);
}

async function solves() {
  heading('One position, in a process or page of its own');
  const baseline = textbookSweep();
  const timed = async (positions) => {
    const runs = [];
    for (const position of positions) {
      runs.push({ position, ...(await typical(3, () => native(['solve', position]))) });
    }
    return runs.toSorted((a, b) => a.ms - b.ms);
  };
  const ordinary = uniform(200);
  const middle = (await timed(ordinary))[ordinary.length >> 1];
  const worst = (await timed(farthest())).at(-1);
  for (const [name, { position, ms }] of [
    ['median of uniform', middle],
    ['worst of the 39-move', worst],
  ]) {
    timing(`${name}, native`, ms, baseline);
    timing(
      '  the same in Chromium',
      (await typical(5, () => browser.call('solve', position))).ms,
      baseline,
    );
    await megabytes('  peak memory, native', ['solve'], `${position}\n`, 1);
  }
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

async function scaling() {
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

function classics() {
  heading('Every classic solved, and its shortest solutions counted where that is known');
  let ms = 0;
  for (const [, start, goal, , solutions] of fixtureRows('classics.tsv')) {
    ms += native(['solve', start, '--goal', goal]).ms;
    if (solutions) ms += native(['analyze', start, '--goal', goal]).ms;
  }
  timing('native', ms);
}

async function page() {
  heading("The page's main thread");
  const tasks = await browser.longTasks([
    [`position=${HARDEST}`, '39 moves'],
    ['position=00000/10000/11*00/11110/11111&algorithm=table', '36 moves'],
    ['position=10000/01111/10011/10010/0011*&algorithm=ida&heuristic=misplaced', '24 moves'],
  ]);
  figure(
    'tasks over 50 ms while it solves',
    [tasks.length, ...tasks.map((ms) => `${ms} ms`)].join(', ').padStart(8),
  );
}

const benchmarks = { census, judges, solves, scaling, classics, observer, page };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
try {
  const unknown = names.find((name) => !(name in benchmarks));
  if (unknown) throw new Error(`no benchmark ${unknown}: choose from ${Object.keys(benchmarks)}`);
  console.log(`${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version}`);
  for (const name of names) await benchmarks[name]();
} finally {
  await browser.close();
}
