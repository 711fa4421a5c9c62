import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../src/formats/link.ts';
import { decodeSaved } from '../../src/formats/saved.ts';
import { findWriter, lossesOf, WRITERS } from '../../src/formats/write.ts';
import { readMazes } from '../../src/index.ts';
import { fixtureText } from '../files.ts';
import { drawn, mazes } from '../oracle.ts';

describe.each(WRITERS.filter(({ extension }) => extension !== 'svg'))('$name', (writer) => {
  const roundTrip = async (maze, wall, ends) => {
    const content = await writer.write({ name: 'Maze', maze, setup: {} }, { wall, answer: null });
    const choices = { wall: writer.uses.includes('wall') ? [String(wall)] : [], costs: true, ...ends };
    return (await readMazes(content, choices)).map((reading) => reading.maze);
  };
  const anyMaze = fc.oneof(mazes({ openEnds: true }), mazes({ openEnds: true, costs: true }));

  test('brings the cells back', async () => {
    await fc.assert(
      fc.asyncProperty(anyMaze, fc.constantFrom(0, 1), async (maze, wall) => {
        const cells = writer.costs === 'lost' ? maze.cells.map((cell) => Math.min(cell, 1)) : maze.cells;
        expect(await roundTrip(maze, wall, { start: maze.start, end: maze.end })).toEqual([{ ...maze, cells }]);
      }),
      { numRuns: 500 },
    );
  });

  test('brings everything back unless it names a loss', async () => {
    await fc.assert(
      fc.asyncProperty(anyMaze, async (maze) => {
        fc.pre(lossesOf(writer, maze).length === 0);
        expect(await roundTrip(maze, 0)).toEqual([maze]);
      }),
      { numRuns: 40 },
    );
  });
});

test('a .vox cannot be longer than 256', () => {
  const maze = drawn([`S${'.'.repeat(255)}E`]);
  expect(() => findWriter('vox').write({ maze })).toThrow(/at most 256/);
});

test('a worksheet keeps a name as text, and draws the answer only on request', () => {
  const saved = { name: '</text><script>alert(1)</script>\u0001', maze: drawn(['S.'], ['#E']) };
  const sheet = findWriter('svg').write(saved, { answer: null });
  expect(sheet).not.toMatch(/<script|class="answer"/);
  expect(sheet).not.toContain('\u0001');
  expect(sheet.match(/class="links" d="M/g)).toHaveLength(2);
  expect(
    findWriter('svg').write(saved, {
      answer: [
        [0, 0, 0],
        [0, 0, 1],
        [1, 0, 1],
      ],
    }),
  ).toContain('d="M0.5 0.5h0L1.5 0.5"');
});

describe('format version 1', () => {
  // The files in fixtures/version-1 are frozen. Every later release must open them like this.
  const saved = {
    name: 'Frozen ❄',
    maze: drawn(['S.#.', '.5#.', '....'], ['##.#', '9..#', '#..E']),
    setup: {
      search: { algorithm: 'bfs', order: 'NESWAB', diagonal: false, flood: true, rebuild: 'marks' },
      versus: 'astar',
      view: { mode: 'focus', level: 1, solid: 'walls', links: true, tree: true, follow: false },
      camera: { target: [2, 1, 1.5], azimuth: 0.5, elevation: 1, zoom: 1.25 },
      timeline: { step: 14, size: 'cell' },
    },
  };
  const file = fixtureText('version-1/file.mazestack');
  const link = fixtureText('version-1/link.txt').trim().split('#maze=')[1];

  test('opens as a file, a link and an autosave', async () => {
    expect(await decodeSaved(file)).toEqual(saved);
    expect(await decodeLink(link)).toEqual(saved);
    expect(await decodeSaved(JSON.parse(fixtureText('version-1/autosave.json')).saved)).toEqual(saved);
  });

  test('opens with one bit a cell and no setup', async () => {
    expect(await decodeSaved(fixtureText('version-1/plain.mazestack'))).toEqual({
      name: 'Plain',
      maze: drawn(['S.#', '#..', '##E']),
      setup: {},
    });
  });

  test('survives a link made today', async () => {
    expect(await decodeLink(await encodeLink(saved))).toEqual(saved);
  });

  test('refuses a newer version by name, and sizes that its data does not have', async () => {
    await expect(decodeSaved(file.replace('"version":1', '"version":7'))).rejects.toThrow(/version 7.*newer/);
    await expect(decodeSaved(file.replace('[2,3,4]', '[2,3,2]'))).rejects.toThrow(/damaged/);
    await expect(decodeSaved(file.replace('[2,3,4]', '[2,3,5]'))).rejects.toThrow(/damaged/);
    await expect(decodeSaved(file.replace('[2,3,4]', '[9000,9000,9000]'))).rejects.toThrow(/too large/);
  });

  test('notices a link that was cut or changed', async () => {
    for (let at = 0; at < link.length - 1; at += 7) {
      await expect(decodeLink(link.slice(0, at))).rejects.toThrow(/damaged/);
      await expect(
        decodeLink(`${link.slice(0, at)}${link[at] === 'A' ? 'Q' : 'A'}${link.slice(at + 1)}`),
      ).rejects.toThrow(/damaged/);
    }
  });
});
