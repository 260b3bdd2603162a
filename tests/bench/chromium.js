/** The WebAssembly build in Chromium. Each measurement has a fresh browser context. */
import { chromium } from '@playwright/test';
import { listen, staticFiles } from '../../scripts/support/server.ts';
import { chromiumOptions } from '../../scripts/toolchain/browsers.ts';

export async function startChromium() {
  const browser = await chromium.launch(await chromiumOptions());
  const files = staticFiles('dist');
  const server = await listen((request, response) =>
    request.url === '/'
      ? response.setHeader('content-type', 'text/html').end('<!doctype html>')
      : files(request, response),
  );

  async function inPage(path, work) {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.goto(server.origin + path);
    // A new page's process is still starting, which is no part of the product's time.
    await page.waitForTimeout(500);
    const result = await work(page);
    await context.close();
    return result;
  }

  /** Times calls of the API, one after another, from its import, so loading and compiling count. */
  const calls = (name, argumentLists) =>
    inPage('/', (page) =>
      page.evaluate(
        async ([name, argumentLists]) => {
          const start = performance.now();
          const api = await import('/esm/index.js');
          const values = [];
          for (const args of argumentLists) values.push(await api[name](...args));
          return { ms: performance.now() - start, values };
        },
        [name, argumentLists],
      ),
    );

  return {
    version: browser.version(),

    calls,
    async call(name, ...args) {
      const { ms, values } = await calls(name, [args]);
      return { ms, value: values[0] };
    },

    /** From the arrival of the script to `knight-solved`, in a page that has only one board. */
    firstAnswer: (position) =>
      inPage('/', (page) =>
        page.evaluate(async (position) => {
          document.body.innerHTML = `<knight-puzzle position="${position}"></knight-puzzle>`;
          const script = Object.assign(document.createElement('script'), {
            src: 'knight-puzzle.js',
          });
          document.body.append(script);
          await new Promise((resolve) => document.addEventListener('knight-solved', resolve));
          const [{ responseEnd }] = performance.getEntriesByName(script.src);
          return { ms: performance.now() - responseEnd };
        }, position),
      ),

    /** The main thread's tasks of over 50 ms, while the page solves and plays each address. */
    longTasks: (addresses) =>
      inPage('/site/', async (page) => {
        await page.evaluate(() => {
          window.longTasks = [];
          new PerformanceObserver((list) => {
            window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
          }).observe({ type: 'longtask' });
        });
        for (const [address, words] of addresses) {
          await page.evaluate((hash) => {
            location.hash = hash;
          }, address);
          await page
            .getByRole('status')
            .filter({ hasText: words })
            .first()
            .waitFor({ timeout: 120_000 });
          await page.waitForTimeout(1500);
        }
        return page.evaluate(() => window.longTasks);
      }),

    async close() {
      await browser.close();
      await server.close();
    },
  };
}
