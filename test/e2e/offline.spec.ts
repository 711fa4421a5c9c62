import { once } from 'node:events';
import { createServer } from 'node:http';
import { loadFolder } from '../../src/cli/server.ts';
import { fixture } from '../files.ts';
import { expect, test as base } from './app.ts';

const test = base.extend({
  /** A static host that, like many, redirects /index.html to /. Setting `fault` takes over every request. */
  host: async ({ app }, use) => {
    const site = await loadFolder(new URL('../../dist/page/', import.meta.url).pathname);
    const host = { site, fault: null };
    const server = createServer(({ url }, response) => {
      const path = url.split('?')[0];
      const file = site.get(path === '/' ? '/index.html' : path);
      if (host.fault) host.fault(response);
      else if (path === '/index.html') response.writeHead(308, { location: '/' }).end();
      else if (file) response.writeHead(200, { 'content-type': file.type, 'cache-control': 'no-store' }).end(file.body);
      else response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await app.visit(`http://localhost:${server.address().port}/`);
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(host);
    server.close().closeAllConnections();
  },
});

test('after one visit it works when the host is gone, answers 503 or hangs', async ({ app, page, host }) => {
  const faults = [(response) => response.destroy(), (response) => response.writeHead(503).end('Down'), () => {}];
  for (const [i, fault] of faults.entries()) {
    host.fault = fault;
    await page.reload();
    await app.load('S.\n#E', `offline-${i}.txt`);
    await expect(app.status).toHaveText('Shortest path: 2 moves');
  }
});

test('an update shows on the next visit, and does not strand an old tab', async ({ app, page, context, host }) => {
  // A release in which every file has a new name, and the old names are gone.
  const renamed = (text) => String(text).replace(/-[\w-]{8}\.(js|css)/g, (name) => `-next${name}`);
  for (const [path, { type, body }] of Array.from(host.site)) {
    host.site.delete(path);
    const next = renamed(body).replaceAll('"revision":"', '"revision":"next').replace('<title>', '<title>New ');
    host.site.set(renamed(path), { type, body: /text/.test(type) ? next : body });
  }
  const newTab = await context.newPage();
  await newTab.goto(page.url());
  await expect(newTab).toHaveTitle('New Mazestack');
  await expect(newTab.getByRole('status')).toContainText('Shortest path');
  await expect
    .poll(() => newTab.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)))
    .toBe(true);
  await app.load(fixture('pictures/rgb.png'), 'picture.png');
  host.fault = (response) => response.destroy();
  await newTab.getByRole('button', { name: 'Steps', exact: true }).click();
  await expect(newTab.getByText('Neighbour order')).toBeVisible();
});
