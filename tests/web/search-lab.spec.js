/** A*, greedy and depth-first search, the reader's own formula, and a comparison of their choosing. */
import { FIFTEEN_MOVES, SEVEN_MOVES } from '../support/puzzles.js';
import { board, button, expect, expectAddress, press, status, test } from './support.js';

const GUARINI = '1*1/***/0*0';
const sentence = (scope) => scope.locator('.sentence');
const outcome = (scope) => status(scope.locator('.watch'));
const rowsOf = (page, name) => page.getByRole('list', { name }).getByRole('button');

test('A* shows its lists, and says why a node is next', async ({ page }) => {
  await page.goto(`./#mode=search&position=${SEVEN_MOVES}`);
  await press(page, 'A*');
  await expect(rowsOf(page, 'Open list')).toHaveText([/start 0 5 5/]);
  await press(page, 'To the next expansion');
  await expect(sentence(page)).toContainText('it is the only open one');
  await press(page, 'To the next expansion');
  await expect(sentence(page)).toContainText('is the least on the open list');
  await expect(rowsOf(page, 'Closed list')).toHaveCount(2);
  await rowsOf(page, 'Open list').first().click();
  await expect(sentence(page)).toContainText('It waits on the open list');
  await press(page, 'To the end');
  await expect(outcome(page)).toContainText('7 moves A shortest solution');
});

test('depth-first search finds a long way, and the shortest is set beside it', async ({ page }) => {
  await page.goto(`./#mode=search&position=111/***/000&algorithm=dfs`);
  await press(page, 'To the end');
  await expect(outcome(page)).toContainText('Not proved to be shortest');
  await expect(page.getByText('A shortest solution has 8:')).toBeVisible();

  await page.goto(`./#mode=search&position=${FIFTEEN_MOVES}&algorithm=dfs`);
  await press(page, 'To the end');
  await expect(outcome(page)).toContainText(/Undecided|Not proved/);
  await press(page, 'Step back');
  await expect(rowsOf(page, 'Open list')).toHaveCount(5);
});

test('a formula is judged, kept in the link, and survives a slip', async ({ page }) => {
  await page.goto(`./#mode=search&position=${GUARINI}`);
  await page.getByLabel('Lower bound', { exact: true }).selectOption('formula');
  const verdict = page.getByRole('group', { name: 'The formula on every position' });
  await expect(verdict).toContainText('It overestimates on none of all 280 positions');

  const field = page.getByRole('textbox', { name: 'Formula' });
  await field.fill('2 * misplased');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/column 5.*misplaced/i);
  await expect(field).toHaveValue('2 * misplased');

  await field.fill('2 + 3 * misplaced');
  await field.press('Enter');
  await expect(verdict).toContainText('Not admissible');
  await expect(verdict).toContainText('Here it says 2, but the goal is 0 moves away');
  await expect(verdict.getByRole('img', { name: /against the true distance/ })).toBeVisible();
  await page.reload();
  await expect(field).toHaveValue('2 + 3 * misplaced');
});

test('a JavaScript function is an embed’s estimate', async ({ embed }) => {
  const element = await embed(board(GUARINI, 'mode="search" algorithm="astar"'));
  await element.evaluate((host) => {
    host.formula = (position) => (position === '0*0/***/1*1' ? 0 : 1);
  });
  await expect(element.getByText('It overestimates on none of all 280')).toBeVisible();
  await press(element, 'To the end');
  await expect(outcome(element)).toContainText('16 moves');
});

test('the reader chooses two to six searches to compare', async ({ page }) => {
  await page.goto(`./#mode=search&position=${GUARINI}&experiment=compare&searches=bfs,dfs`);
  await page.getByText('Choose 2 to 6 searches').click();
  await expect(page.getByRole('checkbox', { name: 'BFS' })).toBeDisabled();
  await page.getByRole('group', { name: 'A*', exact: true }).getByLabel('Misplaced').check();
  await expectAddress(page, 'searches').toBe('bfs,dfs,astar:misplaced');
  await expect(page.locator('.entries .ended')).toHaveCount(3);
  await expect(page.locator('.entries li').last()).toContainText(/A\*, misplaced.*Length\s*16/s);

  await page.goto(`./#mode=search&position=${GUARINI}&experiment=compare&searches=bfs`);
  await expect(page.getByRole('alert')).toContainText('must list 2 to 6 searches');
  await expect(button(page, 'Run again')).toHaveCount(0);
});
