import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadFolder, listen } from '../../src/cli/server.ts';
import { DARK } from '../../src/view/palette.ts';
import { fixture } from '../files.ts';
import { expect, test } from './app.ts';
import { countGl } from './gl-counts.js';

const PAGE = new URL('../../dist/page/', import.meta.url);

test('odd shapes are drawn in every view', async ({ app }) => {
  await app.visit();
  for (const [size, moves] of [
    ['1 1 1', '0'],
    ['100000 1 1', '99,999'],
    ['4 4 1000', '1,005'],
    ['2100 2100 1', '4,198'],
  ]) {
    await app.load(`voxel ${size}\n`, `${size}.3dmap`);
    await expect(app.status).toHaveText(`Shortest path: ${moves} moves`);
    for (const view of ['Stack', 'Focus', 'Solid']) {
      await app.press(view);
      await app.sees(size === '1 1 1' ? DARK.end : DARK.start);
      if (view === 'Stack' && size !== '1 1 1') await app.sees(DARK.path, null, 200);
    }
  }
  // The last rows of this one lie in the second layer of its textures.
  await app.press('Stack');
  await app.sees(DARK.far, null, 500);
  await app.timeline.fill('400');
  await app.sees(DARK.frontier, null, 300);
});

test('a voxel model opens in the Solid view, which cuts it away', async ({ app, page }) => {
  const ball = [];
  for (let i = 0; i < 40 ** 3; i++) {
    const point = [i % 40, Math.floor(i / 40) % 40, Math.floor(i / 1600)];
    if (Math.hypot(...point.map((value) => value - 20)) < 9) ball.push(point.join(' '));
  }
  await app.visit();
  await app.load(`voxel 40 40 40\n${ball.join('\n')}`, 'ball.3dmap');
  await expect(app.button('Solid')).toHaveAttribute('aria-pressed', 'true');
  await app.press('Restart');
  const cutTop = '#bbc4df';
  await app.sees(cutTop, null, 1_000);
  await page.getByLabel('Active level').fill('5');
  await expect.poll(() => app.pixels(cutTop)).toBeLessThan(300);
});

test('an idle page draws nothing, rests at full resolution, and edits leak nothing on the GPU', async ({
  app,
  page,
}) => {
  await page.addInitScript(countGl);
  await app.visit();
  await app.load('S....\n.....\n....E');
  const { x, y } = (await app.locate())(0, 1, 2);
  const settle = async () => {
    await expect
      .poll(() => page.locator('.scene').evaluate((canvas) => Math.max(...glCounts.widths) / canvas.clientWidth))
      .toBeCloseTo(2, 1);
    await page.waitForTimeout(1_000);
    return page.evaluate(() => ({ ...glCounts }));
  };
  const edit = async (times) => {
    for (let i = 0; i < times; i++) {
      await page.keyboard.press(i % 2 ? '2' : '1');
      await page.mouse.click(x, y);
    }
  };
  await edit(2);
  const before = await settle();
  await page.waitForTimeout(1_000);
  expect(await page.evaluate(() => glCounts.draws)).toBe(before.draws);
  await edit(100);
  const after = await settle();
  expect(after.draws).toBeGreaterThan(before.draws);
  expect(after.alive).toBe(before.alive);
});

test('the first load is at most 250 kB gzipped', async ({ app, page }) => {
  const files = new Set();
  page.on('request', (request) =>
    files.add(new URL(request.url()).pathname.replace('/some/where/', '') || 'index.html'),
  );
  await app.visit();
  await page.waitForLoadState('networkidle');
  expect([...files].join()).toMatch(/search-entry/);
  expect(
    [...files].reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, PAGE))).length, 0),
  ).toBeLessThanOrEqual(250_000);
});

test('after one visit it works offline, and an update does not strand an old tab', async ({ app, page, context }) => {
  const site = await loadFolder(PAGE.pathname);
  site.set('/', site.get('/index.html'));
  const address = `http://localhost:${await listen(site, 0)}/`;
  await app.visit(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // A release in which every file has a new name, and the old names are gone.
  const renamed = (text) => String(text).replace(/-[\w-]{8}\.(js|css)/g, (name) => `-next${name}`);
  for (const [path, { type, body }] of Array.from(site)) {
    site.delete(path);
    site.set(renamed(path), {
      type,
      body: /text/.test(type)
        ? renamed(body).replace('"cache":"', '"cache":"next').replace('<title>', '<title>New ')
        : body,
    });
  }
  const newTab = await context.newPage();
  await newTab.goto(address);
  await expect(newTab).toHaveTitle('New Mazestack');
  await expect(newTab.getByRole('status')).toContainText('Shortest path');
  await expect
    .poll(() => newTab.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)))
    .toBe(true);
  await app.load(fixture('pictures/rgb.png'), 'picture.png');

  await context.setOffline(true);
  await page.reload();
  await app.load('S.\n#E', 'offline.txt');
  await expect(app.status).toHaveText('Shortest path: 2 moves');
});
