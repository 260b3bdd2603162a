/** The JavaScript that Emscripten writes for bindings.cpp. It serves both modules. */
import type { Kind } from './types.ts';

/** job.hpp describes the methods. */
export interface BoundJob {
  set(name: string, value: Uint8Array): void;
  resume(): boolean;
  advance(work: number): boolean;
  progress(): string;
  outcome(): string;
  delete(): void;
}

/** A function for each kind of request, which opens a job with this memory budget. */
type Openers = Record<Kind | 'solve-with-formula', (megabytes: number) => BoundJob>;

export interface KnightsModule extends Openers {
  bytesInUse(): number;
  /** Ours to set: a formula's function, given the address and size of a position's text. */
  estimate(address: number, size: number): number;
  /** Replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
}

export default function createModule(hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): object;
}): Promise<KnightsModule>;
