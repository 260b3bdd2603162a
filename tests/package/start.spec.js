import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, expectHardestSolved, test } from '../support/hosts.js';
import { HARDEST } from '../support/puzzles.js';

test('npm start serves the page on loopback, and says where', async ({ page }) => {
  // In a process group of its own, so that npm and the server end together.
  const npm = spawn('npm', ['start', '--', '--port', '0'], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    let address;
    for await (const line of createInterface(npm.stdout)) {
      address = line.match(/http:\S+/)?.[0];
      if (address) break;
    }
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    await page.goto(`${address}#position=${HARDEST}`);
    await expectHardestSolved(page);
  } finally {
    if (npm.exitCode === null) process.kill(-npm.pid);
  }
});
