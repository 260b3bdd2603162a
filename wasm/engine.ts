import createModule, { type KnightsModule } from '#knights-module';
import { instantiate } from './instantiate.ts';
import type { Engine, Gives, Job, Kind, Message, Outcome, Takes } from './types.ts';

/** Loads the solver from the bytes of knights.wasm. Its jobs share one set of tables. */
export async function createEngine(binary: BufferSource): Promise<Engine> {
  const module = await instantiate(createModule, binary);
  return { start: (kind, request) => startJob(module, kind, request) };
}

function startJob<K extends Kind>(module: KnightsModule, kind: K, request: Takes<K>): Job<K> {
  const job = new module.Job(kind);
  // The core has no source of chance, so that a seed is all that decides what it draws.
  if (kind === 'generate') job.set('seed', String(Math.floor(Math.random() * 2 ** 53)));

  for (const [name, value] of Object.entries<unknown>(request as Record<string, unknown>)) {
    if (value === undefined || value === null) continue;
    if (name === 'position' || name === 'input') {
      const bytes = bytesOf(value);
      const address = job.reserveInput(bytes.length);
      module.HEAPU8.set(bytes, address);
    } else {
      job.set(name, String(value));
    }
  }

  return {
    advance: (work) => job.advance(work),
    progress: () => JSON.parse(job.progress()),
    outcome(): Outcome<K> {
      const { value, error }: { value: Gives<K>; error?: Message } = JSON.parse(job.outcome());
      return error ? { fault: { ...value, ...error } } : { value };
    },
    release: () => job.delete(),
  };
}

function bytesOf(text: unknown): Uint8Array {
  if (ArrayBuffer.isView(text))
    return new Uint8Array(text.buffer, text.byteOffset, text.byteLength);
  return new TextEncoder().encode(String(text));
}
