import { readScenario } from '../../formats/scenario.ts';
import { cellsAt, countOpen, type Maze } from '../../maze/maze.ts';
import { formatCell } from '../../maze/words.ts';
import { astar } from '../../search/engine/algorithms/astar.ts';
import { runSearch, runToEnd } from '../../search/engine/run.ts';
import { Workspace } from '../../search/engine/workspace.ts';
import { blameRule, report } from '../../search/explain/report.ts';
import type { Arguments, Command } from '../command.ts';
import { drawMaze } from '../drawing.ts';
import { readBytes } from '../files.ts';
import { type Input, READ_OPTIONS, readInputs, readOneInput, RULE_OPTIONS, searchOptionsOf } from '../input.ts';
import { runScenario } from '../scenario-run.ts';

export const solve: Command = {
  name: 'solve',
  files: ['FILE'],
  summary: 'find a path; - is standard input',
  options: {
    ...READ_OPTIONS,
    ...RULE_OPTIONS,
    rebuild: { value: 'HOW', help: 'how BFS traces the path back: parents | marks' },
    scenario: {
      value: 'FILE',
      help: 'run every row of a Moving AI scenario, with diagonals and by default with astar',
    },
    json: { help: 'print one line of JSON a maze' },
  },
  examples: [
    'mazestack solve maze.txt',
    'mazestack solve grid.csv --wall 1 --start 0,0 --end 9,9 --json',
    'mazestack solve arena.map --scenario arena.map.scen',
  ],
  async run(args) {
    const scenario = args.text('scenario');
    if (scenario !== undefined) return Number(!(await solveScenario(args, scenario)));
    const inputs = await readInputs(args);
    const found = inputs.map((input, place) => {
      if (inputs.length > 1 && !args.flag('json'))
        console.log(`${place > 0 ? '\n' : ''}Maze ${place + 1} of ${inputs.length}`);
      return solveOne(input, args);
    });
    return Number(found.includes(false));
  },
};

function factsOf(maze: Maze): object {
  return { size: [maze.levels, maze.rows, maze.cols], layout: maze.layout ?? 'cells', openCells: countOpen(maze) };
}

function solveOne(input: Input, args: Arguments): boolean {
  const { maze, summary, endsNote } = input;
  const options = searchOptionsOf(args, input);
  const outcome = runToEnd(runSearch(new Workspace(maze, options), maze, options));
  const path = outcome.path && cellsAt(maze, outcome.path);
  if (args.flag('json')) {
    const { cost, reason, visited, expanded } = outcome;
    const found = { moves: path && path.length - 1, cost, path, reason, visited, expanded };
    console.log(
      JSON.stringify({
        ...factsOf(maze),
        start: maze.start,
        end: path?.at(-1) ?? maze.end,
        ...found,
        algorithm: options.algorithm,
        read: summary,
        hint: runToEnd(blameRule(maze, options, outcome)) || undefined,
      }),
    );
  } else {
    const { headline, comparison } = runToEnd(report(maze, options, outcome));
    const drawing = drawMaze(maze, path ?? []);
    console.log([headline, endsNote, comparison, path?.map(formatCell).join(' ')].filter(Boolean).join('\n'));
    console.log(`\n${drawing ? `${drawing}\n` : ''}${summary}`);
  }
  return path !== null;
}

async function solveScenario(args: Arguments, file: string): Promise<boolean> {
  const input = await readOneInput(args);
  const rows = readScenario(await readBytes(file), input.maze);
  const typed = searchOptionsOf(args, input);
  const options = { ...typed, diagonal: true, algorithm: args.text('algorithm') ? typed.algorithm : astar.id };
  if (!args.flag('json')) return runScenario(input.maze, rows, options);
  const facts = factsOf(input.maze);
  return runScenario(input.maze, rows, options, ({ start, end, length }, solution, matches) => {
    console.log(JSON.stringify({ ...facts, start, end, ...solution, published: length, matches }));
  });
}
