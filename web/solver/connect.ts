/** Starts service.ts, in the first way that the page's security policy allows. */
import { loadService, workerSource, workerUrl } from '#worker-code';
import type { Command, FromWorker, Port, Setup } from './protocol.ts';
import { trustedUrl } from './trusted-url.ts';

const HANDSHAKE_MS = 5000;

export interface Connection extends Port<Setup | Command, FromWorker> {
  onerror?: ((event: ErrorEvent) => void) | null;
  /** Absent when the service runs on the main thread. */
  terminate?(): void;
}

/** A worker that is forbidden often says so only later, so this waits for its first message. */
function startWorker(url: string): Promise<Connection> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(trustedUrl(url), { name: 'knight-puzzle' });
    const giveUp = (event?: Event) => {
      event?.preventDefault();
      clearTimeout(timer);
      worker.terminate();
      reject();
    };
    const timer = setTimeout(giveUp, HANDSHAKE_MS);
    worker.onerror = giveUp;
    worker.onmessage = () => {
      clearTimeout(timer);
      resolve(worker as Connection);
    };
  });
}

/** Works from any origin, from `file://` and in a sandbox, but not under `script-src 'self'`. */
async function fromBlob() {
  const url = URL.createObjectURL(new Blob([workerSource()], { type: 'text/javascript' }));
  return startWorker(url).finally(() => URL.revokeObjectURL(url));
}

/** Works under `script-src 'self'`, where the script is on the page's origin. */
const fromScript = () => (workerUrl ? startWorker(workerUrl) : Promise.reject());

/** The service works in short slices, so the page still responds. Messages are not copied. */
export async function inThisThread(): Promise<Connection> {
  const portTo = <Data>(other: () => Port<never, Data>) => ({
    postMessage: (data: Data) => queueMicrotask(() => other().onmessage?.({ data })),
    onmessage: null,
  });
  const near: Connection = portTo(() => far);
  const far: Port<FromWorker, Setup | Command> = portTo(() => near);
  (await loadService())(far);
  return near;
}

export const inWorker = (): Promise<Connection> => fromBlob().catch(fromScript).catch(inThisThread);
