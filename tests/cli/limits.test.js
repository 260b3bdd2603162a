/** Absurd input and hard conditions, in 128 MB of address space and a minute of processor time. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { NATIVE, shell } from '../support/knights.js';
import { HARDEST, SEVEN_MOVES } from '../support/puzzles.js';

const capped = (args) => `(ulimit -v 131072 -t 60; exec ${NATIVE} ${args})`;

describe('under a cap', { skip: process.platform !== 'linux' && 'needs ulimit -v' }, () => {
  for (const [name, source, cause] of [
    ['an endless line', "yes 1 | tr -d '\\n'", /longer than 10000 characters/],
    ['a binary file', `cat ${NATIVE}`, /not text/],
    ['endless zero bytes', 'cat /dev/zero', /not text/],
    ['an endless board', 'yes 1010101010101010', /at most/],
    ['endless prose', 'yes knights', /is not a square/],
  ]) {
    for (const command of ['solve', 'judge uva']) {
      test(`${command} refuses ${name}`, async () => {
        const { status, stdout, stderr } = await shell(`${capped(command)} < <(${source})`);
        assert.deepEqual([status, stdout], [2, '']);
        assert.match(stderr, cause);
        assert.ok(stderr.length < 200, stderr);
      });
    }
  }

  test('an absurd count is refused before its cases are read', async () => {
    const { status, stderr } = await shell(`${capped('judge uva')} < <(echo 2147483647; yes '')`);
    assert.deepEqual(
      [status, stderr],
      [2, 'knights: line 1: a file has at most 100000000 cases\n'],
    );
  });

  test('a million cases stream through', async () => {
    const source = 'knights generate --moves 16 --count 1000000 --seed 1 --format scoi';
    const { status, stdout } = await shell(`${source} | ${capped('judge scoi')} | uniq -c`);
    assert.deepEqual([status, stdout.trim()], [0, '1000000 -1']);
  });

  test('a search that the machine cannot hold is undecided', async () => {
    const { status, stdout } = await shell(capped(`solve '${HARDEST}' --algorithm bfs --json`));
    const { status: outcome, cause } = JSON.parse(stdout);
    assert.deepEqual([status, outcome, cause.code], [3, 'undecided', 'out-of-memory']);
  });

  test('it is still said to be short of memory when the search that took over runs out of nodes', async () => {
    const board = '111111/111111/11**11/00**00/000000/000000 --rules runs';
    const { stdout } = await shell(
      `ulimit -v 20000; exec ${NATIVE} solve ${board} --max-nodes 3000000 --json`,
    );
    assert.equal(JSON.parse(stdout).cause.code, 'out-of-memory');
  });

  test('wherever the memory ends, the best solution so far is still given', async () => {
    const board = '111111/111111/11**11/00**00/000000/000000 --rules runs';
    for (let kilobytes = 12_000; kilobytes <= 24_000; kilobytes += 1000) {
      const { stdout, stderr } = await shell(
        `ulimit -v ${kilobytes}; exec ${NATIVE} solve ${board} --max-nodes 3000000 --json`,
      );
      assert.equal(stderr, '', `within ${kilobytes} kB`);
      assert.ok(JSON.parse(stdout).moves.length > 0, `within ${kilobytes} kB`);
    }
  });

  test('a table that the machine cannot hold is undecided', async () => {
    const { status, stdout } = await shell(`ulimit -v 10000; exec ${NATIVE} census --json`);
    assert.deepEqual([status, JSON.parse(stdout).cause.code], [3, 'out-of-memory']);
  });

  test('a failed write is an error', async () => {
    const { status, stderr } = await shell(`knights solve '${SEVEN_MOVES}' >/dev/full`);
    assert.equal(status, 1);
    assert.match(stderr, /cannot write the answer/);
  });
});

test('a closed pipe ends the command quietly, even where its signal is ignored', async () => {
  for (const setUp of ['', "trap '' PIPE;"]) {
    const line = `${setUp} knights generate --moves 12 --count 100000 | head -n 1`;
    const { stdout, stderr } = await shell(line);
    assert.deepEqual([stdout.length, stderr], [30, '']);
  }
});

test('an answer is out before the next search begins, so Ctrl-C cannot lose it', async () => {
  const child = spawn(NATIVE, ['solve', '--heuristic=misplaced', '--max-nodes=Infinity']);
  child.stdin.end(`${SEVEN_MOVES}\n${HARDEST}\n`); // the second would take hours
  const first = await Promise.race([once(child.stdout, 'data'), delay(20_000, '', { ref: false })]);
  child.kill('SIGINT');
  assert.match(String(first), /^7 moves/);
});

test('each position is answered as it is typed, and Ctrl-C ends the command quietly', async () => {
  const child = spawn(NATIVE, ['solve']);
  let stderr = '';
  child.stderr.on('data', (data) => {
    stderr += data;
  });
  child.stdin.write(`${SEVEN_MOVES}\n`);
  assert.match(String(await once(child.stdout, 'data')), /^7 moves/);
  child.kill('SIGINT');
  assert.deepEqual([await once(child, 'close'), stderr], [[null, 'SIGINT'], '']);
});
