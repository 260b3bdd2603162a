import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

/** A WebAssembly module as a string literal, for web/solver/unpack.ts. */
export const pack = (file: string) =>
  JSON.stringify(deflateSync(readFileSync(file), { level: 9 }).toString('base64'));
