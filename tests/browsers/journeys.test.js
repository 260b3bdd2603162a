/** The main journeys in Firefox and WebKit. Chromium takes these and many more in tests/web and tests/embed. */
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { listen, staticFiles } from '../../scripts/support/server.ts';
import { GOAL, HARDEST, replay, SEVEN_MOVES } from '../support/puzzles.js';
import { browsers } from './drivers.js';

/** Runs in the page: the first element in any shadow root that matches and has this text. */
function find(selector, text = '', root = document) {
  for (const element of root.querySelectorAll('*')) {
    if (element.matches(selector) && element.textContent.includes(text)) return element;
    const inside = element.shadowRoot && find(selector, text, element.shadowRoot);
    if (inside) return inside;
  }
}

/** Serves the site, and at /page?html=…&policy=… somebody else's page. */
function host(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  if (pathname !== '/page') return staticFiles('build/site')(request, response);
  const policy = searchParams.get('policy');
  response.writeHead(200, {
    'content-type': 'text/html',
    ...(policy && { 'content-security-policy': policy }),
  });
  response.end(`<!doctype html>${searchParams.get('html')}`);
}

function journeys(start) {
  let browser, site, other;
  before(async () => {
    [site, other] = [await listen(host), await listen(host)];
    browser = await start();
  });
  after(() => Promise.all([browser?.close(), site.close(), other.close()]));

  const evaluate = (expression) => browser.evaluate(`((find) => ${expression})(${find})`);
  const BOARD = `find('knight-puzzle')`;
  async function until(expression) {
    for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
      if (await evaluate(`Boolean(${expression})`)) return;
    }
    assert.fail(`never true: ${expression}`);
  }
  const status = (text) => until(`find('[role=status]', '${text}')`);
  async function click(selector, text = '') {
    const element = `find(${JSON.stringify(selector)}, '${text}')`;
    await until(element);
    await evaluate(`${element}.scrollIntoView({ block: 'center', behavior: 'instant' })`);
    const { x, y, width, height } = JSON.parse(
      await evaluate(`JSON.stringify(${element}.getBoundingClientRect())`),
    );
    await browser.click(x + width / 2, y + height / 2);
  }
  async function open(url) {
    await browser.goto('about:blank');
    await browser.goto(url);
  }
  const pageWith = (html, policy = '') =>
    `${other.origin}/page?${new URLSearchParams({ html, policy })}`;
  const embed = (origin, attributes = '') =>
    `<script src="${origin}/knight-puzzle.js"></script><knight-puzzle position="${HARDEST}" ${attributes}></knight-puzzle>`;
  async function solvesHardest() {
    await status('39 moves');
    assert.equal(replay(HARDEST, await evaluate(`${BOARD}.state.moves`)), GOAL);
  }

  test('a position is typed, solved and played to the goal', async () => {
    await open(`${site.origin}/#position=${HARDEST}`);
    await solvesHardest();
    await click('#position');
    await evaluate(`find('#position').select()`);
    await browser.type(`${SEVEN_MOVES}\n`);
    await status('7 moves');
    await evaluate(`void (${BOARD}.autoplay = true)`);
    await until(`${BOARD}.state.position === '${GOAL}'`);
  });

  test('a search is watched to its end', async () => {
    await open(`${site.origin}/#position=${SEVEN_MOVES}&mode=search`);
    await until(`find('.tallies', 'step 0')`);
    await click('[aria-label="To the end"]');
    await status('7 moves');
    await until(`find('.spot.lit[role=option]', 'this is the goal')`);
  });

  test('bad input is explained, in Chinese', async () => {
    await open(`${site.origin}/#position=${SEVEN_MOVES.replace('*', 'q')}&lang=zh-CN`);
    await until(`find('[role=alert]', '行')`);
  });

  test('a game is won by clicking', async () => {
    await open(`${site.origin}/#position=${SEVEN_MOVES}&mode=play`);
    await until(`${BOARD}?.state`);
    const { moves } = await evaluate(`${BOARD}.solve()`);
    for (const [index, move] of moves.entries()) {
      await click(`[role=gridcell][data-square=${move.slice(0, 2)}]`);
      await until(`${BOARD}.state.step === ${index + 1}`);
    }
    assert.equal(await evaluate(`${BOARD}.state.position`), GOAL);
  });

  test('a slow search is cancelled, and the next one works', async () => {
    await open(pageWith(embed(site.origin, 'algorithm="ida" heuristic="misplaced"')));
    await click('button', 'Cancel');
    await status('Cancelled');
    await evaluate(`void Object.assign(${BOARD}, { algorithm: 'auto', heuristic: null })`);
    await solvesHardest();
  });

  test('an embed from another origin solves, and loads its editor', async () => {
    await open(pageWith(embed(site.origin, 'editable')));
    await solvesHardest();
    await click('button', 'Edit');
    await until(`find('button', 'Cancel')`);
  });

  test('an embed solves under a strict policy, with a worker or without', async () => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    for (const workers of ['', "; worker-src 'none'"]) {
      await open(pageWith(embed(''), policy + workers));
      await solvesHardest();
    }
  });

  test('an embed solves in a sandboxed iframe', async () => {
    const tell = `<script>addEventListener('knight-solved', (event) => parent.postMessage(event.detail.moves, '*'))</script>`;
    const hear = '<script>onmessage = ({ data }) => { window.moves = data }</script>';
    await open(
      pageWith(
        `${hear}<iframe sandbox="allow-scripts" src="${pageWith(tell + embed(''))}"></iframe>`,
      ),
    );
    await until('window.moves');
    assert.equal(replay(HARDEST, await evaluate('window.moves')), GOAL);
  });

  test('the single file solves from disk', async () => {
    await open(`${pathToFileURL('build/site/knight-puzzle.html')}#position=${HARDEST}`);
    await solvesHardest();
  });
}

for (const { name, needs, present, start } of browsers) {
  const leftOut = `${name} is left out. To include it: sudo apt-get install ${needs}`;
  if (present) describe(name, () => journeys(start));
  else
    test(name, { skip: !process.env.KNIGHTS_ALL_BROWSERS && leftOut }, () => assert.fail(leftOut));
}
