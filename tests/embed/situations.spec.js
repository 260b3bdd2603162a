/** One script tag has to solve the hardest position wherever an author puts it. */
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { board, expect, expectHardestSolved, pageOf, SCRIPT, test } from '../support/hosts.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';
import { snippet } from '../support/snippets.js';

const [POLICY, STRICT] = snippet('hosting', 'Content Security Policy', 'http').trim().split(': ');
const scriptFrom = (url) => `<script src="${url}knight-puzzle.js"></script>`;

async function expectEditorOpens(scope) {
  await scope.getByRole('button', { name: 'Edit' }).click();
  await expect(scope.getByRole('button', { name: 'Cancel' })).toBeVisible();
}

test('the script is on another origin, which sends no CORS headers', async ({
  page,
  host,
  show,
}) => {
  const other = await host();
  const own = await show(scriptFrom(other.url) + board(HARDEST, 'editable'));
  await expectHardestSolved(page);
  expect(page.workers()).toHaveLength(1);
  await expectEditorOpens(page);
  expect(own.requests).toEqual(['index.html']);
});

test('the page is opened from disk', async ({ page }, info) => {
  const file = info.outputPath('page.html');
  writeFileSync(file, pageOf(scriptFrom(pathToFileURL('dist/')) + board(HARDEST, 'editable')));
  await page.goto(pathToFileURL(file).href);
  await expectHardestSolved(page);
  expect(page.workers()).toHaveLength(1);
  await expectEditorOpens(page);
});

test('the page is in a sandboxed iframe', async ({ page, host, show }) => {
  const inner = await host({ 'index.html': pageOf(SCRIPT + board(HARDEST, 'editable')) });
  await show(
    `<iframe sandbox="allow-scripts" src="${inner.url}" width="900" height="700"></iframe>`,
  );
  await expectHardestSolved(page.frameLocator('iframe'));
  await expectEditorOpens(page.frameLocator('iframe'));
});

test('under a strict policy it keeps its worker and its styles', async ({ page, show }) => {
  await page.addInitScript(() => {
    window.blocked = [];
    addEventListener('securitypolicyviolation', (event) => blocked.push(event.blockedURI));
  });
  await show(SCRIPT + board(HARDEST, 'editable'), {
    headers: { [POLICY]: `${STRICT}; img-src data:` },
  });
  await expectHardestSolved(page);
  expect(page.workers().at(-1).url()).toMatch(/\/knight-puzzle\.js$/);
  await expect(page.locator('knight-puzzle')).toHaveCSS('display', 'block');
  await expectEditorOpens(page);
  expect(await page.evaluate(() => blocked)).toEqual(['blob']);
});

test('a policy that allows no worker leaves it the main thread', async ({ page, show }) => {
  await show(SCRIPT + board(HARDEST), { headers: { [POLICY]: `${STRICT}; worker-src 'none'` } });
  await expectHardestSolved(page);
  expect(page.workers()).toHaveLength(0);
});

test('a strict policy names the other origin that has the script', async ({ page, host, show }) => {
  const other = await host();
  await show(scriptFrom(other.url) + board(HARDEST), {
    headers: { [POLICY]: `${STRICT} ${other.origin}` },
  });
  await expectHardestSolved(page);
});

test('a policy admits scripts by nonce alone', async ({ page, show }) => {
  const headers = { [POLICY]: "script-src 'nonce-once' 'wasm-unsafe-eval'" };
  await show(SCRIPT.replace('src', 'nonce="once" src') + board(HARDEST, 'editable'), { headers });
  await expectHardestSolved(page);
  await expectEditorOpens(page);
});

test('a policy that forbids WebAssembly gets a message that says so', async ({ page, show }) => {
  await show(SCRIPT + board(HARDEST), { headers: { [POLICY]: "default-src 'self' blob:" } });
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByRole('alert')).toContainText('WebAssembly');
});

test('the host has only the script, so no type of a .wasm file matters', async ({ page, host }) => {
  const script = readFileSync('dist/knight-puzzle.js');
  const files = { 'index.html': pageOf(SCRIPT + board(HARDEST)), 'knight-puzzle.js': script };
  const server = await host(files, { folder: 'no-such-folder' });
  await page.goto(server.url);
  await expectHardestSolved(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(server.requests).toEqual(Object.keys(files));
});

test('the script is ASCII, so a page may have any encoding', () => {
  expect(readFileSync('dist/knight-puzzle.js').every((byte) => byte < 128)).toBe(true);
});

test('the script is included twice', async ({ page, show }) => {
  await show(SCRIPT + board(HARDEST, 'editable') + SCRIPT + board(SEVEN_MOVES));
  await expectHardestSolved(page);
  await page.locator('knight-puzzle').last().scrollIntoViewIfNeeded();
  await expect(page.getByRole('status').last()).toContainText('7 moves');
  await expectEditorOpens(page);
  expect(page.workers()).toHaveLength(1);
});

test('the content is swapped without a reload, scripts and all', async ({ page, show }) => {
  await show(`<main>${SCRIPT}${board(SEVEN_MOVES, 'autoplay')}</main>`);
  await expect(page.getByRole('status')).toContainText('7 moves');
  await page.evaluate((html) => {
    history.pushState(null, '', 'another/page/');
    document
      .querySelector('main')
      .replaceChildren(document.createRange().createContextualFragment(html));
  }, scriptFrom('/') + board(HARDEST, 'editable'));
  await expectHardestSolved(page);
  await expectEditorOpens(page);
  expect(page.workers()).toHaveLength(1);
});

const hidingPlaces = {
  'a closed <details>': ['details', '', (box) => box.setAttribute('open', '')],
  'a hidden tab': ['section', 'hidden', (box) => box.removeAttribute('hidden')],
};
for (const [place, [tag, attribute, reveal]] of Object.entries(hidingPlaces)) {
  test(`it is in ${place} that opens later, and is then resized`, async ({ page, show }) => {
    await show(`${SCRIPT}<${tag} id="box" ${attribute}>${board(HARDEST)}</${tag}>`);
    await page.locator('#box').evaluate(reveal);
    await expectHardestSolved(page);

    const element = page.locator('knight-puzzle');
    const { moves } = await element.evaluate((element) => element.solve());
    await element.evaluate((element) => element.setAttribute('mode', 'play'));
    for (const [step, width] of [1000, 380, 640].entries()) {
      await page.setViewportSize({ width, height: 900 });
      const square = element.getByRole('gridcell', { name: moves[step].slice(0, 2) });
      // This waits until the new layout has been drawn.
      await square.hover();
      const box = await square.boundingBox();
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await expect
        .poll(() => element.evaluate(({ state }) => state.moves))
        .toEqual(moves.slice(0, step + 1));
    }
  });
}

test('it adds no global name of its own and leaves the address alone', async ({ page, show }) => {
  const names = () => page.evaluate(() => Object.keys(window));
  await show('');
  const before = await names();
  const { url } = await show(SCRIPT + board(HARDEST, 'autoplay'));
  await expectHardestSolved(page);
  expect(
    (await names()).filter((name) => !before.includes(name) && !/^(lit|reactive)/.test(name)),
  ).toEqual([]);
  expect(page.url()).toBe(url);
});
