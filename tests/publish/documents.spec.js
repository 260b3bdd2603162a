/** One self-contained file, as pandoc and Quarto make it. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { output } from '../support/commands.js';
import { expect, expectEveryPartWorks, requestsOf, test } from '../support/hosts.js';
import { HARDEST } from '../support/puzzles.js';
import { recipe, workplace } from './support.js';

for (const [tool, version, source, args] of [
  ['pandoc', '3.12', 'page.md', ['page.md', '-s', '--embed-resources', '-o', 'page.html']],
  ['quarto', '1.9', 'page.qmd', ['render', 'page.qmd', '--embed-resources']],
]) {
  test(`every part works in the one file that ${tool} makes`, async ({ page }) => {
    const place = await workplace(`${tool}=${version}`, {
      [source]: `---\ntitle: Knights\n---\n\n${recipe('Quarto and pandoc', 'md')}`,
    });
    // Quarto's package finds its helpers through the variables that activating it sets.
    const activate = 'for file in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$file"; done';
    await output('bash', ['-c', `${activate}; "$@"`, '-', tool, ...args], place);

    const fetched = requestsOf(page);
    await page.goto(pathToFileURL(join(place.cwd, 'page.html')).href);
    await expect(page.locator('knight-graph')).toBeVisible();
    await page
      .locator('knight-puzzle')
      .evaluate((element, values) => void Object.assign(element, values), {
        mode: 'solve',
        position: HARDEST,
        editable: true,
      });
    await expectEveryPartWorks(page);
    expect(fetched).toHaveLength(1);
  });
}
