import { build } from 'esbuild';
import { digest, type Files } from '../support/files.ts';
import { common } from './options.ts';

async function bundle(entry: string, define: Record<string, string> = {}) {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], define });
  return outputFiles[0]?.text ?? '';
}

/** Adds the service worker, which keeps all the files so far, and registers it from these pages. */
export async function addOffline(site: Files, pages: string[]) {
  const registration = await bundle('web/hosting/offline.ts');
  const name = `offline-${digest(registration)}.js`;
  site.set(name, registration);
  for (const page of pages) {
    const tag = `<script defer src="${'../'.repeat(page.split('/').length - 1)}${name}"></script>`;
    site.set(page, String(site.get(page)).replace('</head>', `${tag}</head>`));
  }
  const version = digest([...site].map(([file, content]) => file + digest(content)).join());
  const define = { VERSION: JSON.stringify(version), FILES: JSON.stringify([...site.keys()]) };
  site.set('service-worker.js', await bundle('web/hosting/service-worker.ts', define));
}
