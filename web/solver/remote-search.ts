import type { Message } from '../../wasm/types.ts';
import type { Aim, Subject, WatchStatus } from '../../wasm/watch/types.ts';
import { RemoteJob } from './client.ts';

export interface Report extends WatchStatus {
  /** The aim has been reached. Until then, reports come many times a second. */
  arrived: boolean;
  /** The time that this search has had the processor. */
  milliseconds: number;
}

export interface SearchListener {
  report(report: Report): void;
  fault(fault: Message): void;
}

/** A watched search: a job that stays open, and is steered. Each aim replaces the one before it. */
export class RemoteSearch {
  /** The last aim has not been reached yet. */
  waiting = false;

  readonly #subject: Subject;
  readonly #job: RemoteJob<'watch'>;
  #turn = 0;

  constructor(subject: Subject, listener: SearchListener) {
    this.#subject = subject;
    this.#job = new RemoteJob('watch', ({ progress, outcome, milliseconds = 0 }) => {
      this.waiting = !outcome;
      if (outcome && 'fault' in outcome) return listener.fault(outcome.fault);
      // A watched search reports what it shows, in place of plain progress.
      const status = (outcome?.value ?? progress) as WatchStatus;
      listener.report({ ...status, arrived: !this.waiting, milliseconds });
    });
  }

  aim(aim: Aim): void {
    this.waiting = true;
    const text = typeof aim === 'object' ? `after ${aim.roundAfter}` : String(aim);
    this.#job.order({ ...this.#subject, aim: text }, ++this.#turn);
  }

  /** Frees its memory. A later aim starts it afresh. */
  close(): void {
    this.waiting = false;
    this.#job.cancel();
  }
}
