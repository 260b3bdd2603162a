/** The slow steps that save an embed about 5 kB. Each keeps its last result for the next build. */
import { existsSync, readFileSync } from 'node:fs';
import { digest, writeFolder } from '../support/files.ts';

async function remembered(step: string, input: string | Uint8Array, work: () => Promise<string>) {
  const folder = `build/remembered/${step}`;
  const key = digest(digest(input) + digest(readFileSync('package-lock.json')) + work);
  if (!existsSync(`${folder}/${key}`)) writeFolder(folder, new Map([[key, await work()]]));
  return readFileSync(`${folder}/${key}`, 'utf8');
}

/** A module as base64 of a zlib stream, which Zopfli makes a twentieth smaller than zlib does. */
export const pack = (name: string, binary: Uint8Array) =>
  remembered(name, binary, async () => {
    const { zlibAsync } = await import('@gfx/zopfli');
    return Buffer.from(await zlibAsync(binary, { numiterations: 5 })).toString('base64');
  });

/** Terser finds what esbuild's single pass leaves. */
export const tighten = (script: string) =>
  remembered('script', script, async () => {
    const { minify } = await import('terser');
    const preamble =
      '/*! knight-puzzle (MIT), with Lit (BSD-3-Clause, Copyright 2017 Google LLC) */';
    const options = {
      ecma: 2020,
      compress: { passes: 2 },
      format: { ascii_only: true, preamble },
    } as const;
    return (await minify(script, options)).code ?? script;
  });
