/** The module that Emscripten makes of bindings.cpp. */
import type { Hooks } from '../instantiate.ts';

export interface RawSession {
  set(name: string, value: string): void;
  open(): string;
  aimAt(step: number): void;
  aimAtRoundAfter(step: number): void;
  halt(): void;
  advance(work: number): boolean;
  look(): string;
  delete(): void;
}

export interface WatchModule {
  Session: new () => RawSession;
}

export default function createModule(hooks: Hooks): Promise<WatchModule>;
