import { readFileSync } from 'node:fs';
import { createEngine } from '../../wasm/engine.ts';

/** A new engine on the `solver` or the `tools` module. */
export const engineOn = (name) =>
  createEngine(new WebAssembly.Module(readFileSync(`build/wasm/knights-${name}.wasm`)), 512);
