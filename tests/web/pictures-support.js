/** Works the Embed panel, and reads boards back out of pixels with none of the product's code. */
import { readFileSync } from 'node:fs';
import { button, expect } from './support.js';

export const HOLED = '1xxx/***0/10*x/**xx';
export const LARGEST = '1*****x1/********/***xx***/***xx***/********/********/********/x0*****0';
export const HOSTILE = '"><img src=x onerror=alert(1)> ]](x) *a* `b` &amp; </title>\\ {{骑士}}';

export const group = (page, name) => page.getByRole('group', { name, exact: true });

export async function snippetOf(page, name) {
  await button(page, name).click();
  return group(page, name).locator('code').textContent();
}

export async function openPanel(page, address) {
  await page.goto(address);
  await page.locator('summary', { hasText: /^(Embed|嵌入)$/ }).click();
  await expect(page.getByRole('heading', { name: /^(Snippets|代码片段)$/ })).toBeVisible();
}

/** Leaves only the board, in a margin that `positionIn` knows. */
export async function showBoardAlone(page) {
  await page.getByLabel('Show the goal').uncheck();
  await page.getByLabel('Show coordinates').uncheck();
}

export async function save(page, subject, format) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(group(page, subject), `Save ${format}`).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`knights-${subject}.${format}`.toLowerCase());
  return readFileSync(await download.path());
}

export const dataUrl = (type, bytes) => `data:image/${type};base64,${bytes.toString('base64')}`;

/** Gives `page` a `pixelsOf(image)`, and a `positionIn(image, like)` for a board shaped as `like`. */
export const addEyes = (page) =>
  page.evaluate(() => {
    window.load = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image;
    };
    window.pixelsOf = (image) => {
      const [width, height] = [
        image.displayWidth ?? image.width,
        image.displayHeight ?? image.height,
      ];
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, width, height);
    };
    window.positionIn = (image, like) => {
      const { data, width, height } = pixelsOf(image);
      const rows = like.split('/');
      const margin = 22;
      const scale = width / (rows[0].length * 100 + 2 * margin);
      const top = height / scale - margin - rows.length * 100;
      const cells = { '255,253,247': '0', '43,48,54': '1', '255,255,255': 'x' };
      const cellAt = (column, row) => {
        // A point on a knight's neck.
        const x = Math.round((margin + column * 100 + 57) * scale);
        const y = Math.round((top + row * 100 + 62) * scale);
        return (
          cells[
            data
              .subarray(4 * (y * width + x))
              .subarray(0, 3)
              .join()
          ] ?? '*'
        );
      };
      return rows.map((text, row) => [...text].map((_, x) => cellAt(x, row)).join('')).join('/');
    };
  });

export const positionIn = (eyes, url, like) =>
  eyes.evaluate(async ([url, like]) => positionIn(await load(url), like), [url, like]);

/** The share of pixels that differ plainly between two images of one size. */
export const difference = (eyes, ...urls) =>
  eyes.evaluate(async (urls) => {
    const [a, b] = (await Promise.all(urls.map(load))).map((image) => pixelsOf(image).data);
    if (a.length !== b.length) return 1;
    let differing = 0;
    for (let at = 0; at < a.length; at += 4) {
      if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 8)) differing++;
    }
    return differing / (a.length / 4);
  }, urls);
