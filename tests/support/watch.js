/** The observed searches, straight from the module. */
import { engineOn } from './engines.js';

export const engine = await engineOn('tools');

/** A search at its first step, or the fault that stopped it from opening. */
export function open(subject) {
  const given = Object.entries(subject).filter(([, value]) => value !== undefined);
  const request = Object.fromEntries(given);
  const job = engine.start('watch', { ...request, aim: 'halt' });
  job.advance(1);
  return { ...job, request, fault: job.outcome().fault };
}

export function statusAt(session, aim) {
  const text = typeof aim === 'object' ? `after ${aim.roundAfter}` : aim;
  session.resume({ ...session.request, aim: text });
  while (!session.advance(100_000));
  return session.outcome().value;
}

/** One frame of a search that is opened for it alone. */
export function frameOf(subject, aim = Infinity) {
  const session = open(subject);
  const { frame } = statusAt(session, aim);
  session.release();
  return frame;
}
