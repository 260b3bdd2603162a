/** What the client and the scheduler say to each other, in one thread or across two. */
import type { Fault, JudgeCase, Kind, Outcome, Progress, Takes } from '../../wasm/types.ts';

/** An order says all that is needed to obey it, so a new worker can take over from a dead one. */
export interface Order {
  id: number;
  kind: Kind;
  request: Takes<Kind>;
  /**
   * Present if the job is to outlive its outcome, so that the next order with this `id` can steer
   * it. Replies repeat the number, which tells them from those to an earlier order.
   */
  turn?: number | undefined;
}

/** Whether only the tools' module can obey. The other holds solver_requests.cpp alone. */
export const needsTools = ({ kind, request }: Order) =>
  !['read', 'solve', 'analyze', 'check'].includes(kind) || 'formula' in request;

/** An order, or with `id` alone, the end of that job. */
export type Command = Order | { id: number };

/** Progress comes many times a second, and then one outcome. */
export interface Reply {
  id: number;
  turn?: number | undefined;
  progress?: Progress;
  outcome?: Outcome<Kind>;
  /** The time that this job has had the processor. */
  milliseconds?: number;
  /** The size of the solver's memory. */
  bytesHeld?: number;
}

export const failedReply = ({ id, turn }: Order, fault: Fault): Reply => ({
  id,
  turn,
  outcome: { fault },
});

/** Takes commands to wherever the scheduler runs: remote.ts or late.ts in browsers, local.ts in Node. */
export type Backend = (receive: (reply: Reply) => void) => (command: Command) => void;

/** A worker's first message. A later one replaces the module for the jobs that start after it. */
export interface Setup {
  /** A WebAssembly module, as base64 of a zlib stream. */
  packed: string;
  megabytes: number;
}

/** A judge's cases come in parts before their outcome: one long message would stall the page. */
export type FromWorker = Reply & { cases?: JudgeCase[] };

/** The list of cases that an outcome carries, if any. */
export function casesIn(outcome: Outcome<Kind>): JudgeCase[] {
  const { cases } = ('fault' in outcome ? outcome.fault : outcome.value) as { cases?: unknown };
  return Array.isArray(cases) ? cases : [];
}

/** What a worker and its global scope have in common. */
export interface Port<Sent, Received> {
  postMessage(message: Sent): void;
  onmessage: ((event: { data: Received }) => void) | null;
}
