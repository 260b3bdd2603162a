/** How the element sits in somebody else's page. */
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';
import { board, expect, square, status, test } from './support.js';

test('it fills its container, and keeps its size from before the answer to after it', async ({
  page,
  embed,
}) => {
  await embed('<main></main>');
  for (const width of [280, 360, 600, 900]) {
    for (const attributes of [
      { position: HARDEST, editable: true },
      { position: 'n1n/3/N1N', mode: 'play' },
      { position: 'n3N/n3N/n3N', mode: 'diagram' },
      { position: '1***0/1***0/1***0', mode: 'diagram' },
      { position: SEVEN_MOVES, lang: 'zh-CN' },
      { position: 'wrong' },
    ]) {
      const [before, after] = await page.locator('main').evaluate(
        async (main, [width, attributes]) => {
          const element = Object.assign(document.createElement('knight-puzzle'), attributes);
          const size = async () => {
            await new Promise(requestAnimationFrame);
            return [element.offsetWidth, element.offsetHeight];
          };
          main.style.width = `${width}px`;
          main.replaceChildren(element);
          const before = await size();
          await element.solve().catch(() => {});
          return [before, await size()];
        },
        [width, attributes],
      );
      const which = `${width} px, ${JSON.stringify(attributes)}`;
      expect(after, which).toEqual(before);
      expect(before[0], which).toBe(attributes.mode === 'diagram' ? Math.min(width, 320) : width);
    }
  }
});

test('neither page nor element restyles the other', async ({ page, embed }) => {
  const element = await embed(
    `<button class="primary">Host</button><div>${board(SEVEN_MOVES, 'step="0"')}</div>`,
  );
  await expect(status(page)).toContainText('7 moves');
  await expect(page.getByRole('button', { name: 'Host' })).toHaveCSS('border-radius', '0px');
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(0);

  await page.addStyleTag({ content: 'button { display: none }' });
  const before = await element.screenshot();
  await page.addStyleTag({
    content: `* { color: red; font: italic 30px/3 serif; letter-spacing: 4px; text-align: right; direction: rtl;
      text-transform: uppercase; white-space: pre; fill: red; stroke: blue } div { width: 920px; margin-right: auto }`,
  });
  expect((await element.screenshot()).equals(before)).toBe(true);
});

test('custom properties theme it, and it follows the scheme and language around it', async ({
  page,
  embed,
}) => {
  const theme =
    '--knight-dark: rgb(1, 2, 3); --knight-accent: rgb(4, 5, 6); --knight-black: rgb(7, 8, 9)';
  await embed(`<div lang="zh" style="color-scheme: dark; ${theme}">${board(SEVEN_MOVES)}</div>`);
  await expect(status(page)).toContainText('7 步');
  await expect(square(page, 'a1')).toHaveCSS('fill', 'rgb(1, 2, 3)');
  await expect(page.locator('.primary')).toHaveCSS('background-color', 'rgb(4, 5, 6)');
  await expect(page.locator('.knight.black').first()).toHaveCSS('fill', 'rgb(7, 8, 9)');
  await expect(status(page)).toHaveCSS('color', 'rgb(255, 255, 255)');
});

test('it has a width where its container would shrink to fit it', async ({ embed }) => {
  const element = await embed(
    `<table><tr><td>${board(SEVEN_MOVES, 'mode="diagram"')}</td></tr></table>`,
  );
  expect((await element.boundingBox()).width).toBe(320);
});
