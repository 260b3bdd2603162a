import {
  board,
  expect,
  expectHardestSolved,
  SCRIPT,
  SLOW,
  spyOnWorkers,
  test,
} from '../support/hosts.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';

const solvesSent = (page) => page.evaluate(() => spy.sent.filter(({ kind }) => kind === 'solve'));

test.beforeEach(({ page }) => spyOnWorkers(page));

test('fifty boards share one worker, and only those in sight work unasked', async ({
  page,
  show,
}) => {
  // Each board has the screen to itself. The page is never idle, so none gets ready for printing.
  await page.addInitScript(() => Object.assign(window, { requestIdleCallback() {} }));
  await show(SCRIPT + board(HARDEST, 'style="margin-bottom: 200vh"').repeat(50));
  await expect(page.getByRole('status').first()).toContainText('39 moves');
  expect(await solvesSent(page)).toHaveLength(1);

  await page.locator('knight-puzzle').last().scrollIntoViewIfNeeded();
  await expect(page.getByRole('status').last()).toContainText('39 moves');
  expect(await solvesSent(page)).toHaveLength(2);

  const lengths = await page.locator('knight-puzzle').evaluateAll(async (all) => {
    const results = await Promise.all(all.map((element) => element.solve()));
    return results.map(({ moves }) => moves.length);
  });
  expect(lengths).toEqual(Array(50).fill(39));
  expect(await page.evaluate(() => spy.workers.length)).toBe(1);

  // Fifty such searches pay for the complete table, so the next one builds it if none of them did.
  const solveAgain = (count) =>
    page.locator('knight-puzzle').evaluateAll(async (all, count) => {
      spy.received.length = 0;
      const results = await Promise.all(
        all.slice(0, count).map((each) => each.cloneNode().solve()),
      );
      return results.map(({ algorithm }) => algorithm);
    }, count);
  await solveAgain(1);
  expect(await solveAgain(50), 'one table serves every board').toEqual(Array(50).fill('table'));
  const phases = await page.evaluate(() => spy.received.map(({ progress }) => progress?.phase));
  expect(phases.length, 'the answers were overheard').toBeGreaterThanOrEqual(50);
  expect(phases, 'no board builds it again').not.toContain('table');
});

test('a slow search does not hold up another board, and ends with its own', async ({
  page,
  show,
}) => {
  await page.setViewportSize({ width: 1000, height: 1600 });
  await show(SCRIPT + board(HARDEST, SLOW) + board(SEVEN_MOVES));
  await expect(page.getByRole('status').last()).toContainText('7 moves');
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();

  const { id } = (await solvesSent(page)).find(({ request }) => request.position === HARDEST);
  await page.evaluate(() => document.querySelector('knight-puzzle').remove());
  await expect.poll(() => page.evaluate(() => spy.sent.at(-1))).toEqual({ id });
});

test('a page of diagrams loads the solver only for one that has to be read', async ({
  page,
  show,
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => ++compiled && compile(bytes);
  });
  const started = () => page.evaluate(() => compiled + spy.workers.length);
  await show(SCRIPT + board(HARDEST, 'mode="diagram"').repeat(3));
  const element = page.locator('knight-puzzle').first();
  await expect.poll(() => element.evaluate(({ state }) => state?.position)).toBe(HARDEST);
  expect(await started()).toBe(0);

  await element.evaluate((element) => element.setAttribute('position', 'n1n/3/N1N'));
  await expect.poll(() => element.evaluate(({ state }) => state?.position)).toBe('1*1/***/0*0');
  expect(await started()).toBe(1);
});

test('an easy first board needs no worker, and gets the answer that one gives', async ({
  page,
  show,
}) => {
  await show(SCRIPT + board(SEVEN_MOVES));
  const element = page.locator('knight-puzzle');
  const first = await element.evaluate((element) => element.solve());
  expect(await page.evaluate(() => spy.workers.length)).toBe(0);

  await element.evaluate((element) => element.setAttribute('algorithm', 'auto'));
  expect(await element.evaluate((element) => element.solve())).toEqual(first);
  expect(await solvesSent(page)).toHaveLength(1);
});

test('a hard first board goes to the worker with its whole budget', async ({ page, show }) => {
  await show(SCRIPT + board(HARDEST));
  await expectHardestSolved(page);
  expect((await solvesSent(page)).map(({ request }) => request)).toEqual([{ position: HARDEST }]);
});

test('a long run of easy boards moves to the worker', async ({ page, show }) => {
  await show(SCRIPT);
  await page.evaluate(async (position) => {
    for (let count = 0; count < 10; count++) {
      await Object.assign(document.createElement('knight-puzzle'), { position }).solve();
    }
  }, SEVEN_MOVES);
  expect(await solvesSent(page)).toHaveLength(6);
});
