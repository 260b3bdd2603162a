/** The worker's side of the conversation, with the WebAssembly module inside it. */
import { createEngine } from '../../wasm/engine.ts';
import { casesIn, type FromWorker, type Port, type ToWorker } from './backend.ts';
import { createPause } from './pause.ts';
import { createScheduler } from './scheduler.ts';
import { unpack } from './unpack.ts';

declare const PACKED_MODULE: string;

const CASES_A_MESSAGE = 5000;

export function serve(port: Port<FromWorker, ToWorker>) {
  const load = async () => createEngine(await unpack(PACKED_MODULE));
  const submit = createScheduler(load, createPause());
  const cancels = new Map<number, () => void>();

  port.onmessage = ({ data }) => {
    const { id } = data;
    if ('kind' in data) {
      const cancel = submit(data.kind, data.request, {
        onProgress: (progress) => port.postMessage({ id, progress }),
        onOutcome(outcome) {
          cancels.delete(id);
          const cases = casesIn(outcome).splice(0);
          for (let at = 0; at < cases.length; at += CASES_A_MESSAGE)
            port.postMessage({ id, cases: cases.slice(at, at + CASES_A_MESSAGE) });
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
