import { submit } from '#backend';
import type { Gives, Kind, Progress, Takes } from '../../wasm/types.ts';
import { PuzzleError } from './puzzle-error.ts';

export interface Control {
  /** Aborting it stops the work, and the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called up to twenty times a second during long work. If it throws, the call rejects. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Does one piece of work. All calls share one engine and its tables, and take fair turns. */
export function run<K extends Kind>(
  kind: K,
  request: Takes<K>,
  { signal, onProgress }: Control = {},
): Promise<Gives<K>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => stop(signal?.reason);
    const stop = (reason: unknown) => {
      signal?.removeEventListener('abort', abort);
      cancel();
      reject(reason);
    };
    const cancel = submit(kind, request, {
      onProgress(progress) {
        try {
          onProgress?.(progress);
        } catch (error) {
          stop(error);
        }
      },
      onOutcome(outcome) {
        signal?.removeEventListener('abort', abort);
        if ('fault' in outcome) reject(new PuzzleError(outcome.fault));
        else resolve(outcome.value);
      },
    });
    signal?.addEventListener('abort', abort);
  });
}
