import { digest, type Files } from '../support/files.ts';
import { bundleText } from './options.ts';

/** Adds the service worker, which keeps all the files so far, and registers it from these pages. */
export async function addOffline(site: Files, pages: string[]) {
  const registration = await bundleText({ entryPoints: ['web/hosting/offline.ts'] });
  const name = `offline-${digest(registration)}.js`;
  site.set(name, registration);
  for (const page of pages) {
    const tag = `<script defer src="${'../'.repeat(page.split('/').length - 1)}${name}"></script>`;
    site.set(page, String(site.get(page)).replace('</head>', `${tag}</head>`));
  }
  const version = digest([...site].map(([file, content]) => file + digest(content)).join());
  const define = { VERSION: JSON.stringify(version), FILES: JSON.stringify([...site.keys()]) };
  const worker = await bundleText({ entryPoints: ['web/hosting/service-worker.ts'], define });
  site.set('service-worker.js', worker);
}
