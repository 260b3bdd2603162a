/** Made by the bundler, in scripts/bundle/watch.ts. */

/** The text of a worker that runs service.ts. */
export const workerSource: string;
/** knights-watch.wasm, for `unpack`. */
export const packedModule: string;
