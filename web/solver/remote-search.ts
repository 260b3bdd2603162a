/** A watched search: a job that stays open, and is steered to one aim after another. */
import type { Aim, Subject, WatchStatus } from '../../wasm/watch-types.ts';
import { RemoteJob } from './client.ts';
import { PuzzleError } from './errors.ts';
import type { Reply } from './protocol.ts';

export interface Report extends WatchStatus {
  /** The aim has been reached. Until then, reports come many times a second. */
  arrived: boolean;
  /** The time that this search has had the processor. */
  milliseconds: number;
}

export interface RemoteSearch {
  /** Replaces the aim before it. */
  aimAt(aim: Aim, listen: (reply: Reply) => void): void;
  /** Stops on the way to the aim that `listen` was given for, unless a later one has replaced it. */
  halt(listen: (reply: Reply) => void): void;
}

/** The search takes no memory before its first aim, and frees it when `signal` aborts. */
export async function openSearch(
  subject: Subject,
  { signal }: { signal: AbortSignal },
): Promise<RemoteSearch> {
  const job = new RemoteJob('watch');
  let turn = 0;
  let latest: unknown;
  signal.addEventListener('abort', () => job.cancel());
  const aimAt: RemoteSearch['aimAt'] = (aim, listen) => {
    latest = listen;
    const text = typeof aim === 'object' ? `after ${aim.roundAfter}` : String(aim);
    job.order({ ...subject, aim: text }, listen, ++turn);
  };
  return {
    aimAt,
    halt: (listen) => latest === listen && !signal.aborted && aimAt('halt', () => {}),
  };
}

/** Takes a search to an aim. If `signal` aborts first, it halts wherever it has got to. */
export const reach = (
  { search, aim }: { search: RemoteSearch; aim: Aim },
  { signal, onProgress }: { signal: AbortSignal; onProgress(report: Report): void },
) =>
  new Promise<Report>((resolve, reject) => {
    const halt = () => search.halt(listen);
    const listen = ({ progress, outcome, milliseconds = 0 }: Reply) => {
      if (outcome) signal.removeEventListener('abort', halt);
      if (outcome && 'fault' in outcome) return reject(new PuzzleError(outcome.fault));
      // A watched search reports what it shows, in place of plain progress.
      const status = (outcome?.value ?? progress) as WatchStatus;
      (outcome ? resolve : onProgress)({ ...status, arrived: Boolean(outcome), milliseconds });
    };
    signal.addEventListener('abort', halt);
    search.aimAt(aim, listen);
  });
