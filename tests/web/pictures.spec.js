/** The exported files: what a program that opens them would show. */
import { readFileSync, writeFileSync } from 'node:fs';
import { GOAL, HARDEST, replay, SEVEN_MOVES } from '../support/puzzles.js';
import {
  addEyes,
  dataUrl,
  difference,
  group,
  HOLED,
  HOSTILE,
  LARGEST,
  openPanel,
  positionIn,
  save,
  showBoardAlone,
} from './pictures-support.js';
import { test as base, button, expect, press, SEVEN_SOLUTION } from './support.js';

const README_ANIMATION = 'docs/solution.svg';

const test = base.extend({
  /** A blank page in which to look at files. */
  async eyes({ context, host }, use) {
    const eyes = await context.newPage();
    await eyes.goto((await host({ 'index.html': '<!doctype html><body style="margin:0">' })).url);
    await addEyes(eyes);
    await use(eyes);
  },
});
test.use({ reducedMotion: 'reduce' });

const stepsOf = (start, moves) => [
  start,
  ...moves.map((_, n) => replay(start, moves.slice(0, n + 1))),
];

const inline = (eyes, svg) =>
  eyes.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, 'image/svg+xml');
    document.body.replaceChildren(file.documentElement);
    document.querySelector('svg').pauseAnimations();
  }, String(svg));

async function shotAt(eyes, seconds, options) {
  await eyes.locator('svg').evaluate((svg, seconds) => svg.setCurrentTime(seconds), seconds);
  return dataUrl('png', await eyes.locator('svg').screenshot(options));
}

for (const position of [SEVEN_MOVES, HOLED, LARGEST, '1*0', '0/*/1']) {
  test(`the SVG and the PNG of ${position} show it`, async ({ page, eyes }) => {
    await openPanel(page, `./#position=${position}&mode=diagram`);
    await page.getByLabel('Show coordinates').uncheck();
    const svg = dataUrl('svg+xml', await save(page, 'Position', 'SVG'));
    const png = dataUrl('png', await save(page, 'Position', 'PNG'));
    expect(await positionIn(eyes, svg, position)).toBe(position);
    expect(await positionIn(eyes, png, position)).toBe(position);
  });
}

test('a picture is of the step in view, and looks like the live board', async ({
  page,
  eyes,
  embed,
}) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}&step=3`);
  await showBoardAlone(page);
  const svg = await save(page, 'Position', 'SVG');
  await inline(eyes, svg);
  await eyes
    .locator('svg')
    .evaluate((svg) => svg.setAttribute('style', 'width:544px;height:544px'));
  const exported = await eyes.screenshot({ clip: { x: 22, y: 22, width: 500, height: 500 } });

  const position = replay(SEVEN_MOVES, SEVEN_SOLUTION.slice(0, 3));
  // At the same place on the screen, so that curves are smoothed alike.
  const place = 'position:absolute;left:22px;top:22px;width:500px;height:500px';
  await embed(`<knight-board bare style="${place}">`);
  await page.locator('knight-board').evaluate((board, to) => (board.position = to), position);
  const live = await page.locator('knight-board').screenshot();
  expect(await difference(eyes, dataUrl('png', exported), dataUrl('png', live))).toBeLessThan(
    0.001,
  );
});

test('the animated SVG passes through every step and starts over', async ({ page, eyes }) => {
  await openPanel(page, `./#position=${HOLED}`);
  await showBoardAlone(page);
  await inline(eyes, await save(page, 'Solution', 'SVG'));
  const { moves } = await page.locator('knight-puzzle').evaluate((board) => board.solve());
  expect(moves).toHaveLength(40);
  for (const [step, position] of stepsOf(HOLED, moves).entries()) {
    expect(await positionIn(eyes, await shotAt(eyes, 1.1 + 0.75 * step), HOLED)).toBe(position);
  }
  expect(await positionIn(eyes, await shotAt(eyes, 33.5), HOLED)).toBe(HOLED);
});

test('the animated SVG plays as an image, under the policy that GitHub gives it', async ({
  page,
  eyes,
  host,
}) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}`);
  await showBoardAlone(page);
  const headers = {
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  };
  const { url } = await host({ 'a.svg': await save(page, 'Solution', 'SVG') }, { headers });
  await eyes.evaluate(async (url) => document.body.append(await load(url)), `${url}a.svg`);
  const seen = async () =>
    positionIn(eyes, dataUrl('png', await eyes.locator('img').screenshot()), GOAL);
  await expect.poll(seen, { intervals: [200], timeout: 30_000 }).toBe(GOAL);
});

test('the small goal stays in view to the end', async ({ page, eyes }) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}`);
  await inline(eyes, await save(page, 'Solution', 'SVG'));
  const corner = async (seconds) => {
    await shotAt(eyes, seconds);
    return eyes.screenshot({ clip: { x: 280, y: 10, width: 110, height: 100 } });
  };
  expect(await corner(8)).toEqual(await corner(0));
});

test('the GIF loops, jumps, and rests on every step', async ({ page, eyes }) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}`);
  await showBoardAlone(page);
  const gif = await save(page, 'Solution', 'GIF');
  const { frames, loops } = await eyes.evaluate(
    async ([url, like]) => {
      const decoder = new ImageDecoder({
        type: 'image/gif',
        data: await (await fetch(url)).arrayBuffer(),
      });
      await decoder.tracks.ready;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        frames.push({ position: positionIn(image, like), milliseconds: image.duration / 1000 });
        image.close();
      }
      return { frames, loops: repetitionCount === Infinity };
    },
    [dataUrl('gif', gif), GOAL],
  );
  const rests = frames.filter(({ milliseconds }) => milliseconds >= 300);
  expect(rests.map(({ position }) => position)).toEqual(stepsOf(SEVEN_MOVES, SEVEN_SOLUTION));
  expect(frames.length - rests.length).toBe(7 * 15);
  expect(loops).toBe(true);
  expect(gif.length).toBeLessThan(400_000);
});

test('the page answers while a GIF is made, and it can be cancelled', async ({ page }) => {
  const files = [];
  page.on('download', (download) => files.push(download.suggestedFilename()));
  await openPanel(page, `./#position=${HARDEST}`);
  await press(page, 'Save GIF');
  const progress = group(page, 'Solution').getByRole('progressbar');
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await expect(button(page, 'Cancel GIF')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(progress).toBeHidden();
  await expect(button(page, 'Save GIF')).toBeFocused();
  await save(page, 'Position', 'SVG');
  expect(files).toEqual(['knights-position.svg']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an SVG is plain and whole, and a title in it stays text', async ({ page, eyes }) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}`);
  await page.getByLabel('Title').fill(`${HOSTILE}\u0001\uffff!`);
  for (const subject of ['Position', 'Solution']) {
    await inline(eyes, await save(page, subject, 'SVG'));
    const { tags, attributes } = await eyes.locator('svg, svg *').evaluateAll((all) => ({
      tags: all.map((each) => each.localName),
      attributes: all.flatMap((each) => [...each.attributes].map((a) => `${a.name}=${a.value}`)),
    }));
    const plain = /^(svg|title|desc|defs|g|use|path|text|animate|animateTransform)$/;
    expect(tags.filter((name) => !plain.test(name))).toEqual([]);
    expect(
      attributes.filter((each) => /^(on|style|class)|href=[^#]|url\(|NaN|Inf/.test(each)),
    ).toEqual([]);
    expect(attributes).toContain('version=1.1');
    expect(await eyes.locator('svg title').textContent()).toBe(`${HOSTILE} !`);
  }
});

test("the README's animation is what the panel exports", async ({ page }) => {
  await openPanel(page, `./#position=${SEVEN_MOVES}`);
  const svg = await save(page, 'Solution', 'SVG');
  if (test.info().config.updateSnapshots === 'changed') writeFileSync(README_ANIMATION, svg);
  expect(readFileSync(README_ANIMATION, 'utf8').replaceAll('\r', '')).toBe(String(svg));
});
