/** The snippets of docs/embedding.md that need no bundler, exactly as printed. */
import { board, expect, expectHardestSolved, SCRIPT, test } from '../support/hosts.js';
import { GOAL, HARDEST, SEVEN_MOVES } from '../support/puzzles.js';
import { snippet } from '../support/snippets.js';

const html = (heading) => snippet('embedding', heading, 'html');
const shown = (scope) => scope.locator('knight-puzzle').evaluate(({ state }) => state?.position);

test('one script tag plays a solution to its end', async ({ page, show }) => {
  await show(html('One script tag'));
  await expect(page.getByRole('status')).toContainText('7 moves');
  await expect.poll(() => shown(page)).toBe(GOAL);
});

test('a diagram shows the position after its moves', async ({ page, show }) => {
  await show(html('Attributes'));
  await expect.poll(() => shown(page)).toBe('11111/01111/00011/00001/0*000');
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('an event reaches the page', async ({ page, show }) => {
  await show(html('Events and solve()'));
  await expect(page.locator('body > output')).toHaveText('Solved in 7 moves.');
});

test('the theme applies', async ({ page, show }) => {
  await show(
    `<style>${snippet('embedding', 'Size and theme', 'css')}</style>${SCRIPT}${board(SEVEN_MOVES)}`,
  );
  expect((await page.locator('knight-puzzle').boundingBox()).width).toBe(480);
  await expect(page.getByRole('gridcell', { name: 'a1' })).toHaveCSS('fill', 'rgb(181, 136, 99)');
});

test('the iframe plays its position, with no scrollbar', async ({ page, show, baseURL }) => {
  await show(html('An iframe').replace('https://example.org/knights/', baseURL));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('status')).toContainText('7 moves');
  await expect.poll(() => shown(frame)).toBe(GOAL);
  const overflow = await frame.locator('html').evaluate((root) => root.scrollHeight - innerHeight);
  expect(overflow).toBeLessThanOrEqual(0);
});

test('the iframe has room for the editor', async ({ page, show, baseURL }) => {
  const tag = html('An iframe').replace('https://example.org/knights/', baseURL);
  await show(tag.replace('autoplay', 'editable'));
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Edit' }).click();
  await expect(frame.getByText('Solvable in 7 moves')).toBeVisible();
  const overflow = await frame.locator('html').evaluate((root) => root.scrollHeight - innerHeight);
  expect(overflow).toBeLessThanOrEqual(0);
});

test("the iframe page follows its address, and takes only the element's attributes", async ({
  page,
}) => {
  await page.goto(
    `embed.html#position=${SEVEN_MOVES}&lang=zh-CN&autoplay=false&onclick=f()&style=top:0`,
  );
  await expect(page.getByRole('status')).toContainText('7 步');
  const names = await page
    .locator('knight-puzzle')
    .evaluate((element) => element.getAttributeNames());
  expect(names).toEqual(['position', 'lang']);
  await page.goto(`embed.html#position=${HARDEST}`);
  await expectHardestSolved(page);
});
