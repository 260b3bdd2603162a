import { loadService, workerSource, workerUrl } from '#worker-code';
import type { FromWorker, Port, ToWorker } from './backend.ts';

const HANDSHAKE_MS = 5000;

export interface Connection<Sent = ToWorker, Received = FromWorker> extends Port<Sent, Received> {
  onerror?: ((event: ErrorEvent) => void) | null;
  /** Absent when the service runs on the main thread. */
  terminate?(): void;
}

/** A worker that is forbidden often says so only later, so this waits for its first message. */
function startWorker(url: string): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(url, { name: 'knight-puzzle' });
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
      resolve(worker);
    };
  });
}

/** Works from any origin, from `file://` and in a sandbox, but not under `script-src 'self'`. */
export async function fromBlob(source: () => string) {
  const url = URL.createObjectURL(new Blob([source()], { type: 'text/javascript' }));
  return startWorker(url).finally(() => URL.revokeObjectURL(url));
}

/** Works under `script-src 'self'`, where the script is on the page's origin. */
const fromScript = () => (workerUrl ? startWorker(workerUrl) : Promise.reject());

/** The last resort. The service works in short slices, so the page still responds. */
async function onMainThread(): Promise<Connection> {
  const { port1, port2 } = new MessageChannel();
  (await loadService())(port2);
  return port1;
}

export const connect = (): Promise<Connection> =>
  fromBlob(workerSource).catch(fromScript).catch(onMainThread);
