import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import * as vite from 'vite';
import webpack from 'webpack';
import { attempt, output } from '../support/commands.js';
import { expect, expectHardestSolved, pageOf, test } from '../support/hosts.js';
import { SEVEN_MOVES } from '../support/puzzles.js';
import { snippet } from '../support/snippets.js';
import { consumer, tool, write } from './consumer.js';

let root;
test.beforeAll(async () => {
  root = await consumer();
  write(root, {
    'index.html': pageOf('<script type="module" src="src/index.js"></script>'),
    'src/board.js': snippet('embedding', 'A bundler', 'js'),
    'src/index.js': `import './board.js'; import { solve } from 'knight-puzzle'; window.solve = solve;`,
  });
});

/** The element, the functions and a lazy part all work, and share one worker. */
async function expectWorks(page, url) {
  await page.goto(url);
  await expectHardestSolved(page);
  expect((await page.evaluate((position) => solve(position), SEVEN_MOVES)).moves).toHaveLength(7);
  await page.locator('knight-puzzle').evaluate((element) => element.toggleAttribute('editable'));
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await expectSearchView(page);
}

/** It has a module of its own to bring. */
async function expectSearchView(page) {
  const attributes = { mode: 'search', position: SEVEN_MOVES, step: 999 };
  await page
    .locator('knight-puzzle')
    .evaluate((element, attributes) => void Object.assign(element, attributes), attributes);
  await expect(page.getByRole('listbox')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('7 moves');
}

test("Vite's development server", async ({ page }) => {
  const server = await vite.createServer({
    root,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  try {
    await expectWorks(page, server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
});

test("Vite's build, also under a strict policy", async ({ page, host }) => {
  const { status, stderr } = await attempt(tool('vite'), ['build'], { cwd: root });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const folder = join(root, 'dist');
  await expectWorks(page, (await host({}, { folder })).url);

  const [name, policy] = snippet('hosting', 'Content Security Policy', 'http').trim().split(': ');
  await page.goto((await host({}, { folder, headers: { [name]: policy } })).url);
  await expectHardestSolved(page);
  await expectSearchView(page);
});

test('webpack', async ({ page, host }) => {
  const folder = join(root, 'packed');
  const stats = await promisify(webpack)({
    context: root,
    mode: 'production',
    output: { path: folder },
  });
  const { errors, warnings } = stats.toJson();
  expect([...errors, ...warnings].map(({ message }) => message)).toEqual([]);
  const files = { 'index.html': pageOf('<script src="main.js"></script>') };
  const { url } = await host(files, { folder });
  await expectWorks(page, url);

  // A solver whose chunk did not arrive says so, and is fetched again for the next question.
  const late = /\/\d+\.js$/;
  await page.route(late, (route) => route.abort());
  await page.goto(url);
  const ask = () =>
    page.evaluate((position) => solve(position).catch(({ code }) => code), SEVEN_MOVES);
  expect(await ask()).toBe('load-failed');
  await page.unroute(late);
  expect((await ask()).moves).toHaveLength(7);
});

test('the types serve a strict project without React, and one with React 19', async () => {
  const compile = (file, ...flags) =>
    output(tool('tsc'), ['--noEmit', '--strict', '--target', 'es2022', ...flags, file], {
      cwd: root,
    });
  write(root, {
    'plain.ts': `
      import 'knight-puzzle/element';
      import { PuzzleError, solve, type SolveResult } from 'knight-puzzle';
      export const result: SolveResult = await document.createElement('knight-puzzle').solve();
      export const lineOf = (error: unknown) => error instanceof PuzzleError && error.line;
      document.addEventListener('knight-move', (event) => event.detail.step.toFixed());
      // @ts-expect-error
      solve('', { algorithm: 'quick' });`,
    'react.tsx': `${snippet('embedding', 'A bundler', 'tsx')}
      import { createRef } from 'react';
      import type { KnightPuzzle } from 'knight-puzzle/element';
      <knight-puzzle key="a" ref={createRef<KnightPuzzle>()} className="b" lang="en" max-moves={9} autoplay />;
      // @ts-expect-error
      <knight-puzzle mode="fly" />;`,
  });
  await compile('plain.ts', '--module', 'nodenext');
  mkdirSync(join(root, 'node_modules/@types'), { recursive: true });
  symlinkSync(resolve('node_modules/@types/react'), join(root, 'node_modules/@types/react'));
  await compile('react.tsx', '--module', 'preserve', '--jsx', 'react-jsx');
});
