/** Whatever happens to the solver, the board says so, and the next solve works. */
import { readFileSync } from 'node:fs';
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

const setAttributes = (page, attributes) =>
  page
    .locator('knight-puzzle')
    .evaluate((element, values) => void Object.assign(element, values), attributes);

test('cancelling at any moment leaves the solver ready', async ({ page, show }) => {
  await show(SCRIPT);
  const lengths = await page.evaluate(
    async ([hardest, easy]) => {
      const lengths = [];
      for (const delay of [0, 1, 2, 4, 8, 12, 16, 24, 32, 48, 64]) {
        const element = Object.assign(document.createElement('knight-puzzle'), {
          position: hardest,
        });
        document.body.replaceChildren(element);
        element.solve().catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, delay));
        element.position = easy;
        lengths.push((await element.solve()).moves.length);
      }
      return lengths;
    },
    [HARDEST, SEVEN_MOVES],
  );
  expect(new Set(lengths)).toEqual(new Set([7]));
  await setAttributes(page, { position: HARDEST });
  await expectHardestSolved(page);
});

const deaths = {
  'is killed': (page) => page.evaluate(() => spy.workers[0].terminate()),
  throws: (page) =>
    page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('a fault')))),
};
for (const [how, kill] of Object.entries(deaths)) {
  test(`the worker ${how} in mid-search`, async ({ page, show }) => {
    await spyOnWorkers(page);
    await show(SCRIPT + board(HARDEST, SLOW));
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
    await page.evaluate(() => {
      window.outcome = document
        .querySelector('knight-puzzle')
        .solve()
        .catch(({ code }) => code);
    });
    await kill(page);
    expect(await page.evaluate(() => outcome)).toBe('worker-died');
    await expect(page.getByRole('alert')).toContainText('stopped');

    await setAttributes(page, { algorithm: 'auto', heuristic: undefined });
    await expectHardestSolved(page);
  });
}

test('a worker killed while idle is replaced with no error', async ({ page, show }) => {
  await spyOnWorkers(page);
  await show(SCRIPT + board(HARDEST));
  await expectHardestSolved(page);
  await page.evaluate(() => spy.workers[0].terminate());
  await setAttributes(page, { position: SEVEN_MOVES });
  await expect(page.getByRole('status')).toContainText('7 moves');
  expect(await page.evaluate(() => spy.workers.length)).toBe(2);
});

test('the module fails to load, and loads when asked again', async ({ page, show }) => {
  await spyOnWorkers(
    page,
    'const decode = atob; self.atob = (text) => (self.mended ? decode(text) : "junk")',
  );
  await show(SCRIPT + board(HARDEST));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.workers()[0].evaluate(() => Object.assign(self, { mended: true }) && undefined);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectHardestSolved(page);
});

test('the browser refuses more memory', async ({ page, show }) => {
  await spyOnWorkers(
    page,
    `const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (!self.mended) throw new RangeError('Maximum memory size exceeded');
      return grow.call(this, pages);
    }`,
  );
  await show(SCRIPT + board(HARDEST, 'algorithm="bfs"'));
  await expect(page.locator('knight-puzzle').getByText(/memory/)).toBeVisible();
  await page.workers()[0].evaluate(() => Object.assign(self, { mended: true }) && undefined);
  await setAttributes(page, { algorithm: 'auto' });
  await expectHardestSolved(page);
});

test('a browser with no SIMD gets a message, over the position', async ({ page, show }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await show(SCRIPT + board(HARDEST));
  await expect(page.getByRole('alert')).toContainText('SIMD');
  await expect(page.locator('.frame .piece')).toHaveCount(24);
  const code = await page
    .locator('knight-puzzle')
    .evaluate((element) => element.solve().catch(({ code }) => code));
  expect(code).toBe('no-simd');
});

test('a browser below the floor is told which ones serve', async ({ page, show }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await show(SCRIPT + board(HARDEST));
  const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));
  const floor = new RegExp(browserslist.join(', ').replaceAll(' >= ', ' '), 'i');
  await expect(page.getByRole('alert')).toContainText(floor);
  await expect(page.locator('.frame .piece')).toHaveCount(24);
});

test('a worker that holds much is ended after an idle minute, and a small one is kept', async ({
  page,
  show,
}) => {
  await page.clock.install();
  await spyOnWorkers(page);
  await show(SCRIPT + board(HARDEST));
  await expectHardestSolved(page);
  const ended = () => page.evaluate(() => spy.ended);
  await page.clock.runFor(120_000);
  expect(await ended()).toBe(0);

  // A breadth-first search of some millions of positions.
  await setAttributes(page, {
    position: '11111/00000/00101/11101/01*00',
    algorithm: 'bfs',
    maxMoves: 99,
  });
  await expect(page.getByRole('status')).toContainText('16 moves', { timeout: 60_000 });
  expect(await page.evaluate(() => spy.received.at(-1).bytesHeld)).toBeGreaterThan(64 * 2 ** 20);
  await page.clock.runFor(45_000);
  expect(await ended()).toBe(0);
  await page.clock.runFor(16_000);
  expect(await ended()).toBe(1);
  await expect.poll(() => page.workers().length).toBe(0);
  await setAttributes(page, { position: HARDEST, algorithm: 'auto' });
  await expectHardestSolved(page);
});

test.describe('on a phone', () => {
  test.use({ isMobile: true, hasTouch: true });
  test('the solver is given a small budget of memory', async ({ page, show }) => {
    await spyOnWorkers(page);
    await show(SCRIPT + board(HARDEST));
    await expectHardestSolved(page);
    expect(await page.evaluate(() => spy.sent[0].megabytes)).toBe(128);
  });
});

test('the tools’ module fails to load, which fails no other board', async ({ page, show }) => {
  await page.route('**/extras/tools-module-*', (route) => route.abort(), { times: 1 });
  await page.setViewportSize({ width: 1000, height: 1600 });
  await show(SCRIPT + board(SEVEN_MOVES, 'mode="search" step="999"') + board(HARDEST));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByRole('status').last()).toContainText('39 moves');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('status').first()).toContainText('7 moves');
  expect(page.workers()).toHaveLength(1);
});

test('a lazy file that fails to load is fetched again when next asked for', async ({
  page,
  show,
}) => {
  await show(SCRIPT + board(SEVEN_MOVES, 'editable'));
  await page.route('**/extras/*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
});

test('a thousand boards come, solve and go, and memory does not grow', async ({ page, show }) => {
  test.slow();
  await spyOnWorkers(
    page,
    `const { grow } = WebAssembly.Memory.prototype;
    self.pagesAdded = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
      self.pagesAdded += pages;
      return grow.call(this, pages);
    }`,
  );
  await show(SCRIPT);
  const devTools = await page.context().newCDPSession(page);
  async function memoryAfter(count) {
    await page.evaluate(
      async ([count, position]) => {
        spy.recording = false;
        window.made ??= [];
        for (let done = 0; done < count; done += 10) {
          const boards = Array.from({ length: 10 }, () =>
            Object.assign(document.createElement('knight-puzzle'), { position, autoplay: true }),
          );
          made.push(...boards.map((element) => new WeakRef(element)));
          document.body.replaceChildren(...boards);
          await Promise.all(boards.map((element) => element.solve()));
        }
        document.body.replaceChildren();
      },
      [count, SEVEN_MOVES],
    );
    // The boards go once the browser has let go of them. One may outlive the rest.
    const boardsLeft = async () => {
      await page.requestGC();
      return page.evaluate(() => made.filter((element) => element.deref()).length);
    };
    await expect.poll(boardsLeft).toBeLessThanOrEqual(1);
    return {
      heap: (await devTools.send('Runtime.getHeapUsage')).usedSize,
      nodes: (await devTools.send('Memory.getDOMCounters')).nodes,
      pages: await page.workers()[0].evaluate(() => self.pagesAdded),
    };
  }
  const before = await memoryAfter(100);
  const after = await memoryAfter(1000);
  expect(after.pages).toBe(before.pages);
  expect(after.nodes - before.nodes, 'less than a node a board').toBeLessThan(1000);
  // Compiled code takes a little more as it warms. One kept board would take far over a kilobyte.
  expect(after.heap - before.heap).toBeLessThan(1000 * 1024);
});
