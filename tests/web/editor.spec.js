import { GOAL, HARDEST } from '../support/puzzles.js';
import {
  addressOf,
  button,
  drag,
  expect,
  expectAddress,
  expectPosition,
  press,
  square,
  status,
  test,
} from './support.js';

async function edit(page, position) {
  await page.goto(`./#position=${position}`);
  await expect(status(page)).toContainText('move');
  await press(page, 'Edit');
  await expect(status(page)).toHaveText(/^This is already the goal|^Solvable in/);
}
const brush = (page, name) =>
  page.getByRole('group', { name: 'Brush' }).getByRole('button', { name }).click();

test('clicks and drags change the board, with a count of what is missing', async ({ page }) => {
  await edit(page, GOAL);
  await square(page, 'a1').click();
  await expect(status(page)).toHaveText('1 white knight missing. 1 black knight too many.');
  await expect(button(page, 'Done')).toBeDisabled();
  await brush(page, 'White');
  await square(page, 'a1').click();
  await drag(page, 'b1', 'c3');
  await expectPosition(page, '11111/01111/00011/00001/0*000');
  await press(page, 'Done');
  await expect(status(page)).toContainText('1 move');
  await expectAddress(page, 'position').toBe('11111/01111/00011/00001/0*000');
  await expect(button(page, 'Edit')).toBeFocused();
});

test('a board is typed in square by square, and Escape leaves it as it was', async ({ page }) => {
  await edit(page, GOAL);
  await press(page, 'Clear');
  await expect(status(page)).toHaveText('12 white knights missing. 12 black knights missing.');
  await page.keyboard.press('Escape');
  await expectPosition(page, GOAL);

  await press(page, 'Edit');
  await square(page, 'a5').focus();
  await page.keyboard.type(HARDEST.replaceAll('/', ''));
  await press(page, 'Done');
  await expect(status(page)).toContainText('39 moves');
});

test('size, holes, start and goal can all be drawn', async ({ page }) => {
  await edit(page, GOAL);
  await press(page, 'Clear');
  await page.getByLabel('Columns').selectOption('3');
  await page.getByLabel('Rows').selectOption('2');
  await page.getByLabel('Rows').selectOption('3');
  await expect(page.getByLabel('The goal is')).toHaveValue('swapped');
  await square(page, 'a3').focus();
  await page.keyboard.type('b*b*x*w*w');
  await press(page, 'Goal');
  await expectPosition(page, '0*0/*x*/1*1');
  await expect(status(page)).toHaveText('Solvable in 16 moves.');
  await drag(page, 'a3', 'c2');
  await expect(status(page)).toHaveText('Solvable in 15 moves.');
  await expect(page.getByLabel('The goal is')).toHaveValue('drawn');
  await press(page, 'Done');
  await expect(status(page)).toContainText('15 moves');
  await expectAddress(page).toMatchObject({ position: '1*1/*x*/0*0', goal: '**0/*x0/1*1' });
  await expect(page.getByRole('textbox', { name: 'Goal' })).toHaveValue('**0/*x0/1*1');
});

test('a position that was refused can be mended on the board', async ({ page }) => {
  await page.goto('./#position=11110/01*11/10111/01001/00000');
  await expect(page.getByRole('alert')).toBeVisible();
  await press(page, 'Edit');
  await expect(status(page)).toHaveText('1 white knight missing. 1 black knight too many.');
  await square(page, 'b5').press('w');
  await press(page, 'Done');
  await expect(status(page)).toContainText('7 moves');
});

test('the editor judges a drawing under its rules, and finds the hardest start', async ({
  page,
}) => {
  await page.goto('./#position=1*1/***/0*0&goal=1*0/***/0*1');
  await press(page, 'Edit');
  await expect(status(page)).toContainText('Unsolvable.');
  await expect(button(page, 'New puzzle')).toHaveCount(0);
  await page.getByLabel('The goal is').selectOption('swapped');
  await page.getByLabel('A move is').selectOption('runs');
  await expect(status(page)).toHaveText('Solvable in 7 moves.');

  await page.goto('./#position=*0*/***/11*&goal=0**/***/1*1');
  await press(page, 'Edit');
  await press(page, 'Hardest on this board');
  await expect(status(page)).toHaveText('Solvable in 12 moves.');
  await button(page, 'Done').dblclick();
  await expect(status(page)).toContainText('12 moves A shortest solution');
  expect((await addressOf(page)).goal).toBe('0**/***/1*1');
});
