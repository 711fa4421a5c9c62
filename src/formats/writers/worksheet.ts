import { leadsToLevel, thinWallsIn } from '../../maze/edges.ts';
import { endsOf, hasCosts, indexOf, type Maze, OPEN, sameCell, type Triple, WALL } from '../../maze/maze.ts';
import { formatCell, formatNumber } from '../../maze/words.ts';
import { escapeMarkup } from '../markup.ts';
import type { Writer } from '../writer.ts';

// One unit is one cell.
const MAX_CELLS = 2 ** 18;
const GAP = 2.5;
const PAPER = { width: 297, height: 210, margin: 12, heading: 20 };
const INK = '#232a3d';

export const worksheet: Writer = {
  extension: 'svg',
  name: 'Worksheet',
  isDrawing: true,
  uses: ['goal', 'answer'],
  ends: 'kept',
  costs: 'kept',
  refusal: ({ levels, rows, cols }) =>
    levels * rows * cols > MAX_CELLS
      ? `A worksheet holds at most ${formatNumber(MAX_CELLS)} cells; more would be too small to print.`
      : null,
  write({ name, maze, setup }, { goal, answer }) {
    const { across, scale } = arrange(maze);
    const levels = Array.from({ length: maze.levels }, (_, level) => {
      const x = (level % across) * (maze.cols + GAP) + 1;
      const y = Math.floor(level / across) * (maze.rows + GAP) + 2;
      return `<g transform="translate(${x} ${y})">${drawLevel(maze, level, answer?.path ?? [])}</g>`;
    });
    const task = `Find ${goal} from S ${formatCell(maze.start)} to ${maze.moreEnds ? 'any E' : `E ${formatCell(maze.end)}`}, or show that there is none.`;
    const rules = [
      setup.search?.diagonal
        ? `Diagonal moves are allowed, at length √2${maze.levels > 1 ? ' or √3' : ''}, ${setup.search.cutCorners ? 'and may cut corners' : 'but may cut no corner'}.`
        : 'No diagonal moves.',
      maze.levels > 1 && '▲ leads to the level above, ▼ to the one below.',
      hasCosts(maze) && 'A number is what its cell costs to enter; the others cost 1.',
    ];
    const { width, height, margin } = PAPER;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" font-family="sans-serif" fill="${INK}">
<title>${escapeMarkup(name)}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<text x="${margin}" y="${margin + 4}" font-size="6" font-weight="bold">${escapeMarkup(name)}</text>
<text x="${margin}" y="${margin + 11}" font-size="3.8">${task}${answer ? ` <tspan font-weight="bold">Answer: ${answer.text}.</tspan>` : ''}</text>
<text x="${margin}" y="${margin + 16}" font-size="3.2">${rules.filter(Boolean).join(' ')}</text>
<g transform="translate(${margin} ${margin + PAPER.heading}) scale(${scale})">
${levels.join('\n')}
</g>
</svg>
`;
  },
};

/** How many levels side by side make the cells largest on the page. */
function arrange({ levels, rows, cols }: Maze): { across: number; scale: number } {
  const layouts = Array.from({ length: levels }, (_, i) => {
    const wide = (PAPER.width - 2 * PAPER.margin) / ((i + 1) * (cols + GAP) - 1);
    const high = (PAPER.height - 2 * PAPER.margin - PAPER.heading) / (Math.ceil(levels / (i + 1)) * (rows + GAP));
    return { across: i + 1, scale: Math.min(wide, high, 14) };
  });
  return layouts.reduce((best, layout) => (layout.scale >= best.scale ? layout : best));
}

function drawLevel(maze: Maze, level: number, answer: readonly Triple[]): string {
  const { rows, cols } = maze;
  const label = (x: number, y: number, size: number, content: string | number): string =>
    `<text x="${x}" y="${y}" font-size="${size}" text-anchor="middle">${content}</text>`;
  const ends = new Set(endsOf(maze).map(String));
  const thinWalls = thinWallsIn(maze, level, [0, rows], [0, cols]).map(
    ([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`,
  );
  let [walls, links, lines, labels] = ['', '', '', ''];
  for (let col = 0; col < cols; col++) labels += label(col + 0.5, -0.2, 0.38, col);
  for (let col = 0; col <= cols; col++) lines += `M${col} 0v${rows}`;
  for (let row = 0; row <= rows; row++) lines += `M0 ${row}h${cols}`;
  for (let row = 0; row < rows; row++) {
    labels += label(-0.45, row + 0.64, 0.38, row);
    for (let col = 0; col < cols; col++) {
      const cell: Triple = [level, row, col];
      const value = maze.cells[indexOf(maze, cell)];
      if (value === WALL) walls += `M${col} ${row}h1v1h-1z`;
      if (leadsToLevel(maze, cell, 1)) links += `M${col + 0.58} ${row + 0.36}h.36l-.18-.3z`;
      if (leadsToLevel(maze, cell, -1)) links += `M${col + 0.58} ${row + 0.64}h.36l-.18.3z`;
      const letter = (sameCell(cell, maze.start) ? 'S' : '') + (ends.has(String(cell)) ? 'E' : '');
      if (letter) labels += `<g font-weight="bold">${label(col + 0.45, row + 0.76, 0.75, letter)}</g>`;
      if (value > OPEN) labels += label(col + 0.16, row + 0.36, 0.36, value);
    }
  }
  // Each stretch begins with a move of no length, so that a single cell on this level still shows as a dot.
  const route = answer
    .map(([at, row, col], i) =>
      at !== level ? '' : answer[i - 1]?.[0] === level ? `L${col + 0.5} ${row + 0.5}` : `M${col + 0.5} ${row + 0.5}h0`,
    )
    .join('');
  return [
    maze.levels > 1 ? `<text y="-.9" font-size=".7" font-weight="bold">Level ${level}</text>` : '',
    `<path d="${lines}" stroke="#b9bfce" stroke-width=".03"/><path d="${walls}"/>`,
    `<path class="thin-walls" d="${thinWalls.join('')}" stroke="${INK}" stroke-width=".1" stroke-linecap="square"/>`,
    route &&
      `<path class="answer" d="${route}" fill="none" stroke="#f59ac2" stroke-width=".3" stroke-linecap="round" stroke-linejoin="round"/>`,
    `<path class="links" d="${links}"/>${labels}`,
  ].join('');
}
