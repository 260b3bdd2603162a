/**
 * `import()` for classic scripts, which must work from `file://` and from other origins, where
 * real modules do not. The build turns each lazy chunk into a function, and each `import()` into
 * a call to `chunkTable.load`. Lazy chunks get the script's own modules, never second copies.
 */
import { failure } from '../solver/failures.ts';
import { PuzzleError } from '../solver/puzzle-error.ts';

type Module = { exports?: unknown };
type Factories = Record<
  string,
  (require: typeof instantiate, module: Module, table: object) => void
>;

// The script's wrapper supplies both.
declare const scriptUrl: string | undefined;
declare const chunkTable: object;

/** Exports by chunk name. The build enters those of the chunks that are in the script itself. */
const loaded: Record<string, unknown> = {};
/** Chunks that have not run yet. A single-file page has all of its own here from the start. */
const factories: Factories = {};

/** A policy that admits the script by its nonce admits the lazy files by the same one. */
const nonce = document.currentScript?.nonce ?? '';
const fetches = new Map<string, Promise<void>>();

function instantiate(name: string): unknown {
  if (!(name in loaded)) {
    const module: Module = {};
    factories[name]?.(instantiate, module, chunkTable);
    loaded[name] = module.exports;
  }
  return loaded[name];
}

/** A lazy file leaves its chunks on its own script element, so it needs no global name. */
function fetchChunks(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { chunks?: Factories } = document.createElement('script');
    script.src = new URL(`extras/${name}`, scriptUrl || document.baseURI).href;
    script.nonce = nonce;
    script.onload = script.onerror = () => {
      script.remove();
      fetches.delete(name);
      Object.assign(factories, script.chunks);
      if (name in factories) resolve();
      else reject(new PuzzleError(failure('load-failed', script.src)));
    };
    document.head.append(script);
  });
}

async function load(name: string): Promise<unknown> {
  // The script fills both tables as its last step, so a call from its top level has to wait.
  await undefined;
  if (!(name in factories) && !fetches.has(name)) fetches.set(name, fetchChunks(name));
  await fetches.get(name);
  return instantiate(name);
}

Object.assign(chunkTable, { load, loaded, factories });
