/**
 * `import()` for classic scripts. The build turns each late chunk into a function in a file of its
 * own, and each `import()` into a call to `load`. Chunks get the script's modules, never copies.
 */
import { trustedUrl } from '../solver/trusted-url.ts';

interface Chunk {
  /** The chunks that it imports, of which `entry` is the script itself. */
  needs: string[];
  run(require: (name: string) => object, exports: object, script: typeof classicScript): void;
  exports?: object;
}

/** The wrapper in scripts/bundle/classic.ts supplies it. */
declare const classicScript: { url?: string; exports: object; load(name: string): Promise<object> };

const chunks: Record<string, Chunk> = {
  entry: { needs: [], run() {}, exports: classicScript.exports },
};
const fetches = new Map<string, Promise<void>>();
/** A policy that admits the script by its nonce admits the late files by the same one. */
const nonce = document.currentScript?.nonce ?? '';

/** A late file leaves its chunk on its own script element, so it needs no global name. */
const fetchChunk = (name: string) =>
  new Promise<void>((resolve, reject) => {
    const script: HTMLScriptElement & { chunk?: Chunk } = document.createElement('script');
    const { href } = new URL(`extras/${name}`, classicScript.url || document.baseURI);
    script.src = trustedUrl(href);
    script.nonce = nonce;
    script.onload = script.onerror = () => {
      script.remove();
      fetches.delete(name);
      if (!script.chunk) return reject(new Error(href));
      chunks[name] = script.chunk;
      resolve();
    };
    document.head.append(script);
  });

async function fetchWithNeeds(name: string, seen: Set<string>): Promise<unknown> {
  if (seen.has(name)) return;
  seen.add(name);
  if (!chunks[name] && !fetches.has(name)) fetches.set(name, fetchChunk(name));
  await fetches.get(name);
  return Promise.all(chunks[name]?.needs.map((need) => fetchWithNeeds(need, seen)) ?? []);
}

function exportsOf(name: string): object {
  const chunk = chunks[name] as Chunk;
  if (!chunk.exports) {
    chunk.exports = {};
    chunk.run(exportsOf, chunk.exports, classicScript);
  }
  return chunk.exports;
}

classicScript.load = (name) => fetchWithNeeds(name, new Set()).then(() => exportsOf(name));
