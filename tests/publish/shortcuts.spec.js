/** Each test ends by showing that the same input does act on the host, outside the board. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { output } from '../support/commands.js';
import { expect, pageOf, swipe, test } from '../support/hosts.js';
import { button, square } from '../web/support.js';
import { recipe, workplace } from './support.js';

const leaveBoard = (page) => page.evaluate(() => document.activeElement.blur());

test('MkDocs Material', async ({ page, host }) => {
  const place = await workplace('mkdocs-material=9.7', {
    'mkdocs.yml': `site_name: Knights\ntheme: { name: material, font: false, features: [navigation.footer] }\n${recipe('MkDocs', 'yaml')}`,
    'docs/index.md': `# Swap\n\n${recipe('MkDocs', 'html')}`,
    'docs/next.md': '# Next',
  });
  await output('sh', ['-c', `${recipe('MkDocs', 'sh')}mkdocs build`], place);
  const { url } = await host({}, { folder: join(place.cwd, 'site') });
  await page.goto(url);
  await expect(page.locator('knight-graph')).toBeVisible();
  const element = page.locator('knight-puzzle');
  await element.evaluate((it) => void Object.assign(it, { mode: 'solve', editable: true }));

  // To the theme, "." and "n" are the next page, and "s" is its search.
  await button(page, 'Edit').click();
  await button(page, 'Done').waitFor();
  await square(page, 'a1').press('.');
  await expect(square(page, 'a1')).toHaveAccessibleName(/empty/);
  await element.evaluate((it) => void Object.assign(it, { mode: 'search', formula: '0' }));
  const field = element.getByRole('textbox');
  await field.clear();
  await field.pressSequentially('nearest');
  await expect(field).toHaveValue('nearest');
  await expect(page).toHaveURL(url);

  await leaveBoard(page);
  await page.keyboard.press('.');
  await expect(page).toHaveURL(/next/);
});

for (const theme of ['alabaster', 'sphinx_rtd_theme']) {
  test(`Sphinx with ${theme}`, async ({ page, host }) => {
    const place = await workplace('sphinx_rtd_theme=3.1', {
      'conf.py': `${recipe('Sphinx', 'python')}html_theme = '${theme}'\nhtml_theme_options = { 'navigation_with_keys': True }`,
      'index.rst': `Swap\n====\n\n${recipe('Sphinx', 'rst')}\n.. toctree::\n\n   next`,
      'next.rst': 'Next\n====',
    });
    await output('sphinx-build', ['-W', '.', '_build'], place);
    const { url } = await host({}, { folder: join(place.cwd, '_build') });
    await page.goto(url);
    await expect(page.getByRole('status')).toContainText('16 moves');
    await square(page, 'a1').press('ArrowRight');
    await expect(square(page, 'b1')).toBeFocused();
    await page.getByRole('slider').press('ArrowRight');
    await expect(page.getByRole('slider')).toHaveValue('1');
    await expect(page).toHaveURL(url);

    await leaveBoard(page);
    await page.keyboard.press('ArrowRight');
    await expect(page).toHaveURL(/next/);
  });
}

test('JupyterLab', async ({ page }) => {
  const cell = { cell_type: 'code', metadata: {}, outputs: [], execution_count: null };
  const { cwd, env } = await workplace('jupyterlab=4.6', {
    'swap.ipynb': JSON.stringify({
      nbformat: 4,
      nbformat_minor: 4,
      metadata: { kernelspec: { name: 'python3', display_name: 'Python 3' } },
      cells: [recipe('JupyterLab', 'python'), '1', '2'].map((source) => ({ ...cell, source })),
    }),
  });
  const offline = [
    '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
    '--LabApp.extension_manager=readonly',
    '--LabApp.news_url=None',
  ];
  const lab = spawn(
    'jupyter',
    ['lab', '--no-browser', '--allow-root', '--ip=127.0.0.1', ...offline],
    {
      cwd,
      env: { ...env, HOME: cwd },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  try {
    const address = await new Promise((resolve) =>
      createInterface(lab.stderr).on('line', (line) => {
        const [found] = line.match(/http:\/\/127\S+token=\w+/) ?? [];
        if (found) resolve(found);
      }),
    );
    await page.goto(address.replace('/lab', '/lab/tree/swap.ipynb'));
    await expect(page.getByText('| Idle')).toBeVisible({ timeout: 60_000 });
    const cells = page.locator('.jp-Cell');
    await cells.first().getByRole('textbox').press('Control+Enter');
    const element = page.locator('knight-puzzle');
    await expect(element.getByRole('status')).toContainText('16 moves');

    // To the notebook, Enter edits the cell, "x" cuts it, "b" adds one, and an arrow goes to the next.
    await button(element, 'Next move').press('Enter');
    await element.getByRole('slider').press('ArrowUp');
    await expect(element.getByRole('slider')).toHaveValue('2');
    await button(element, 'Edit').click();
    await button(element, 'Done').waitFor();
    await square(page, 'a3').click();
    for (const key of ['ArrowDown', 'x', 'b']) await page.keyboard.press(key);
    await expect(square(page, 'a2')).toHaveAccessibleName(/no square/);
    await expect(square(page, 'b2')).toHaveAccessibleName(/black/);
    await expect(cells).toHaveCount(3);

    await cells.last().locator('.jp-InputPrompt').click();
    await page.keyboard.press('x');
    await expect(cells).toHaveCount(2);
  } finally {
    lab.kill();
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('reveal.js', async ({ page, host }) => {
    const reveal = 'node_modules/reveal.js/dist';
    const { url } = await host(
      {
        'index.html': pageOf(`<link rel="stylesheet" href="${reveal}/reveal.css">
          <div class="reveal"><div class="slides">${recipe('reveal.js', 'html')}<section>Next</section></div></div>
          <script src="${reveal}/reveal.js"></script><script>Reveal.initialize()</script>`),
        'node_modules/knight-puzzle/dist/knight-puzzle.full.js': readFileSync(
          'dist/knight-puzzle.full.js',
        ),
      },
      { folder: '.' },
    );
    await page.goto(url);
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    await expect(square(page, 'c1')).toHaveAccessibleName(/can move/);
    await square(page, 'a1').press('ArrowRight');
    await expect(square(page, 'b1')).toBeFocused();
    await swipe(page, square(page, 'c1'), square(page, 'a2'));
    await expect(page.getByRole('status')).toContainText('Moves: 1');
    expect(await slide()).toBe(0);

    await swipe(page, square(page, 'c2'), square(page, 'a2'));
    await expect.poll(slide).toBe(1);
  });
});
