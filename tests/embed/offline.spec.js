import { addOffline } from '../../scripts/bundle/site.ts';
import { writeFolder } from '../../scripts/support/files.ts';
import { listen, staticFiles } from '../../scripts/support/server.ts';
import { expect, expectHardestSolved, test } from '../support/hosts.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit the site works with its host gone', async ({ page }) => {
  const server = await listen(staticFiles('build/site', '/a b/c/'));
  await page.goto(`${server.origin}/a b/c/`);
  await controlled(page);
  await server.close();

  await page.goto('about:blank');
  await page.goto(`${server.origin}/a b/c/?from=mail#position=${HARDEST}`);
  await expectHardestSolved(page);
  await page.goto(`${server.origin}/a b/c/embed.html#position=${SEVEN_MOVES}&editable`);
  await expect(page.getByRole('status')).toContainText('7 moves');
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
});

test('it works offline from a host that redirects /a.html to /a', async ({ page }) => {
  const files = staticFiles('build/site');
  const server = await listen((request, response) => {
    const clean = request.url.replace(/(index)?\.html(?=\?|$)/, '');
    if (clean !== request.url) return response.writeHead(308, { location: clean }).end();
    request.url = request.url.replace(/^\/embed(?=\?|$)/, '/embed.html');
    files(request, response);
  });
  await page.goto(`${server.origin}/index.html`);
  await controlled(page);
  await page.goto(`${server.origin}/embed.html`);
  expect(page.url()).toBe(`${server.origin}/embed`);
  await server.close();

  for (const path of ['embed', 'embed.html', 'index.html', '']) {
    await page.goto('about:blank');
    await page.goto(`${server.origin}/${path}#position=${SEVEN_MOVES}`);
    await expect(page.getByRole('status').first()).toContainText('7 moves');
  }
});

/** A host with a small site and the real service worker. Each file tells its version. */
async function startHost(folder) {
  const files = staticFiles(folder);
  const host = { online: true };
  // Like many hosts, this one lets browsers keep a page, and redirects index.html to its folder.
  const server = await listen((request, response) => {
    if (!host.online) return request.destroy();
    if (request.url.startsWith('/index.html')) {
      return response.writeHead(308, { location: request.url.replace('index.html', '') }).end();
    }
    const { writeHead } = response;
    response.writeHead = (status, headers) =>
      writeHead.call(response, status, {
        ...headers,
        'cache-control': status === 200 ? 'max-age=600' : 'no-store',
      });
    files(request, response);
  });

  async function deploy(version, { whole = true } = {}) {
    const digest = String(version).repeat(10);
    const lazy = `extras/lazy-${digest}.js`;
    const site = new Map([
      [
        'index.html',
        `<head><script defer src="main-${digest}.js"></script></head><body>page ${version}`,
      ],
      [`main-${digest}.js`, `document.body.append(', script ${version}')`],
      [lazy, `lazy ${version}`],
    ]);
    await addOffline(site, ['index.html']);
    if (!whole) site.delete(lazy);
    writeFolder(folder, site);
  }
  return Object.assign(host, server, { deploy });
}

/** Has the browser fetch the host's worker, and says how its installation ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((wake) => setTimeout(wake, 10));
    return worker?.state ?? 'redundant';
  });

test.describe('a new deployment', () => {
  let host;
  test.beforeEach(async ({ page }, info) => {
    host = await startHost(info.outputPath('site'));
    await host.deploy(1);
    await page.goto(host.origin);
    await controlled(page);
  });
  test.afterEach(() => host.close());

  async function expectVersion(context, version) {
    const tab = await context.newPage();
    await tab.goto(host.origin);
    await expect(tab.locator('body')).toHaveText(`page ${version}, script ${version}`);
    await tab.close();
  }

  test('replaces the old one at once, online and offline', async ({ page, context }) => {
    // The last is a return to the first.
    for (const version of [2, 3, 1]) {
      host.online = true;
      await host.deploy(version);
      const updated = update(page);
      await expectVersion(context, version);
      expect(await updated).toBe('installed');
      host.online = false;
      await expectVersion(context, version);
    }
  });

  test('or the old one fills a cache that was wiped', async ({ page, context }) => {
    const isSealed = () => page.evaluate(async () => Boolean(await caches.match('sealed')));
    for (const version of [1, 2]) {
      host.online = true;
      await page.evaluate(async () => {
        for (const name of await caches.keys()) await caches.delete(name);
      });
      await host.deploy(version);
      await page.reload();
      if (version === 2) await update(page);
      await expect.poll(isSealed).toBe(true);
      host.online = false;
      await expectVersion(context, version);
    }
  });

  test('that is half uploaded leaves the old one to serve offline', async ({ page, context }) => {
    await host.deploy(2, { whole: false });
    expect(await update(page)).toBe('redundant');
    host.online = false;
    await expectVersion(context, 1);
  });

  test('leaves an open tab its own files, until it closes', async ({ page, host: startOther }) => {
    for (const version of [2, 3]) {
      await host.deploy(version);
      expect(await update(page)).toBe('installed');
    }
    const lazy = () =>
      fetch('extras/lazy-1111111111.js', { cache: 'no-store' }).then((r) => r.text());
    expect(await page.evaluate(lazy)).toBe('lazy 1');

    const { url: elsewhere } = await startOther({ 'index.html': 'elsewhere' });
    await expect(async () => {
      await page.goto(elsewhere);
      await page.goto(host.origin);
      expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    }).toPass();
    host.online = false;
    await page.reload();
    await expect(page.locator('body')).toHaveText('page 3, script 3');
  });
});
