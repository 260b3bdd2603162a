import { readFileSync } from 'node:fs';
import { board, expect, pageOf, SCRIPT, test } from '../support/hosts.js';
import { knights } from '../support/knights.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';
import { BUDGET, gzipped } from '../support/size.js';

for (const language of ['en', 'zh-CN']) {
  test(`all that an embed in ${language} fetches fits the budget`, async ({ page, show }) => {
    const { requests } = await show(
      SCRIPT + board(HARDEST, `lang="${language}" autoplay editable`),
    );
    await expect(page.getByRole('status')).toContainText(/39 (moves|步)/);
    const files = requests.filter((path) => path !== 'index.html');
    const bytes = files.reduce((sum, path) => sum + gzipped(`dist/${path}`), 0);
    console.log(`    ${files.join(' + ')}: ${bytes} bytes gzipped, of ${BUDGET}`);
    expect(files).toEqual(['knight-puzzle.js']);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
  });
}

test('the script alone plays, with hints, and is the whole solver', async ({ page, host }) => {
  const files = {
    'index.html': pageOf(SCRIPT + board(SEVEN_MOVES, 'mode="play"')),
    'knight-puzzle.js': readFileSync('dist/knight-puzzle.js'),
  };
  const { url, requests } = await host(files, { folder: 'no-such-folder' });
  await page.goto(url);
  const element = page.locator('knight-puzzle');
  await page.getByRole('gridcell', { name: 'e5' }).click();
  await expect.poll(() => element.evaluate(({ state }) => state.moves)).toEqual(['e5-c4']);
  await page.getByRole('button', { name: /^Hint/ }).click();
  await expect(element).toContainText('d3-e5 ★5');

  const solve = (values) =>
    element.evaluate((element, values) => Object.assign(element, values).solve(), values);
  const crowded = { mode: 'solve', position: '11111/11111/*****/00000/00000' };
  const native = await knights(['solve', crowded.position, '--json']);
  expect(await solve(crowded)).toEqual(JSON.parse(native.stdout));
  const books = await solve({ position: '♞,,♞\n,,\n♘,,♘', rules: 'runs', algorithm: 'astar' });
  expect(books.moves).toHaveLength(7);
  await expect(solve({ position: '10q', lang: 'zh-CN' })).rejects.toThrow('not a square');
  await expect(page.getByRole('alert')).toContainText('不是有效的格子');
  expect(requests).toEqual(Object.keys(files));
});
