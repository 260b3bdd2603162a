/** Timing and printing, for all the benchmarks. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { NATIVE } from '../support/knights.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** One run of a program, from the start of its process to the end. */
export function timed(program, args, input = '', statuses = [0]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { input, maxBuffer: 1 << 30 });
  const ms = performance.now() - start;
  if (!statuses.includes(status)) {
    throw new Error(`${program} ${args.join(' ')}: ${status}\n${stdout}${stderr}`);
  }
  return { ms, output: String(stdout) };
}

export const native = (args, input) => timed(NATIVE, args, input);

/** One native `solve`, which need not find a solution: its result, with the time. */
export function solved(start, goal, ...flags) {
  const args = ['solve', start, '--goal', goal, '--json', ...flags];
  const { ms, output } = timed(NATIVE, args, '', [0, 1, 3]);
  return { ms, ...JSON.parse(output) };
}

/** The run that took the median time. */
export async function typical(runs, run) {
  const results = [];
  for (let i = 0; i < runs; i++) results.push(await run());
  return results.toSorted((a, b) => a.ms - b.ms)[runs >> 1];
}

/** The most memory, in MB, that the command held while it wrote `lines` lines. Linux only. */
export async function peakMemory(args, input, lines) {
  if (process.platform !== 'linux') return Number.NaN;
  // Its input stays open, so that the process is still there to be asked.
  const child = spawn(NATIVE, args);
  child.stdin.write(input);
  let seen = 0;
  await new Promise((resolve) => {
    child.stdout.on('data', (chunk) => {
      for (const byte of chunk) if (byte === 10 && ++seen === lines) resolve();
    });
  });
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  child.stdin.end();
  await once(child, 'close');
  return Number(status.match(/VmHWM:\s*(\d+)/)[1]) / 1024;
}

export const number = (value) =>
  value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 2 },
  );

export function heading(text) {
  console.log(`\n${text}`);
}

export function figure(label, text) {
  console.log(`  ${label.padEnd(44)}${text}`);
}

/** A time, and its ratio to a baseline's time from the same run. */
export function timing(label, ms, baselineMs) {
  const ratio = baselineMs ? `${number(baselineMs / ms).padStart(10)}×` : '';
  figure(label, `${number(ms).padStart(8)} ms${ratio}`);
}

export function requireSame(label, ours, theirs) {
  if (String(ours) !== String(theirs)) throw new Error(`${label}: the answers differ`);
}

export const megabytes = async (label, ...run) =>
  figure(label, `${number(await peakMemory(...run)).padStart(8)} MB`);
