import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { addOffline } from '../../scripts/bundle/offline.ts';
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

test('every file that a page names has a digest in its address', async ({ page, baseURL }) => {
  for (const name of ['index.html', 'embed.html']) {
    await page.goto(baseURL + name);
    const addresses = await page
      .locator('script[src], link[href]')
      .evaluateAll((tags) => tags.map((tag) => tag.src || tag.href));
    expect(addresses.length).toBeGreaterThan(1);
    for (const address of addresses) expect(address).toMatch(/-\w{10}\.\w+$|\?v=\w{10}$/);
  }
});

/** A small site with the real service worker, in which each file tells its version. */
async function deploy(folder, version) {
  const digest = String(version).repeat(10);
  const site = new Map([
    [
      'index.html',
      `<head><script defer src="main-${digest}.js"></script></head><body>page ${version}`,
    ],
    [`main-${digest}.js`, `document.body.append(', script ${version}')`],
    [`extras/lazy-${digest}.js`, `lazy ${version}`],
  ]);
  await addOffline(site, ['index.html']);
  writeFolder(folder, site);
}

async function update(page) {
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((resolve) =>
      serviceWorker.addEventListener('controllerchange', resolve),
    );
    await (await serviceWorker.ready).update();
    await changed;
    while (serviceWorker.controller.state !== 'activated') await new Promise(requestAnimationFrame);
  });
}

test('a new deployment replaces the old one, and never mixes with it', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  const files = staticFiles(folder);
  // Like many hosts, this one lets browsers keep a page, and redirects index.html to its folder.
  const server = await listen((request, response) => {
    if (request.url.startsWith('/index.html')) {
      return response.writeHead(308, { location: request.url.replace('index.html', '') }).end();
    }
    const { writeHead } = response;
    response.writeHead = (status, headers) =>
      writeHead.call(response, status, { ...headers, 'cache-control': 'max-age=600' });
    files(request, response);
  });
  await deploy(folder, 1);
  await page.goto(server.origin);
  await controlled(page);

  await deploy(folder, 2);
  const updated = update(page);
  const later = await context.newPage();
  await later.goto(server.origin);
  await expect(later.locator('body')).toHaveText('page 2, script 2');
  await updated;
  const lazy = await page.evaluate(async () => (await fetch('extras/lazy-1111111111.js')).text());
  expect(lazy, 'a tab that is still open keeps its own version').toBe('lazy 1');

  await deploy(folder, 3);
  await update(later);
  expect(await later.evaluate(() => caches.keys())).toHaveLength(2);
  await server.close();
  await later.reload();
  await expect(later.locator('body')).toHaveText('page 3, script 3');
});

test('the site works from disk', async ({ page }) => {
  await page.goto(`${pathToFileURL('build/site/index.html')}#position=${HARDEST}`);
  await expectHardestSolved(page);
});

test('the single file works alone, from disk', async ({ page }, info) => {
  const file = info.outputPath('mailed.html');
  copyFileSync('build/site/knight-puzzle.html', file);
  const requests = [];
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  await page.goto(`${pathToFileURL(file)}#position=${HARDEST}`);
  await expectHardestSolved(page);
  await page.getByRole('button', { name: 'Edit' }).first().click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  expect(requests).toHaveLength(1);
});
