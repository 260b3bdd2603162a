/** An author annotates a board and sets an exercise, and a reader answers it. */
import AxeBuilder from '@axe-core/playwright';
import { SEVEN_MOVES } from '../support/puzzles.js';
import { snippet } from '../support/snippets.js';
import { HOLED, HOSTILE, save, snippetOf } from './pictures-support.js';
import {
  addressOf,
  board,
  button,
  clipboardOf,
  drag,
  expect,
  expectAddress,
  press,
  square,
  status,
  test,
} from './support.js';

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

const open = (page, title) => page.locator('summary', { hasText: title }).click();

async function annotate(page, address) {
  await page.goto(address);
  await open(page, 'Annotate');
  const pad = page.getByRole('grid', { name: 'Board to annotate' });
  await pad.scrollIntoViewIfNeeded();
  return pad;
}

test('what is drawn and typed reaches the link, the pictures and the snippet', async ({
  page,
  embed,
}) => {
  const pad = await annotate(page, `./#position=${SEVEN_MOVES}`);
  await expect(status(page)).toContainText('7 moves');
  await square(pad, 'c4').hover();
  await page.mouse.down();
  await square(pad, 'a1').hover();
  await page.mouse.up();
  for (const name of ['e5', 'c4', 'b1', 'c3', 'b1', 'c3']) await square(pad, name).click();
  await press(page, 'Label');
  await square(pad, 'd3').press('Enter');
  await expect(page.getByLabel('Label on d3')).toBeFocused();
  await page.keyboard.type('<b> &more');
  await press(page, 'Highlight');
  await square(pad, 'a5').click();
  await press(page, 'Annotate the next move');
  await page.getByLabel('Comment on move 1, e5-c4').pressSequentially('So it ');
  await page.keyboard.insertText(`${HOSTILE}\\`);
  const comment = `So it ${HOSTILE}\\`;
  await expectAddress(page).toMatchObject({
    arrows: 'c4-a1 e5-c4',
    labels: 'd3:<b>&',
    highlight: 'a5',
    step: '1',
  });
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await page.reload();
  await expect(page.getByText(comment, { exact: true })).toBeVisible();
  await open(page, 'Embed');
  for (const subject of ['Position', 'Solution']) {
    const svg = String(await save(page, subject, 'SVG'));
    expect(svg).toContain('>&lt;b&gt;&amp;</text>');
    expect(svg).toContain('>So it &quot;&gt;&lt;img');
  }
  const element = await embed((await snippetOf(page, 'Script')).split('\n').slice(1).join('\n'));
  await expect(element.getByText(comment, { exact: true })).toBeVisible();
  await expect(element).toHaveAttribute('arrows', 'c4-a1 e5-c4');
  await expect(square(element, 'd3')).toHaveAccessibleName(/<b>&/);
});

test('erasing every note leaves the link as it was', async ({ page }) => {
  const pad = await annotate(page, `./#position=${SEVEN_MOVES}&step=1`);
  const field = page.getByLabel('Comment on move 1');
  await field.fill('Only this gains.');
  for (const name of ['e5', 'c4']) await square(pad, name).click();
  await expectAddress(page, 'moves').toContain('e5-c4 {Only this gains.},d3-e5');
  await field.fill('');
  await press(page, 'Erase the marks');
  await expectAddress(page).toEqual({ position: SEVEN_MOVES, step: '1' });
});

test("the manual's annotated board shows each comment with its move", async ({ embed }) => {
  const element = await embed(snippet('authoring', 'Explain', 'html'), '');
  await expect(element.getByText('The knights can only go round.').first()).toBeVisible();
  await press(element, 'Next move');
  await expect(element.getByText('One step.', { exact: true })).toBeVisible();
});

test("the manual's challenge gives nothing away, and reports the reader's answer", async ({
  page,
  embed,
}) => {
  const element = await embed(snippet('authoring', 'Ask', 'html'), '');
  await expect(square(element, 'a3')).toHaveAccessibleName(/can move/);
  await element.evaluate((element) => element.solve());
  await expect(element.getByRole('button', { name: /Hint|Solve/ })).toHaveCount(0);
  await expect(status(element)).not.toContainText(/2|best|fewest/);
  await expect(button(element, 'Copy my answer')).toBeDisabled();
  const answer = ['a3-c2', 'c2-a3', 'a3-b1', 'b1-c3'];
  for (const move of answer) {
    await expect(square(element, move.slice(0, 2))).toHaveAccessibleName(/can move/);
    await drag(page, ...move.split('-'));
  }
  await expect(page.locator('output')).toHaveText('4 moves, 2 needed, 0 hints');
  await press(element, 'Copy my answer');
  await expect.poll(() => clipboardOf(page)).toBe(answer.join(' '));
});

test('what the solver plays is no win, and no answer', async ({ page, embed }) => {
  const element = await embed(
    board('1**/***/***', 'goal="**1/***/***" mode="challenge" controls="+solve"'),
  );
  await page.evaluate(() => addEventListener('knight-won', () => (document.title = 'won')));
  await expect(square(element, 'a3')).toHaveAccessibleName(/can move/);
  await press(element, 'Solve from here');
  await expect(square(element, 'c3')).toHaveAccessibleName(/knight/);
  await expect(element.getByText(/Solved in/)).toHaveCount(0);
  await expect(button(element, 'Copy my answer')).toBeDisabled();
  expect(await page.title()).toBe('');
});

test("a challenge's page keeps the reader's moves out of its link", async ({ page }) => {
  await page.goto(`./#position=${SEVEN_MOVES}&mode=challenge`);
  await square(page, 'e5').click();
  await expect(button(page, 'Copy my answer')).toBeEnabled();
  expect(await addressOf(page)).toEqual({ position: SEVEN_MOVES, mode: 'challenge' });
  await expect(page.getByText(/7 moves|^Embed$|^Edit$/)).toHaveCount(0);
});

test("no name hides an edge of the 11th Hour's graph, or of Guarini's", async ({ embed }) => {
  for (const position of [HOLED, '1*1/***/0*0']) {
    const element = await embed(board(position, 'mode="graph"'));
    const covered = await element.getByRole('img', { name: /^Graph/ }).evaluate((graph) => {
      const names = [...graph.querySelectorAll('text')];
      const points = [...graph.querySelectorAll('line')].flatMap((line) =>
        Array.from({ length: 20 }, (_, part) =>
          line
            .getPointAtLength((line.getTotalLength() * part) / 20)
            .matrixTransform(line.getScreenCTM()),
        ),
      );
      if (names.length === 0 || points.length === 0) return ['nothing is drawn'];
      const covers = ({ left, right, top, bottom }) =>
        points.some(({ x, y }) => left < x && x < right && top < y && y < bottom);
      return names
        .filter((name) => covers(name.getBoundingClientRect()))
        .map((name) => name.textContent);
    });
    expect(covered).toEqual([]);
  }
});
