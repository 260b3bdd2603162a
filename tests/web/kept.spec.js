/** Nobody's work is lost on the page. tests/state has the same for the state alone. */
import { HARDEST, judgeFile, SEVEN_MOVES } from '../support/puzzles.js';
import { group, openPanel, snippetOf } from './pictures-support.js';
import {
  button,
  clipboardOf,
  expect,
  expectAddress,
  expectPosition,
  press,
  SLOW,
  square,
  status,
  test,
} from './support.js';

const GUARINI = '1*1/***/0*0';
const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const field = (page, name = 'Position') => page.getByRole('textbox', { name, exact: true });
const atStep = (scope, step) =>
  expect(scope.locator('.tallies')).toHaveText(new RegExp(`step ${step}$`));

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("a search's step is copied, and outlasts a reload, Back, a tab and the editor", async ({
  page,
}) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}&mode=search`);
  for (let count = 0; count < 20; count++) await press(page, 'Step');
  await atStep(page, 20);
  expect(await snippetOf(page, 'Script')).toContain('step="20"');
  await press(page, 'Copy link');
  await expect.poll(() => clipboardOf(page)).toContain('mode=search&step=20');

  await tab(page, 'Play');
  await tab(page, 'Search');
  await atStep(page, 20);
  await press(page, 'Edit');
  await press(page, 'Cancel');
  await atStep(page, 20);
  await press(page, 'BFS');
  await atStep(page, 0);
  await page.goBack();
  await atStep(page, 20);
  await page.reload();
  await atStep(page, 20);

  await page.goto(`./#position=${HARDEST}&mode=search&step=123456`);
  await atStep(page, '123,456');
});

test("a tutorial figure's embed has the step that the reader reached", async ({ page }) => {
  await page.goto('./tutorial/index.html');
  const figure = page.locator('#ida');
  await figure.locator('knight-puzzle').scrollIntoViewIfNeeded();
  await press(figure, 'Step');
  await atStep(figure, 17);
  await press(figure, 'Copy this embed');
  await expect.poll(() => clipboardOf(page)).toContain('step="17"');
});

test("the solver's options are not offered where they would do nothing", async ({ page }) => {
  await page.goto('./#mode=search&experiment=compare');
  await page.getByText('Solver options').click();
  await expect(button(page, 'Type another goal')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Algorithm' })).toHaveCount(0);
  await tab(page, 'Solution');
  await expect(page.getByRole('combobox', { name: 'Algorithm' })).toBeVisible();
});

test('a drawing outlasts Solve, Escape and a tab', async ({ page }) => {
  await page.goto(`./#position=${GUARINI}`);
  await expect(status(page)).toContainText('16 moves');
  await press(page, 'Edit');
  await expect(status(page)).toHaveText('Solvable in 16 moves.');
  await square(page, 'b2').click();
  const drawing = '1*1/*0*/0*0';
  await expectPosition(page, drawing);
  for (const leave of [() => press(page, 'Solve'), () => square(page, 'a1').press('Escape')]) {
    await leave();
    await expect(status(page)).toContainText('16 moves');
    await press(page, 'Edit');
    await expectPosition(page, drawing);
  }
  await tab(page, 'Play');
  await expectPosition(page, GUARINI);
  await tab(page, 'Solution');
  await expectPosition(page, drawing);
});

test('a pasted position leaves the old goal behind, but not one that was typed for it', async ({
  page,
}) => {
  const paste = async (name, text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field(page, name).focus();
    await page.keyboard.press('ControlOrMeta+v');
  };
  await page.goto(`./#position=${GUARINI}&goal=1*0/***/0*1`);
  await paste('Position', HARDEST);
  await expect(status(page)).toContainText('39 moves');
  await expectAddress(page, 'goal').toBeUndefined();

  await page.getByText('Solver options').click();
  await press(page, 'Type another goal');
  await expect(field(page, 'Goal')).toBeFocused();
  await paste('Goal', '1*1/**0/**0');
  await paste('Position', GUARINI);
  await expect(status(page)).toContainText('1 move');
});

test('a game outlasts the Solution tab, and undone moves are not exported', async ({ page }) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}&mode=play`);
  for (const name of ['a5', 'b3']) await square(page, name).click();
  await tab(page, 'Solution');
  await expect(status(page)).toContainText('7 moves');
  await tab(page, 'Play');
  await expect(status(page)).toContainText('Moves: 2');
  await press(page, 'Undo');
  await press(page, 'Copy moves');
  await expect.poll(() => clipboardOf(page)).toBe('a5-c4');
  await expect(group(page, 'Solution')).toContainText('1 move');
});

test('a cancelled solve stays cancelled, and the focus stays near its button', async ({ page }) => {
  await page.goto(`./#position=${HARDEST}&${SLOW}`);
  await button(page, 'Cancel').press('Enter');
  await tab(page, 'Levels');
  await tab(page, 'Solution');
  await expect(status(page)).toContainText('Cancelled');
  await button(page, 'Try again').press('Enter');
  await expect(page.locator('.foot :focus')).toHaveCount(1);
});

test('a search that is out of sight has its snippets', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await openPanel(page, `./#position=${SEVEN_MOVES}&mode=search`);
  await group(page, 'Script').scrollIntoViewIfNeeded();
  await expect(page.locator('knight-puzzle')).not.toBeInViewport();
  await page.evaluate((hash) => location.replace(hash), `#position=${HARDEST}&mode=search`);
  await expect(group(page, 'Script')).toContainText(HARDEST);
});

test("the Judge screen's texts and judge outlast a reload", async ({ page }) => {
  await page.goto('./#view=judge');
  await field(page, 'Input').fill(judgeFile([SEVEN_MOVES]));
  await field(page, 'Your output').fill('8');
  await page.getByLabel('Judge').selectOption('lightoj');
  await page.reload();
  await expect(field(page, 'Input')).toHaveValue(judgeFile([SEVEN_MOVES]));
  await expect(field(page, 'Your output')).toHaveValue('8');
  await expect(field(page, 'Expected output')).toHaveValue('Case 1: Solvable in 7 move(s).\n');
});

test('Back returns to the place on the screen that was left', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 600 });
  await page.goto('./#view=classics');
  const link = page.getByRole('link', { name: /^Play: / }).last();
  await link.scrollIntoViewIfNeeded();
  await link.hover();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(1000);
  await link.click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  // The title comes late, and on a phone it takes the place of the first buttons.
  await expect(page.locator('.game-title')).toBeVisible();
  await expect(page.locator('main :focus')).toBeVisible();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
});

test("a game outlasts Back, a reload and a friend's link, which leaves it one press away", async ({
  page,
}) => {
  await page.goto(`./#position=${SEVEN_MOVES}&mode=play`);
  await square(page, 'e5').click();
  await tab(page, 'Levels');
  await tab(page, 'Play');
  await square(page, 'd3').click();
  await expect(status(page)).toContainText('Moves: 2');
  await page.goBack();
  await tab(page, 'Solution');
  await page.reload();
  await tab(page, 'Play');
  await expect(status(page)).toContainText('Moves: 2');

  await page.goto(`./#position=${SEVEN_MOVES}&mode=play&moves=a5-c4`);
  await expect(status(page)).toContainText('Moves: 1');
  await expect(page.getByText('Your game of 2 moves')).toBeVisible();
  await press(page, 'Bring back');
  await expect(status(page)).toContainText('Moves: 2');
});

test('Edit and Done with nothing changed keeps the comments', async ({ page }) => {
  await page.goto(`./#position=${GUARINI}&moves={Swap them.}`);
  await press(page, 'Edit');
  await press(page, 'Done');
  await expect(page.locator('.comment')).toHaveText('Swap them.');
});

test('a game is saved with no late script, and a failure to save is told at once', async ({
  page,
}) => {
  await page.route(/\/(title|after-win)-[^/]*\.js/, (route) => route.abort());
  await page.goto(`./#position=${SEVEN_MOVES}&mode=play`);
  await square(page, 'e5').click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('e5-c4');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await square(page, 'd3').click();
  await expect(page.getByRole('alert')).toContainText('not saving your progress');
});

test('a copied position brings its goal, its rules and its turn', async ({ page }) => {
  await page.goto(`./#position=${GUARINI}&rules=white-first&mode=play&moves=a1-b3`);
  await expect(page.getByText('Black to move')).toBeVisible();
  await press(page, 'Copy position');
  await page.goto('./#step=1');
  await field(page).fill(await clipboardOf(page));
  await press(page, 'Solve');
  await expectAddress(page).toMatchObject({
    position: '101/***/**0',
    goal: '0*0/***/1*1',
    rules: 'black-first',
  });
});

test('the Embed panel stays as it was set up', async ({ page }) => {
  await openPanel(page, './');
  await page.getByLabel('Title').fill('Mine');
  await page.getByLabel('Mode').selectOption('play');
  await press(page, 'Graph');
  for (const name of ['Judge', 'Search']) await tab(page, name);
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  expect(await snippetOf(page, 'Script')).toContain('mode="play"');
});
