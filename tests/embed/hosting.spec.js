import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, expectHardestSolved, test } from '../support/hosts.js';
import { HARDEST } from '../support/puzzles.js';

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
