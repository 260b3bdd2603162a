/** The worker's whole program. It holds no WebAssembly module: the page sends one. */
import { createEngine } from '../../wasm/engine.ts';
import { createPause } from './pause.ts';
import { type Command, casesIn, type FromWorker, type Port, type Setup } from './protocol.ts';
import { Scheduler } from './scheduler.ts';

const CASES_A_MESSAGE = 5000;

/** A module is deflated before base64, because a server's gzip does badly on plain base64 of it. */
function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream).arrayBuffer();
}

export function serve(port: Port<FromWorker, Setup | Command>): void {
  let setup: Setup;
  const load = async () =>
    createEngine(await WebAssembly.compile(await unpack(setup.packed)), setup.megabytes);
  const scheduler = new Scheduler(load, createPause(), (reply) => {
    const cases = reply.outcome ? casesIn(reply.outcome).splice(0) : [];
    for (let at = 0; at < cases.length; at += CASES_A_MESSAGE) {
      port.postMessage({ id: reply.id, cases: cases.slice(at, at + CASES_A_MESSAGE) });
    }
    port.postMessage(reply);
  });
  port.onmessage = ({ data }) => {
    if ('id' in data) return scheduler.obey(data);
    setup = data;
    scheduler.reload();
  };
  // No job has this number. The message only says that the worker is running.
  port.postMessage({ id: 0 });
}
