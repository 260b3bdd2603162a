/** The backend in Node: the tools' module, which holds the solver too, runs in the caller's thread. */
import { readFileSync } from 'node:fs';
import { createEngine } from '../../wasm/engine.ts';
import { memoryBudgets } from './budget.ts';
import type { Backend } from './protocol.ts';
import { Scheduler } from './scheduler.ts';

/** The package has the module beside its script. Tests run this file from the checkout. */
declare const WASM_FILE: string | undefined;
const wasmFile = typeof WASM_FILE === 'string' ? WASM_FILE : '../../build/wasm/knights-tools.wasm';

/** V8 compiles each function at its first call, so this takes less than a trip to another thread. */
const compile = () => new WebAssembly.Module(readFileSync(new URL(wasmFile, import.meta.url)));

export const backend: Backend = (receive) => {
  const scheduler = new Scheduler(
    async () => createEngine(compile(), memoryBudgets().usual),
    () => new Promise((resume) => setImmediate(resume)),
    receive,
  );
  // Later, because a formula's function may cancel the very job that is calling it.
  return (command) => queueMicrotask(() => scheduler.obey(command));
};
