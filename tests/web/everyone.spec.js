/** Languages, themes, phones and assistive technology, on every screen. */
import { expectAccessible, LOOKS } from './accessibility.js';
import { expect, press, status, test } from './support.js';

const click = (selector) => (page) => page.locator(selector).first().click();

/** Each screen: its address, what brings it about, and something that shows when it is there. */
const SCREENS = {
  solve: ['step=2', click('summary'), '.census'],
  hints: ['mode=play&moves=a5-c4', click('.controls [aria-pressed]'), '.badge'],
  editor: ['position=1xxx/***0/10*x/**xx', click('.edit'), '.brushes'],
  diagram: ['mode=diagram', undefined, '.diagram'],
  refusal: ['position=10q', undefined, '.fault p:not(:empty)'],
  unsolvable: [
    'position=1*1/***/0*0&goal=1*0/***/0*1',
    click('details + details summary'),
    '.fields',
  ],
  graph: ['view=graph', undefined, 'knight-graph .taken'],
  levels: ['view=levels', undefined, '.invitation + .invitation b'],
  won: [
    'position=***/***/0**&goal=***/***/**0&mode=play&moves=a1-c2,c2-a1,a1-b3,b3-c1',
    undefined,
    '.after-win .next',
  ],
  classics: ['view=classics', undefined, '.gallery'],
  judge: [
    'view=judge',
    async (page) => {
      await page.locator('#test-set + button').click();
      await page.locator('#output').fill('Solvable in 1 move(s).\nSolvable in 1 moves.');
    },
    '.mistake',
  ],
};

for (const [looks, options] of Object.entries(LOOKS)) {
  test.describe(looks, () => {
    test.use({ ...options, reducedMotion: 'reduce' });
    for (const [name, [hash, act, sign]] of Object.entries(SCREENS)) {
      test(`${name}: axe finds nothing, and nothing scrolls sideways`, async ({ page }) => {
        await page.goto(`./#${hash}`);
        await act?.(page);
        await page.locator(sign).first().waitFor();
        await expectAccessible(page);
      });
    }
  });
}

test.describe('a Chinese browser', () => {
  test.use({ locale: 'zh-TW' });

  test("gets Chinese, the core's errors too, and can switch for good", async ({ page }) => {
    await page.goto('./');
    await expect(status(page)).toContainText('7 步');
    await expect(page).toHaveTitle('骑士精神');
    await page.getByRole('textbox').fill('10110\n01*11\n10q11\n01001\n00000');
    await press(page, '求解');
    await expect(page.getByRole('alert')).toContainText(/^第 3 行，第 3 列：.*q.*不是有效的格子/);

    await page.getByLabel('语言').selectOption('en');
    await expect(page.getByRole('alert')).toContainText('is not a square');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await page.goto('./');
    await expect(status(page)).toContainText('7 moves');
    await page.goto('./#lang=zh-CN');
    await expect(status(page)).toContainText('7 步');
  });
});

test('with storage denied, the theme and the language still switch', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await press(page, 'Dark theme');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByLabel('Language').selectOption('zh-CN');
  await expect(status(page)).toContainText('7 步');
});
