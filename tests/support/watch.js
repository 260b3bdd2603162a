/** The observed searches, straight from their module. */
import { readFileSync } from 'node:fs';
import createModule from '../../build/wasm/knights-watch.js';
import { instantiate } from '../../wasm/instantiate.ts';
import { sessionsOf } from '../../wasm/watch/sessions.ts';

export const module = await instantiate(
  createModule,
  readFileSync('build/wasm/knights-watch.wasm'),
);
export const open = sessionsOf(module);

export function sightAt(session, aim) {
  session.aim(aim);
  while (!session.advance(100_000));
  return session.look();
}

/** One frame of a search that is opened for it alone. */
export function frameOf(subject, aim = Infinity) {
  const session = open(subject);
  const { frame } = sightAt(session, aim);
  session.release();
  return frame;
}
