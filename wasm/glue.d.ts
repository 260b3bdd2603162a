/** The JavaScript that Emscripten writes for bindings.cpp. It serves both modules. */

export interface KnightsModule {
  /** Gives the number of a new job. */
  open(kind: string, megabytes: number): number;
  reserve(job: number, size: number): number;
  set(job: number, name: string): void;
  resume(job: number): boolean;
  advance(job: number, work: number): boolean;
  progress(job: number): string;
  outcome(job: number): string;
  release(job: number): void;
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
