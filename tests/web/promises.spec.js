/** The released surface. Lines may be added here, but a line that has to change is a broken promise. */

import { readFileSync } from 'node:fs';
import { corePhrases } from '../support/phrases.js';
import { GOAL, SEVEN_MOVES } from '../support/puzzles.js';
import { board, expect, expectPosition, status, test } from './support.js';

const words = (text) => text.trim().split(/\s+/);
const including = (text) => expect.arrayContaining(words(text));

test("the package's exports, options and results", async () => {
  const api = await import('knight-puzzle');
  expect(Object.keys(api)).toEqual(including('solve analyze judge generate census PuzzleError'));
  const { exports, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.keys(exports)).toEqual(including('. ./element ./knight-puzzle.js'));
  expect(bin).toHaveProperty('knight-puzzle');

  const control = {
    maxNodes: 1e9,
    maxMemory: 512,
    signal: new AbortController().signal,
    onProgress() {},
  };
  const options = { goal: GOAL, algorithm: 'ida', heuristic: 'misplaced', maxMoves: 7, ...control };
  expect(await api.solve(SEVEN_MOVES, options)).toMatchObject({
    status: 'solved',
    start: SEVEN_MOVES,
    goal: GOAL,
    moves: words('e5-c4 d3-e5 b2-d3 c4-b2 a3-c4 b5-a3 c3-b5'),
    lowerBound: 7,
    algorithm: 'ida',
    nodes: expect.any(Number),
  });
  expect(await api.solve('1*/*0')).toMatchObject({
    status: 'unsolvable',
    reason: expect.any(String),
    cause: { code: 'no-legal-move', params: {} },
  });
  expect(await api.analyze(SEVEN_MOVES, { goal: GOAL, ...control })).toMatchObject({
    status: 'solved',
    distance: 7,
    solutions: '1',
    moves: expect.arrayContaining([{ move: 'e5-c4', distance: 6 }]),
  });
  expect(await api.judge('scoi', SEVEN_MOVES, { cases: true, ...control })).toMatchObject({
    output: '7\n',
    warnings: [],
    cases: [{ position: SEVEN_MOVES, line: 1, distance: 7 }],
  });
  expect(await api.generate({ moves: 0, count: 1, seed: 1, goal: GOAL, ...control })).toEqual([
    GOAL,
  ]);
  expect(await api.census({ goal: '1*/**/**', ...control })).toMatchObject({
    status: 'solved',
    positions: 2,
    layers: [1, 1],
  });
  await expect(api.judge('scoi', `${SEVEN_MOVES}\n1?`)).rejects.toMatchObject({
    code: 'stray-character',
    message: expect.any(String),
    params: { character: "'?'" },
    line: 2,
    column: 2,
    output: '7\n',
  });
});

test('check, assess and picture', async () => {
  const { assess, check } = await import('knight-puzzle');
  expect(await check(SEVEN_MOVES, ['e5-c4', 'c4-e5'], { goal: GOAL, rules: 'free' })).toMatchObject(
    {
      status: 'solved',
      legal: true,
      reachesGoal: false,
      length: 2,
      distance: 7,
      firstSlip: 2,
    },
  );
  expect(await check(SEVEN_MOVES, 'a1-a2')).toMatchObject({
    legal: false,
    firstSlip: 1,
    fault: { code: 'not-a-jump' },
  });

  const assessment = await assess({ formula: 'differing', goal: '1*1/***/0*0' });
  expect(assessment).toMatchObject({
    status: 'solved',
    positions: 280,
    admissible: false,
    consistent: false,
    overestimates: expect.any(Number),
    mean: expect.any(Number),
    meanDistance: expect.any(Number),
    counterexample: { position: expect.any(String), estimate: 2, distance: 1 },
    inconsistency: {
      position: expect.any(String),
      move: expect.any(String),
      estimate: 2,
      estimateAfter: 0,
    },
  });
  expect(assessment.layers[0]).toEqual({ count: 1, least: 0, mean: 0, most: 0 });

  const { picture } = await import('knight-puzzle/picture');
  const notes = { arrows: 'c1-a2', labels: 'a3:Go', highlight: 'b2', showGoal: true };
  const still = await picture('1*1/***/0*0', { moves: 'a1-b3 {One step.}', step: 1, ...notes });
  for (const part of ['<svg ', '>Go<', 'One step.']) expect(still).toContain(part);
  expect(still).not.toContain('<animate');
  expect(await picture('1*1/***/0*0', { rules: 'runs', animate: true })).toContain('<animate');
});

test('the codes of errors, warnings and reasons', () => {
  const catalogue = corePhrases();
  const codes = [...catalogue.matchAll(/Phrase \w+\{\s*"([^"]+)"/g)].map(([, code]) => code);
  expect(codes).toEqual(
    including(`
      binary-input long-line stray-character no-position several-positions row-length
      too-many-rows too-many-columns knight-count no-default-goal goal-size goal-shape
      goal-knights bad-move not-a-jump no-knight square-taken no-cases too-many-cases
      missing-cases case-rows case-undecided empty-last empty-first margin-ignored title-skipped
      extra-text more-warnings fewer-positions unknown-setting missing-setting bad-choice
      bad-number no-patterns no-such-distance white-cut-off black-cut-off no-legal-move
      start-exhausted goal-exhausted dead-ends node-budget memory-budget out-of-memory
      count-too-large`),
  );
});

test("the element's attributes, properties and events", async ({ embed }) => {
  const element = await embed(board(SEVEN_MOVES));
  const attributes = await element.evaluate((it) => it.constructor.observedAttributes);
  expect(attributes).toEqual(
    including(`position goal mode algorithm heuristic max-moves autoplay editable lang moves step
      highlight experiment`),
  );
  expect(attributes).toEqual(including('rules formula searches arrows labels controls'));
  const missing = await element.evaluate(
    (it, names) => names.filter((name) => !(name in it)),
    words(`position goal mode algorithm heuristic maxMoves autoplay editable lang moves step highlight
      experiment state solve`),
  );
  expect(missing).toEqual([]);

  const heard = await element.evaluate(async (it, position) => {
    const next = (type) =>
      new Promise((resolve) => {
        const tell = ({ detail, composed }) => resolve({ ...detail, composed });
        document.addEventListener(type, tell, { once: true });
      });
    const after = (change, ...types) => {
      const events = Promise.all(types.map(next));
      Object.assign(it, change);
      return events;
    };
    await it.solve();
    return [
      ...(await after({ position }, 'knight-ready', 'knight-solved')),
      ...(await after({ step: 1 }, 'knight-move')),
      ...(await after({ position: '1?' }, 'knight-error')),
    ];
  }, '11111/01111/00011/00001/0*000');
  expect(heard).toMatchObject([
    { goal: GOAL, step: 0, composed: true },
    { status: 'solved', moves: ['c3-b1'], composed: true },
    { move: 'c3-b1', position: GOAL, step: 1, composed: true },
    { code: 'stray-character', line: 1, column: 2, composed: true },
  ]);
});

test('knight-won', async ({ page, embed }) => {
  const element = await embed(board('11111/01111/00011/00001/0*000', 'mode="play"'));
  await element.evaluate(() => {
    window.won = new Promise((resolve) => {
      document.addEventListener('knight-won', ({ detail, composed }) =>
        resolve({ ...detail, composed }),
      );
    });
  });
  await element.evaluate((it) => it.solve());
  await page.getByRole('gridcell', { name: /^c3/ }).click();
  expect(await page.evaluate(() => won)).toEqual({
    moves: ['c3-b1'],
    distance: 1,
    hints: 0,
    composed: true,
  });
});

for (const [link, says, position] of [
  [`index.html#position=${SEVEN_MOVES}`, '7 moves'],
  [`index.html#position=${SEVEN_MOVES}&lang=zh-CN`, '7 步'],
  [`index.html#position=${SEVEN_MOVES}&step=7`, '7 moves', GOAL],
  [
    `index.html#position=${SEVEN_MOVES}&mode=play&moves=e5-c4,d3-e5&step=1`,
    '',
    '1011*/01011/10111/01001/00000',
  ],
  [
    `index.html#position=${SEVEN_MOVES}&algorithm=ida&heuristic=misplaced&max-moves=6`,
    'More than 6',
  ],
  ['index.html#position=1*1/***/0*0&goal=0*0/***/1*1&view=graph', '16 moves'],
  [`embed.html#position=${SEVEN_MOVES}&mode=solve&step=7`, '7 moves', GOAL],
]) {
  test(`the link ${link}`, async ({ page }) => {
    await page.goto(link);
    if (says) await expect(status(page).first()).toContainText(says);
    if (position) await expectPosition(page, position);
  });
}

test('saved settings', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('knight-puzzle.language', 'zh-CN');
    localStorage.setItem('knight-puzzle.theme', 'dark');
  });
  await page.goto(`index.html#position=${SEVEN_MOVES}`);
  await expect(status(page).first()).toContainText('7 步');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

const LEVEL_ONE = '***/***/0** ***/***/**0 free';
const GAME = '#position=000/0**/000&goal=000/0*0/0*0&mode=play&moves=a1-c2';

async function expectProgress(page) {
  const onward = page.getByRole('link', { name: /Continue your game/ });
  await expect(onward).toContainText('1 of 30 solved');
  await onward.click();
  await expectPosition(page, '000/0*0/*00');
}

test('saved progress, version 1', async ({ page }) => {
  const records = {
    [`best.${LEVEL_ONE}`]: { moves: 2, hints: 0 },
    game: { link: GAME },
    help: { key: '000/0**/000 000/0*0/0*0 free', uses: ['hint 000/0**/000'] },
  };
  await page.addInitScript((records) => {
    for (const [name, fields] of Object.entries(records)) {
      localStorage.setItem(
        `knight-puzzle.saved.${name}`,
        JSON.stringify({ ...fields, version: 1 }),
      );
    }
  }, records);
  await page.goto('index.html#view=levels');
  await expect(
    page.getByRole('link', { name: /^Level 1 / }).locator('.mark.perfect'),
  ).toBeVisible();
  await expectProgress(page);
});

test('exported progress, version 1', async ({ page }) => {
  const bests = { [LEVEL_ONE]: { moves: 2, hints: 0 } };
  const file = { format: 'knight-puzzle-progress', version: 1, bests, game: GAME };
  await page.goto('index.html#view=levels');
  const buffer = Buffer.from(JSON.stringify(file));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expectProgress(page);
});
