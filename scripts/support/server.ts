import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';

const types: Record<string, string> = {
  '.css': 'text/css',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

export const typeOf = (path: string) => types[extname(path)] ?? 'application/octet-stream';

/** Answers with the files of `folder`, found under the address `base`, as a plain host would. */
export function staticFiles(folder: string, base = '/'): RequestListener {
  return async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? '/', 'http://localhost');
      const path = posix.normalize(decodeURIComponent(pathname)).replace(/\/$/, '/index.html');
      if (!path.startsWith(base) || path.includes('\\')) throw new Error('outside the site');
      const content = await readFile(join(folder, path.slice(base.length)));
      response.writeHead(200, { 'content-type': typeOf(path), 'cache-control': 'no-cache' });
      response.end(content);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  };
}

export interface Server {
  origin: string;
  close(): Promise<void>;
}

/** Listens on loopback only. Port 0 takes any free one. */
export function listen(listener: RequestListener, port = 0): Promise<Server> {
  const server = createServer(listener);
  const close = () =>
    new Promise<void>((closed) => {
      server.close(() => closed());
      server.closeAllConnections();
    });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      resolve({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close });
    });
  });
}
