import { MazeError } from '../../maze/error.ts';
import { indexOf, isOpen, type Maze, OPEN, sameCell, type Triple, WALL } from '../../maze/maze.ts';
import { formatCell, formatNumber, plural } from '../../maze/words.ts';
import { escapeMarkup } from '../markup.ts';
import type { Writer } from '../writer.ts';

// One unit is one cell.
const MOST_CELLS = 2 ** 18;
const GAP = 2.5;
const PAPER = { width: 297, height: 210, margin: 12 };
const INK = '#232a3d';

export const worksheet: Writer = {
  extension: 'svg',
  name: 'Worksheet',
  uses: ['answer'],
  ends: 'kept',
  costs: 'kept',
  write({ name, maze }, { answer }) {
    if (maze.cells.length > MOST_CELLS) {
      throw new MazeError(
        `A worksheet holds at most ${formatNumber(MOST_CELLS)} cells; more would be too small to print.`,
      );
    }
    const { across, scale } = arrange(maze);
    const levels = Array.from({ length: maze.levels }, (_, level) => {
      const x = (level % across) * (maze.cols + GAP) + 1;
      const y = Math.floor(level / across) * (maze.rows + GAP) + 2;
      return `<g transform="translate(${x} ${y})">${drawLevel(maze, level, answer ?? [])}</g>`;
    });
    const key = [
      `From S ${formatCell(maze.start)} to E ${formatCell(maze.end)}.`,
      maze.levels > 1 ? '▲ leads to the level above, ▼ to the one below.' : '',
      answer ? `Answer: ${plural(answer.length - 1, 'move')}.` : '',
    ];
    const { width, height, margin } = PAPER;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" font-family="sans-serif" fill="${INK}">
<title>${escapeMarkup(name)}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<text x="${margin}" y="${margin + 4}" font-size="6" font-weight="bold">${escapeMarkup(name)}</text>
<text x="${margin}" y="${margin + 11}" font-size="3.8">${key.filter(Boolean).join(' ')}</text>
<g transform="translate(${margin} ${margin + 16}) scale(${scale})">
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
    const high = (PAPER.height - 2 * PAPER.margin - 16) / (Math.ceil(levels / (i + 1)) * (rows + GAP));
    return { across: i + 1, scale: Math.min(wide, high, 14) };
  });
  return layouts.reduce((best, layout) => (layout.scale >= best.scale ? layout : best));
}

function drawLevel(maze: Maze, level: number, answer: readonly Triple[]): string {
  const { rows, cols } = maze;
  const label = (x: number, y: number, size: number, content: string | number): string =>
    `<text x="${x}" y="${y}" font-size="${size}" text-anchor="middle">${content}</text>`;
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
      if (value !== WALL && isOpen(maze, [level + 1, row, col])) links += `M${col + 0.58} ${row + 0.36}h.36l-.18-.3z`;
      if (value !== WALL && isOpen(maze, [level - 1, row, col])) links += `M${col + 0.58} ${row + 0.64}h.36l-.18.3z`;
      const letter = (sameCell(cell, maze.start) ? 'S' : '') + (sameCell(cell, maze.end) ? 'E' : '');
      if (letter) labels += `<g font-weight="bold">${label(col + 0.45, row + 0.76, 0.75, letter)}</g>`;
      else if (value > OPEN) labels += label(col + 0.25, row + 0.42, 0.4, value);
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
    route &&
      `<path class="answer" d="${route}" fill="none" stroke="#f59ac2" stroke-width=".3" stroke-linecap="round" stroke-linejoin="round"/>`,
    `<path class="links" d="${links}"/>${labels}`,
  ].join('');
}
