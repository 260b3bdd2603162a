/** The JavaScript that Emscripten writes for bindings.cpp. It serves both modules. */

export interface RawJob {
  reserve(size: number): number;
  set(name: string): void;
  resume(): boolean;
  advance(work: number): boolean;
  progress(): string;
  outcome(): string;
  delete(): void;
}

export interface KnightsModule {
  Job: new (kind: string, megabytes: number) => RawJob;
  bytesInUse(): number;
  /** Replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
}

export default function createModule(hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): object;
}): Promise<KnightsModule>;
