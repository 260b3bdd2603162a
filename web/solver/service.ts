/** The worker's side of the conversation, with the WebAssembly module inside it. */
import { createEngine } from '../../wasm/engine.ts';
import type { FromWorker, Port, ToWorker } from './backend.ts';
import { createScheduler } from './scheduler.ts';

/** Deflated before base64, because a server's gzip does badly on plain base64 of the module. */
declare const PACKED_MODULE: string;

function unpackModule(): Promise<ArrayBuffer> {
  const text = atob(PACKED_MODULE);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream).arrayBuffer();
}

export function serve(port: Port<FromWorker, ToWorker>) {
  // A message to oneself lets other events in, without the delay that browsers add to timers.
  const { port1, port2 } = new MessageChannel();
  const pause = () =>
    new Promise<void>((resume) => {
      port1.onmessage = () => resume();
      port2.postMessage(0);
    });
  const submit = createScheduler(async () => createEngine(await unpackModule()), pause);
  const cancels = new Map<number, () => void>();

  port.onmessage = ({ data }) => {
    const { id } = data;
    if ('kind' in data) {
      const cancel = submit(data.kind, data.request, {
        onProgress: (progress) => port.postMessage({ id, progress }),
        onOutcome(outcome) {
          cancels.delete(id);
          port.postMessage({ id, outcome });
        },
      });
      cancels.set(id, cancel);
    } else {
      cancels.get(id)?.();
      cancels.delete(id);
    }
  };
  port.postMessage({});
}
