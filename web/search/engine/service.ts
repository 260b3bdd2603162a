/** The worker's side: it holds the searches that are being watched, and runs them in turns. */

import createModule from '#watch-module';
import { instantiate } from '../../../wasm/instantiate.ts';
import { sessionsOf } from '../../../wasm/watch/sessions.ts';
import type { OpenSession, Session } from '../../../wasm/watch/types.ts';
import type { Port } from '../../solver/backend.ts';
import { failure } from '../../solver/failures.ts';
import { createPause } from '../../solver/pause.ts';
import { unpack } from '../../solver/unpack.ts';
import type { FromService, Order, ToService } from './protocol.ts';

const QUANTUM = 20_000;
const SLICE_MS = 10;
const REPORT_MS = 50;

interface Search {
  order: Order;
  /** The turn of the order that the session is aimed for. */
  aimed?: number;
  session?: Session;
  milliseconds: number;
  reportedAt: number;
}

export function serve(port: Port<FromService, ToService>): void {
  const pause = createPause();
  const searches = new Map<number, Search>();
  // A set keeps its order, so it serves as a queue.
  const busy = new Set<Search>();
  let loading: Promise<OpenSession> | undefined;
  let running = false;

  function takeTurn(open: OpenSession, search: Search): void {
    const { id, turn, subject, aim } = search.order;
    busy.delete(search);
    const session = search.session ?? open(subject);
    if ('fault' in session) {
      port.postMessage({ id, turn, fault: session.fault });
      return;
    }
    search.session = session;
    if (search.aimed !== turn) session.aim(aim);
    search.aimed = turn;

    const began = performance.now();
    let arrived = aim === 'halt';
    while (!arrived && performance.now() < began + SLICE_MS) arrived = session.advance(QUANTUM);
    search.milliseconds += performance.now() - began;

    if (!arrived) busy.add(search);
    if (!arrived && began < search.reportedAt + REPORT_MS) return;
    search.reportedAt = began;
    const { milliseconds } = search;
    port.postMessage({ id, turn, report: { ...session.look(), arrived, milliseconds } });
  }

  async function work(): Promise<void> {
    running = true;
    let open: OpenSession | undefined;
    try {
      open = await loading;
      for (const search of busy) {
        if (open) takeTurn(open, search);
        await pause();
      }
    } catch (error) {
      busy.clear();
      port.postMessage({ fault: failure(open ? 'worker-died' : 'load-failed', error) });
    }
    running = false;
  }

  port.onmessage = ({ data }) => {
    if ('module' in data) {
      loading = unpack(data.module)
        .then((binary) => instantiate(createModule, binary))
        .then(sessionsOf);
    } else if ('aim' in data) {
      const search = searches.get(data.id) ?? { order: data, milliseconds: 0, reportedAt: 0 };
      Object.assign(search, { order: data, reportedAt: performance.now() });
      searches.set(data.id, search);
      busy.add(search);
    } else {
      const search = searches.get(data.id);
      searches.delete(data.id);
      if (search) busy.delete(search);
      search?.session?.release();
    }
    if (!running) void work();
  };
  port.postMessage({});
}
