/** The backend in browsers: one worker for the whole page, replaced if it dies. */
import type { Fault, JudgeCase } from '../../wasm/types.ts';
import { casesIn, type FromWorker, type Listener, type Submit, type ToWorker } from './backend.ts';
import { type Connection, connect } from './connect.ts';
import { failure } from './failures.ts';

/** A killed worker sends no event, but a busy one reports many times a second. */
const SILENT_SECONDS_TO_DEATH = 5;
/** A module whose one function type returns a vector: it is valid only where SIMD is. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const pending = new Map<number, { message: ToWorker; listener: Listener; parts: JudgeCase[][] }>();
let lastId = 0;
let connection: Connection | undefined;
let connecting = false;
/** The worker was left idle and has said nothing since, so it may have died while unused. */
let dormant = false;
let watchdog: ReturnType<typeof setInterval> | undefined;
let silentSeconds = 0;

function failAll(fault: Fault) {
  const requests = [...pending.values()];
  pending.clear();
  for (const { listener } of requests) listener.onOutcome({ fault });
}

function receive({ id = 0, progress, cases, outcome }: FromWorker) {
  silentSeconds = 0;
  dormant = false;
  const request = pending.get(id);
  if (!request) return;
  if (progress) request.listener.onProgress(progress);
  if (cases) request.parts.push(cases);
  if (outcome) {
    pending.delete(id);
    for (const part of request.parts) casesIn(outcome).push(...part);
    request.listener.onOutcome(outcome);
  }
}

function stopWatching() {
  clearInterval(watchdog);
  watchdog = undefined;
}

function bury(cause?: string) {
  stopWatching();
  connection?.terminate?.();
  connection = undefined;
  // Requests sent to a worker that was already dead did nothing wrong: a new one gets them.
  if (dormant && pending.size > 0) void open();
  else failAll(failure('worker-died', cause));
}

/** Counts ticks and not time, so that a sleeping laptop is not taken for a dead worker. */
function watch() {
  if (watchdog || !connection?.terminate) return;
  silentSeconds = 0;
  watchdog = setInterval(() => {
    if (pending.size === 0) stopWatching();
    else if (++silentSeconds >= SILENT_SECONDS_TO_DEATH) bury();
  }, 1000);
}

async function open() {
  connecting = true;
  try {
    if (await globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
      connection = await connect();
      connection.onmessage = ({ data }) => receive(data);
      connection.onerror = (event) => {
        event.preventDefault();
        bury(event.message);
      };
      dormant = false;
      for (const { message } of pending.values()) connection.postMessage(message);
      watch();
    } else failAll(failure('no-simd'));
  } catch (error) {
    failAll(failure('load-failed', error));
  }
  connecting = false;
}

export const submit: Submit = (kind, request, listener) => {
  // A request may be sent later, or twice. What cannot be sent must fail now, and fail alone.
  const message = { id: ++lastId, kind, request: structuredClone(request) };
  if (connection) {
    connection.postMessage(message);
    if (pending.size === 0 && !dormant) silentSeconds = 0;
    dormant ||= pending.size === 0;
    watch();
  } else if (!connecting) void open();
  pending.set(message.id, { message, listener, parts: [] });
  return () => {
    if (pending.delete(message.id)) connection?.postMessage({ id: message.id });
  };
};
