import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';

export interface Resource {
  readonly type: string;
  readonly body: Uint8Array | string;
}

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Every file under a folder, by its URL path. */
export async function loadFolder(folder: string): Promise<Map<string, Resource>> {
  const site = new Map<string, Resource>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const resource = { type: TYPES[extname(file)] ?? 'text/plain; charset=utf-8', body: await readFile(file) };
    site.set(`/${relative(folder, file).replaceAll(sep, '/')}`, resource);
  }
  return site;
}

/** Serves these resources on the loopback address. No request ever touches the disk. Returns the port. */
export async function listen(site: ReadonlyMap<string, Resource>, port: number): Promise<number> {
  const server = createServer(({ url = '', method, headers }, response) => {
    // A page on another site can point its own name at this machine, but cannot hide that name.
    const isLocal = /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? '');
    const resource = site.get(url.split('?')[0]);
    if (!isLocal) response.writeHead(403).end();
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405).end();
    else if (!resource) response.writeHead(404).end();
    else {
      const fixed = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };
      response.writeHead(200, { ...fixed, 'content-type': resource.type }).end(resource.body);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}
