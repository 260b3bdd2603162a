import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { listen, staticFiles } from '../../scripts/support/server.ts';
import {
  board,
  expect,
  expectEveryPartWorks,
  expectHardestSolved,
  pageOf,
  requestsOf,
  SCRIPT,
  test,
} from '../support/hosts.js';
import { HARDEST } from '../support/puzzles.js';
import { snippet } from '../support/snippets.js';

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

test('the site works from disk', async ({ page }) => {
  await page.goto(`${pathToFileURL('build/site/index.html')}#position=${HARDEST}`);
  await expectHardestSolved(page);
});

test('the single file works alone, from disk', async ({ page }, info) => {
  const file = info.outputPath('mailed.html');
  copyFileSync('build/site/knight-puzzle.html', file);
  const requests = requestsOf(page);
  await page.goto(`${pathToFileURL(file)}#position=${HARDEST}`);
  await expectHardestSolved(page);
  await page.getByRole('button', { name: 'Edit' }).first().click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  expect(requests).toHaveLength(1);
});

for (const [path, sign] of [
  ['knights', '39 moves'],
  ['knights/tutorial', /\d+ moves|step/i],
]) {
  test(`/${path} works on a host that never adds the slash`, async ({ page }) => {
    const files = staticFiles('build/site', '/knights/');
    const server = await listen((request, response) => {
      request.url = request.url.replace(/^(\/knights(\/tutorial)?)(\?|$)/, '$1/$3');
      files(request, response);
    });
    await page.goto(`${server.origin}/${path}?from=mail#position=${HARDEST}`);
    await page.locator('knight-puzzle').first().scrollIntoViewIfNeeded();
    await expect(page.locator('knight-puzzle').getByText(sign).first()).toBeVisible();
    expect(page.url()).toContain(`/${path}/?from=mail#`);
    await server.close();
  });
}

test('the full script, inlined as pandoc does it, loads nothing late', async ({ page }, info) => {
  const file = info.outputPath('inlined.html');
  const script = `<script>${readFileSync('dist/knight-puzzle.full.js')}</script>`;
  writeFileSync(file, pageOf(script + board(HARDEST, 'editable')));
  const requests = requestsOf(page);
  await page.goto(pathToFileURL(file).href);
  await expectEveryPartWorks(page);
  expect(requests).toHaveLength(1);
});

for (const workers of ['blob:', "'self'"]) {
  test(`every part works under Trusted Types, in a worker from ${workers}`, async ({
    page,
    show,
  }) => {
    const [name, policy] = snippet('hosting', 'Trusted Types', 'http').trim().split(': ');
    await show(SCRIPT + board(HARDEST, 'editable'), {
      headers: { [name]: `${policy}; worker-src ${workers}` },
    });
    await expectEveryPartWorks(page);
    expect(page.workers()).toHaveLength(1);
  });
}
