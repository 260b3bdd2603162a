import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { board, expect, SCRIPT, test } from '../support/hosts.js';
import { HARDEST } from '../support/puzzles.js';

const BUDGET = 90_000;

for (const language of ['en', 'zh-CN']) {
  test(`all that an embed in ${language} fetches fits the budget`, async ({ page, show }) => {
    const { requests } = await show(
      SCRIPT + board(HARDEST, `lang="${language}" autoplay editable`),
    );
    await expect(page.getByRole('status')).toContainText(/39 (moves|步)/);
    const files = requests.filter((path) => path !== 'index.html');
    const bytes = files.reduce(
      (sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length,
      0,
    );
    console.log(`    ${files.join(' + ')}: ${bytes} bytes gzipped, of ${BUDGET}`);
    expect(files).toEqual(['knight-puzzle.js']);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
  });
}
