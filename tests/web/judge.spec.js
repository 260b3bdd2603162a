import { readFileSync } from 'node:fs';
import { GOAL, HARDEST, judgeFile, ONE_MOVE, SEVEN_MOVES } from '../support/puzzles.js';
import { clipboardOf, expect, press, status, test } from './support.js';

const EIGHTEEN = '01011/110*1/01110/01010/00100';
const PAST_UVA = 'Unsolvable in less than 11 move(s).';

const fileOf = (positions, empty = ' ') => judgeFile(positions, empty);
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const cases = (page) => page.getByRole('listitem');
const open = (page, label, name, buffer) =>
  page
    .getByRole('group', { name: label })
    .locator('[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer });

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path(), 'utf8');
}

test.beforeEach(({ page }) => page.goto('./#view=judge'));

test('an input gets its exact output in the format it suggests, or the one chosen', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await box(page, 'Input').fill(fileOf([SEVEN_MOVES, EIGHTEEN], '*'));
  await expect(box(page, 'Expected output')).toHaveValue('7\n-1\n');
  await box(page, 'Input').fill(fileOf([SEVEN_MOVES, EIGHTEEN]));
  await expect(box(page, 'Expected output')).toHaveValue(`Solvable in 7 move(s).\n${PAST_UVA}\n`);

  await page.getByRole('combobox', { name: 'Judge' }).selectOption('lightoj');
  const lightoj = 'Case 1: Solvable in 7 move(s).\nCase 2: Unsolvable in less than 16 move(s).\n';
  await expect(box(page, 'Expected output')).toHaveValue(lightoj);
  expect(await downloaded(page, 'Download')).toBe(lightoj);
  await press(page, 'Copy');
  await expect.poll(() => clipboardOf(page)).toBe(lightoj);

  await expect(cases(page).last()).toContainText('line 7 · needs 18 moves, past the limit');
  await page.getByRole('link', { name: 'Case 2' }).click();
  await expect(status(page)).toContainText('18 moves');
  await page.goBack();
  await expect(box(page, 'Expected output')).toHaveValue(lightoj);
});

test('the cases that differ come smallest first, each with its kind of mistake', async ({
  page,
}) => {
  await box(page, 'Input').fill(
    fileOf([EIGHTEEN, SEVEN_MOVES, ONE_MOVE, GOAL, SEVEN_MOVES, HARDEST]),
  );
  const solvable = (moves) => `Solvable in ${moves} move(s).`;
  const mine = [
    'Unsolvable in less than 10 move(s).',
    solvable(9),
    `\n${solvable(1)} `,
    'Solvable in 0 moves.',
    solvable(7),
  ];
  await box(page, 'Your output').fill(mine.join('\r\n'));
  await expect(status(page)).toHaveText('Your output differs in 5 of 6 cases.');
  await expect(cases(page)).toHaveText([
    /Case 4.*Wording/s,
    /Case 3.*Spacing.*↵Solvable␣in␣1␣move\(s\)\.␣/s,
    /Case 2.*Wrong number/s,
    /Case 1.*Wording/s,
    /Case 6.*No answer/s,
  ]);
  await press(page, 'Wrong number · 1');
  await expect(cases(page)).toHaveText([/Case 2/]);

  const right = await box(page, 'Expected output').inputValue();
  await open(
    page,
    'Your output',
    'out.txt',
    Buffer.from(`\ufeff${right.replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  await expect(status(page)).toHaveText('Every answer matches (6 cases).');
  await box(page, 'Your output').fill(`${right}${PAST_UVA}`);
  await expect(status(page)).toContainText('1 line too many');
});

test('a dropped file with a fault keeps its earlier answers, and markup stays text', async ({
  page,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  const text = fileOf([SEVEN_MOVES, EIGHTEEN.replace('01110', '01210')]);
  const dataTransfer = await page.evaluateHandle(
    ([text, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [text, markup],
  );
  await box(page, 'Input').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText(/line 9, column 3/i);
  await expect(box(page, 'Input')).toHaveValue(text);
  await expect(box(page, 'Expected output')).toHaveValue('Solvable in 7 move(s).\n');
  await box(page, 'Your output').fill(markup);
  await expect(page.getByText(markup)).toHaveCount(2);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the test set has the cases that catch the usual mistakes, and their answers', async ({
  page,
}) => {
  const [count, ...rows] = (await downloaded(page, 'Download its input')).slice(0, -1).split('\n');
  const answers = await downloaded(page, 'Download its answers');
  expect(rows).toHaveLength(5 * count);
  expect(rows.slice(0, 5).join('/')).toBe(GOAL.replace('*', ' '));
  for (const edge of [/^ [01]{4}$/, /^[01]{4} $/])
    expect(rows).toContainEqual(expect.stringMatching(edge));
  expect(answers).toContain(`Solvable in 10 move(s).\n${PAST_UVA}`);

  await press(page, 'Use it here');
  await expect(box(page, 'Expected output')).toHaveValue(answers);
  await box(page, 'Your output').fill(answers.replaceAll(PAST_UVA, 'Solvable in 11 move(s).'));
  await expect(cases(page).first()).toContainText('needs 11 moves, past the limit');
});

test('a file of 100,000 cases is answered whole, and only a page of it is drawn', async ({
  page,
}) => {
  const positions = Array.from({ length: 100_000 }, (_, index) =>
    index % 2 ? EIGHTEEN : SEVEN_MOVES,
  );
  await open(page, 'Input', 'large.in', Buffer.from(fileOf(positions, '*')));
  await expect(status(page)).toHaveText('100,000 cases answered.');
  expect(await downloaded(page, 'Download')).toBe('7\n-1\n'.repeat(50_000));
  for (const name of ['Input', 'Expected output']) {
    expect((await box(page, name).inputValue()).length).toBeLessThan(10_000);
  }
  await press(page, 'Later cases');
  await expect(cases(page)).toHaveCount(10);
  await expect(cases(page).first()).toContainText('Case 11');

  await open(page, 'Your output', 'large.out', Buffer.from(`${'7\n-1\n'.repeat(49_999)}7\n18\n`));
  await expect(cases(page)).toHaveText([/Case 100000.*line 499,?997.*Wrong number/s]);
});
