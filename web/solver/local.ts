/** The backend in Node: the engine runs in the caller's thread. */
import { readFileSync } from 'node:fs';
import { createEngine } from '../../wasm/engine.ts';
import { createScheduler } from './scheduler.ts';

export const submit = createScheduler(
  () => createEngine(readFileSync(new URL('knights.wasm', import.meta.url))),
  () => new Promise((resume) => setImmediate(resume)),
);
