/** Playwright's `test`, with hosts for other people's pages and a watch on every page. */
import { test as base, expect } from '@playwright/test';
import { listen, staticFiles, typeOf } from '../../scripts/support/server.ts';
import { GOAL, HARDEST, replay, SEVEN_MOVES } from './puzzles.js';

export { expect };

export const SCRIPT = '<script src="knight-puzzle.js"></script>';
/** The attributes of a search that outlasts any test's patience with it. */
export const SLOW = 'algorithm="ida" heuristic="misplaced"';
export const board = (position, attributes = '') =>
  `<knight-puzzle position="${position}" ${attributes}></knight-puzzle>`;
export const pageOf = (body) =>
  `<!doctype html><link rel="icon" href="data:,"><body>${body}</body>`;

export const test = base.extend({
  /** Starts a server, on an origin of its own, with `files` laid over `folder`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async host({}, use) {
    const servers = [];
    await use(async (files = {}, { folder = 'dist', headers = {} } = {}) => {
      const requests = [];
      const server = await listen((request, response) => {
        const path = new URL(request.url, 'http://localhost').pathname.slice(1) || 'index.html';
        requests.push(path);
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        if (!(path in files)) return staticFiles(folder)(request, response);
        response.setHeader('content-type', typeOf(path)).end(files[path]);
      });
      servers.push(server);
      return { ...server, url: `${server.origin}/`, requests };
    });
    for (const server of servers) await server.close();
  },

  /** Shows `body` on a host that has the script. */
  async show({ page, host }, use) {
    await use(async (body, options) => {
      const server = await host({ 'index.html': pageOf(body) }, options);
      await page.goto(server.url);
      return server;
    });
  },

  /** Fails any test in which a page throws, or asks for anything from outside this machine. */
  watch: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (event) => faults.push(String(event.error())));
      context.on('request', (request) => {
        const local = /^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url());
        if (!local) faults.push(`a request for ${request.url()}`);
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** The board shows 39 moves unasked, and they do lead from HARDEST to the goal. */
export async function expectHardestSolved(scope) {
  const element = scope.locator('knight-puzzle').first();
  await expect(element.getByRole('status')).toContainText('39 moves');
  const { moves } = await element.evaluate((element) => element.solve());
  expect(moves).toHaveLength(39);
  expect(replay(HARDEST, moves)).toBe(GOAL);
}

/** On an editable board that shows HARDEST, tries each part that the plain script loads late. */
export async function expectEveryPartWorks(page) {
  const element = page.locator('knight-puzzle');
  const set = (values) =>
    element.evaluate((element, values) => void Object.assign(element, values), values);
  await expectHardestSolved(page);
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await set({ position: SEVEN_MOVES, mode: 'search', step: 999 });
  await expect(page.getByRole('listbox')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('7 moves');
  await set({ mode: 'graph', position: '1*1/***/0*0' });
  await expect(page.locator('knight-graph')).toBeVisible();
  await set({ mode: 'solve', lang: 'zh-CN', position: '10q' });
  await expect(page.getByRole('alert')).toContainText('行');
}

/**
 * Records, in `spy`, the page's workers, their messages and how many were ended. Text in `spy.prelude` runs at the start
 * of each new worker, which is how a test breaks one.
 */
export const spyOnWorkers = (page, prelude = '') =>
  page.addInitScript((prelude) => {
    const spy = { workers: [], ended: 0, sent: [], received: [], prelude, recording: true };
    window.spy = spy;
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === 'text/javascript' ? [spy.prelude, ';', ...parts] : parts, options);
      }
    };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        spy.workers.push(this);
        this.addEventListener('message', ({ data }) => spy.recording && spy.received.push(data));
      }
      terminate() {
        spy.ended++;
        super.terminate();
      }
      postMessage(message) {
        if (spy.recording) spy.sent.push(message);
        super.postMessage(message);
      }
    };
  }, prelude);

/** Moves a finger from one element to another, sideways at first. */
export async function swipe(page, from, to) {
  const devTools = await page.context().newCDPSession(page);
  const [a, b] = [await from.boundingBox(), await to.boundingBox()];
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const point = (share) => ({
    x: a.x + 30 + (b.x - a.x) * share,
    y: a.y + 30 + (b.y - a.y) * share ** 3,
  });
  await touch('touchStart', point(0));
  for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', point(share));
  await touch('touchEnd');
}

/** A list that gains each address which the page fetches from a host or the disk. */
export function requestsOf(page) {
  const requests = [];
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  return requests;
}
