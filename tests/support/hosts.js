/** Playwright's `test`, with hosts for other people's pages and a watch on every page. */
import { test as base, expect } from '@playwright/test';
import { listen, staticFiles, typeOf } from '../../scripts/support/server.ts';
import { GOAL, HARDEST, replay } from './puzzles.js';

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

/**
 * Records, in `spy`, the page's workers and their messages. Text in `spy.prelude` runs at the start
 * of each new worker, which is how a test breaks one.
 */
export const spyOnWorkers = (page, prelude = '') =>
  page.addInitScript((prelude) => {
    const spy = { workers: [], sent: [], received: [], prelude, recording: true };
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
      postMessage(message) {
        if (spy.recording) spy.sent.push(message);
        super.postMessage(message);
      }
    };
  }, prelude);
