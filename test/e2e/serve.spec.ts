import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fixturePath } from '../files.ts';
import { expect, test } from './app.ts';

test('mazestack FILE serves the page with the file loaded, and a reload keeps the edits', async ({ app, page }) => {
  const cli = new URL('../../dist/node/cli.js', import.meta.url).pathname;
  const server = spawn(process.execPath, [cli, fixturePath('typed/levels.txt'), '--port', '0']);
  try {
    await app.visit(/http:\S+/.exec(await once(server.stdout, 'data'))[0]);
    await expect(app.status).toHaveText('Shortest path: 16 moves');
    await app.press('Edit', 'Clear');
    await app.saved();
    await page.reload();
    await expect(app.status).toHaveText('Shortest path: 10 moves');
  } finally {
    await page.close();
    server.kill();
  }
});
