/** The module that Emscripten makes of bindings.cpp. */
import type { Hooks } from './instantiate.ts';

export interface RawJob {
  reserveInput(size: number): number;
  set(name: string, value: string): void;
  advance(work: number): boolean;
  progress(): string;
  outcome(): string;
  delete(): void;
}

export interface KnightsModule {
  Job: new (kind: string) => RawJob;
  /** Replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
}

export default function createModule(hooks: Hooks): Promise<KnightsModule>;
