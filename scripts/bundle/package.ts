import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { Files } from '../support/files.ts';
import type { ClassicScript } from './classic.ts';
import { declarations } from './declarations.ts';
import { manifest } from './manifest.ts';
import { common, MODULE_BINARY } from './options.ts';
import { plugins } from './plugins.ts';
import { packedModule } from './service.ts';

async function bundle(options: BuildOptions): Promise<Files> {
  const { outputFiles } = await build({
    ...common,
    format: 'esm',
    outdir: 'out',
    ...options,
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

/** For bundlers. Both entries share one solver client, and nothing refers to a file by address. */
const forBrowsers = async (service: string) =>
  bundle({
    entryPoints: { index: 'web/index.ts', element: 'web/element/index.ts' },
    splitting: true,
    minify: false,
    packages: 'external',
    define: {
      WORKER_SOURCE: JSON.stringify(`(${service})(self)`),
      PACKED_MODULE: await packedModule(),
      'import.meta.url': '"file:///"',
    },
    plugins: plugins(),
  });

/** One small file for each entry, because loading is much of a short call's time. */
const forNode = () =>
  bundle({
    entryPoints: { node: 'web/index.ts', command: 'web/package/command.ts' },
    platform: 'node',
    target: 'node20',
    plugins: plugins({ '#backend': 'web/solver/local.ts' }),
  });

function compiled(): Files {
  const command = readdirSync('build/wasm').filter((name) => name.startsWith('knights-cli.'));
  const files = [MODULE_BINARY, ...command.map((name) => join('build/wasm', name))];
  return new Map(files.map((file) => [basename(file), readFileSync(file)]));
}

const under = (folder: string, files: Files) =>
  [...files].map(([name, content]) => [`${folder}/${name}`, content] as const);

export async function bundlePackage(element: ClassicScript, service: string, site: Files) {
  const [browsers, node, types, elements] = await Promise.all([
    forBrowsers(service),
    forNode(),
    declarations(),
    manifest(),
  ]);
  return new Map([
    ['knight-puzzle.js', element.script],
    ['custom-elements.json', elements],
    ...element.extras,
    ...node,
    ...compiled(),
    ...under('esm', browsers),
    ...under('types', types),
    ...under('site', site),
  ]);
}
