import type { JudgeCase, Kind, Outcome, Progress, Takes } from '../../wasm/types.ts';

export interface Listener<K extends Kind = Kind> {
  onProgress(progress: Progress): void;
  /** Called once, unless the request is cancelled first. */
  onOutcome(outcome: Outcome<K>): void;
}

/** Starts a request, wherever the engine lives, and returns the function that cancels it. */
export type Submit = <K extends Kind>(
  kind: K,
  request: Takes<K>,
  listener: Listener<K>,
) => () => void;

/** A request, or with `id` alone, its cancellation. */
export type ToWorker = { id: number; kind: Kind; request: Takes<Kind> } | { id: number };

/** With no fields, the message only says that the worker is running. */
export interface FromWorker {
  id?: number;
  progress?: Progress;
  /** A judge's cases come in parts before their outcome: one long message would stall the page. */
  cases?: JudgeCase[];
  outcome?: Outcome<Kind>;
}

/** The list of cases that an outcome carries, if any. */
export const casesIn = (outcome: Outcome<Kind>): JudgeCase[] =>
  (('fault' in outcome ? outcome.fault : outcome.value) as { cases?: JudgeCase[] }).cases ?? [];

/** What a worker, its global scope and a `MessagePort` have in common. */
export interface Port<Sent, Received> {
  postMessage(message: Sent): void;
  onmessage: ((event: MessageEvent<Received>) => void) | null;
}
