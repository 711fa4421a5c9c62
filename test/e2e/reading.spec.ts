import { fixture } from '../files.ts';
import { drawn } from '../oracle.ts';
import { expect, test } from './app.ts';

const meant = (name) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(fixture(`meant/${name}`)) });
const open = (page, ...names) => page.locator('input[type=file]').setInputFiles(names.map(meant));

test('a close race shows the readings beside the text, and lines can be picked by hand', async ({ app, page }) => {
  await app.visit();
  await app.paste('Notes\n S#\n ##\n E#');
  await expect(
    page.getByRole('group', { name: 'Lines of the file' }).getByRole('button', { pressed: true }),
  ).toHaveCount(3);
  await page.getByLabel('without 1 blank column').check();
  await app.press('Open maze');
  await expect(app.status).toContainText('No path');

  await app.press('Read differently', '3 ##');
  await expect(page.getByLabel(/1 × 2 × 2/).first()).toBeVisible();
  await page
    .getByLabel(/1 × 2 × 2/)
    .first()
    .check();
  await app.press('Open maze');
  await expect(app.status).toHaveText('Shortest path: 1 move');
  expect((await app.saved()).maze).toEqual(drawn(['S#', 'E#']));
});

test('every kind of picture opens, and its fit can be adjusted', async ({ app, page }) => {
  await app.visit();
  for (const [names, moves] of [
    [['pixels.bmp'], 34],
    [['lines.gif'], 16],
    [['robot.yaml', 'robot.pgm'], /\d+/],
    [['lines.jpg'], 16],
  ]) {
    await open(page, ...names);
    await expect(app.name).toHaveValue(names[0].split('.')[0]);
    await expect(app.status).toHaveText(new RegExp(`Shortest path: ${moves.source ?? moves} moves`));
  }
  await expect(page.getByText('From a door (0,0,3) to a door (0,5,4).')).toBeVisible();
  await app.press('Read differently');
  await expect(page.getByRole('img', { name: /fitted grid/ })).toBeVisible();
  await page.getByLabel('Pitch').fill('16');
  await expect(page.getByLabel(/1 × 12 × 16 rooms/)).toBeVisible();
});

test('an SVG is drawn and then fitted', async ({ app }) => {
  await app.visit();
  const walls = 'M20 10H40V40M30 40H10V10M20 10V20H30M30 30V40M10 30H20';
  await app.load(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 50"><path d="${walls}" fill="none" stroke="#000" stroke-linecap="square"/></svg>`,
    'drawn.svg',
  );
  await expect(app.status).toHaveText('Shortest path: 4 moves');
  expect((await app.saved()).maze).toMatchObject({ rows: 3, cols: 3, layout: 'rooms' });
});

test('stairs get their role, and the tools draw on the sides of rooms', async ({ app, page }) => {
  await app.visit();
  await app.paste('S..H\n\nE..H');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.getByLabel('"H"').selectOption('stairs');
  await app.press('Open maze');
  await expect(app.status).toHaveText('Shortest path: 7 moves');
  await app.press('Stairs');
  await app.click((await app.locate('.plan canvas', 12))(0, 0, 1));
  await expect(app.status).toHaveText('Shortest path: 3 moves');

  await app.load('+---+---+\n| S   E |\n+   +   +\n|       |\n+---+---+', 'rooms.txt');
  for (const [tool, moves, canvas] of [
    ['Wall', '3 moves', '.plan canvas'],
    ['Erase', '1 move', '.plan canvas'],
    ['Wall', '3 moves', '.scene'],
    ['Erase', '1 move', '.scene'],
  ]) {
    await app.press(tool);
    const at = await app.locate(canvas, 12);
    const [left, right] = [at(0, 0, 0), at(0, 0, 1)];
    await app.click({ x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 });
    await expect(app.status).toHaveText(`Shortest path: ${moves}`);
  }
});
