/** Reads and works the page as a person does: by what it shows and says. */
import { test as base, expect, pageOf, SCRIPT } from '../support/hosts.js';

export { board } from '../support/hosts.js';
export { expect };

export const test = base.extend({
  /** Shows `body` on somebody else's page, after the element's script. */
  async embed({ page, host }, use) {
    await use(async (body, head = SCRIPT) => {
      const server = await host({ 'index.html': pageOf(head + body) }, { folder: 'build/site' });
      await page.goto(server.url);
      return page.locator('knight-puzzle').first();
    });
  },
});

/** A search that outlasts any test's patience with it. */
export const SLOW = 'algorithm=ida&heuristic=misplaced';
export const SEVEN_SOLUTION = ['e5-c4', 'd3-e5', 'b2-d3', 'c4-b2', 'a3-c4', 'b5-a3', 'c3-b5'];

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const status = (scope) => scope.getByRole('status');
export const square = (scope, name) =>
  scope.getByRole('gridcell', { name: new RegExp(`^${name}`) });

export const addressOf = (page) =>
  page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));

/** The address, or one part of it. It may trail the board, since the page rations its changes. */
export const expectAddress = (page, part) =>
  expect.poll(() => addressOf(page).then((address) => (part ? address[part] : address)));

const CELLS = { 'white knight': '0', 'black knight': '1', empty: '*', 'no square': 'x' };

/** The position that a screen reader hears on the board, without the holes that it passes over. */
export async function positionOn(scope) {
  const rows = await scope
    .getByRole('row')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel)));
  return rows.map((row) => row.map((label) => CELLS[label.split(', ')[1]]).join('')).join('/');
}

export const expectPosition = (scope, position) =>
  expect.poll(() => positionOn(scope)).toBe(position);

export const movesOn = async (scope) =>
  (await scope.getByRole('list', { name: 'Moves' }).getByRole('button').allInnerTexts()).map(
    (text) => /[a-h]\d-[a-h]\d/.exec(text)[0],
  );

export async function drag(page, from, to) {
  const centre = async (name) => {
    const { x, y, width, height } = await square(page, name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.mouse.move(...(await centre(from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(to)), { steps: 4 });
  await page.mouse.up();
}

/** Collects the element's events, as `[type, detail]`, in `window.events`. */
export const recordEvents = (page) =>
  page.addInitScript(() => {
    window.events = [];
    for (const type of ['ready', 'solved', 'move', 'error', 'edit']) {
      addEventListener(`knight-${type}`, ({ detail }) => events.push([type, { ...detail }]));
    }
  });

export const eventsOf = (page, type) =>
  page.evaluate(
    (type) => events.filter(([name]) => name === type).map(([, detail]) => detail),
    type,
  );

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
