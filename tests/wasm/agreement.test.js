/** The native and WebAssembly builds give the same answers, down to the node counts. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, generate, solve } from 'knight-puzzle';
import { output } from '../support/commands.js';
import { fixtureRows } from '../support/fixtures.js';
import { jsonLines, knights } from '../support/knights.js';

// This comes first, because counts under `auto` depend on the tables that earlier calls built.
test('the same sequence of solves gives the same results', async () => {
  const positions = fixtureRows('positions.tsv').map(([position]) => position);
  positions.push(...fixtureRows('classics.tsv').map(([, start]) => start));
  const native = await knights(['solve', '--json'], positions.join('\n'));
  const results = [];
  for (const position of positions) results.push(await solve(position));
  assert.deepEqual(results, jsonLines(native.stdout));
});

test('a budget ends a search at the same node', async () => {
  const position = '110110/111000/110101/10000*/*10100/010011';
  const native = await knights(['solve', position, '--json', '--max-nodes', '300000']);
  assert.deepEqual(await solve(position, { maxNodes: 300_000 }), JSON.parse(native.stdout));
});

test('a seed draws the same positions, and they get the same analysis', async () => {
  const positions = await generate({ moves: 21, count: 20, seed: 2 ** 40 });
  const flags = ['--moves', '21', '--count', '20', '--seed', String(2 ** 40)];
  const { stdout } = await knights(['generate', ...flags]);
  assert.equal(stdout, `${positions.join('\n')}\n`);
  const native = await knights(['analyze', '--json'], stdout);
  assert.deepEqual(await Promise.all(positions.map((p) => analyze(p))), jsonLines(native.stdout));
});

test('knights bench counts the nodes that it always has, in both builds', async () => {
  const { stdout } = await knights(['bench']);
  // Change this only with a change that is meant to make a search do something else.
  assert.equal(stdout, '3227256 nodes\n');
  assert.equal(await output(process.execPath, ['build/wasm/knights-cli.cjs', 'bench']), stdout);
});

test('bad input gets the same message', async () => {
  for (const text of ['10110\n01*11\n1O111', '1011/01*11/10111', '10110/01*11/10111/01001', '']) {
    const { stderr } = await knights(['solve', text]);
    await assert.rejects(solve(text), { message: stderr.replace('knights: ', '').trim() });
  }
});
