import { listen, staticFiles } from '../../scripts/support/server.ts';

/** Serves the site from a sub-path, so that an absolute address in it fails a test. */
export default async function serveSite() {
  const base = '/some/sub/path/';
  const server = await listen(staticFiles('build/site', base));
  process.env.KNIGHTS_SITE_URL = server.origin + base;
  return server.close;
}
