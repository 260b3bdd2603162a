import type { Message } from '../../../wasm/types.ts';
import type { Aim, Sight, Subject } from '../../../wasm/watch/types.ts';

/** Each order says all that is needed to obey it, so a new worker can take over from a dead one. */
export interface Order {
  id: number;
  /** Reports repeat it, so that those for an earlier order can be told apart. */
  turn: number;
  subject: Subject;
  aim: Aim;
}

/** First the module, then orders. With `id` alone, that search is over. */
export type ToService = { module: string } | Order | { id: number };

export interface Report extends Sight {
  /** The aim has been reached. Until then, reports come many times a second. */
  arrived: boolean;
  /** The time that this search has had the processor. */
  milliseconds: number;
}

/** A fault with no `id` is the end of every search. An empty message says that the worker runs. */
export interface FromService {
  id?: number;
  turn?: number;
  report?: Report;
  fault?: Message;
}
