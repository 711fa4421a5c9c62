import { basename } from 'node:path';
import { isOnlyForCli } from '../../formats/languages.ts';
import { MAX_NAME_LENGTH, type Saved } from '../../formats/saved/codec.ts';
import { MazeError, messageOf } from '../../maze/error.ts';
import { formatNumber, formatSize, printable } from '../../maze/words.ts';
import { literalFor } from '../../program/calls.ts';
import { type Convention, describeConvention, describeRule, type Hints } from '../../program/convention.ts';
import { learnConvention } from '../../program/conventions/learn.ts';
import type { Host } from '../../program/host.ts';
import { type TestReport, testSolver } from '../../program/test-solver.ts';
import type { Arguments, Command } from '../command.ts';
import { drawMaze } from '../drawing.ts';
import { isSameFile } from '../files.ts';
import { hostForCommand } from '../hosts/command.ts';
import { endProcessesOnExit } from '../hosts/processes.ts';
import { hostForFile } from '../hosts/runtimes.ts';
import { RULE_OPTIONS } from '../input.ts';
import { writeOutput, writerFor } from '../output.ts';

interface Tested {
  readonly name: string;
  readonly host: Host;
  readonly convention: Convention;
  readonly report: TestReport;
  /** An option under which its answers would be right. */
  readonly hint: string;
}

export const test: Command = {
  name: 'test',
  files: ['[FILE...]'],
  summary: 'find the smallest maze on which a solver fails; it runs with your own rights',
  options: {
    run: { value: 'COMMAND', help: 'any program: it reads a Dungeon Master maze, and prints the moves or the path' },
    function: { value: 'NAME', help: 'the function to call (default: the one that looks like the solver)' },
    wall: { value: '0|1', help: 'the number that it takes for a wall (default: found by trying)' },
    diagonal: RULE_OPTIONS.diagonal,
    'cut-corners': RULE_OPTIONS['cut-corners'],
    square: { help: 'try only mazes with equal sides' },
    backwards: { help: 'its path runs from the end to the start' },
    seed: { value: 'N', help: 'another series of mazes (default 1)' },
    json: { help: 'print one line of JSON a program' },
    output: { value: 'FILE', short: 'o', help: 'save the failing maze; a .mazestack file holds the program too' },
  },
  examples: [
    'mazestack test solver.py -o failing.mazestack',
    'mazestack test class/*.java',
    'mazestack test --run ./a.out',
  ],
  async run(args) {
    const [command, output] = [args.text('run'), args.text('output')];
    const names = command === undefined ? args.files : [command];
    if (names.length === 0 || (command !== undefined && args.files.length > 0)) {
      throw new MazeError('test needs either files or --run COMMAND. See mazestack test --help.');
    }
    if (output !== undefined && names.length > 1) throw new MazeError('-o saves one maze, so it needs one program.');
    if (output !== undefined && (await isSameFile(output, names[0])))
      throw new MazeError('-o would overwrite the program.');
    if (output !== undefined) writerFor(output);
    const hints = hintsOf(args);
    const seed = args.number('seed') ?? 1;
    endProcessesOnExit();
    const testOne = async (name: string): Promise<Tested> =>
      testProgram(name, command === undefined ? await hostForFile(name) : hostForCommand(name), hints, seed);
    if (names.length > 1) return testClass(names, testOne, args.flag('json'));

    const tested = await testOne(names[0]);
    console.log(args.flag('json') ? JSON.stringify(factsOf(tested)) : describe(tested));
    if (tested.report.failure && output !== undefined) await writeOutput(output, savedOf(tested, hints), args);
    return Number(tested.report.failure !== null);
  },
};

function hintsOf(args: Arguments): Hints {
  const wall = args.number('wall');
  if (wall !== undefined && wall !== 0 && wall !== 1) throw new MazeError(`--wall must be 0 or 1; found ${wall}.`);
  if (args.flag('cut-corners') && !args.flag('diagonal')) throw new MazeError('--cut-corners needs --diagonal.');
  const moves = args.flag('cut-corners') ? 'cutting' : args.flag('diagonal') ? 'diagonal' : 'straight';
  return {
    entry: args.text('function'),
    wall,
    moves,
    isSquare: args.flag('square'),
    isBackwards: args.flag('backwards'),
  };
}

async function testProgram(name: string, host: Host, hints: Hints, seed: number): Promise<Tested> {
  try {
    const { convention, otherRule, isBackwards } = await learnConvention(host, hints);
    const report = await testSolver(host, convention, { seed });
    const flags = otherRule?.diagonal
      ? `with --diagonal${otherRule.cutCorners ? ' --cut-corners' : ' alone'}`
      : 'without --diagonal';
    const hint = [
      otherRule && `Its answers fit ${describeRule(otherRule)}. If that is meant, test it ${flags}.`,
      isBackwards && 'Its paths run from the end to the start. If that is meant, test it with --backwards.',
    ]
      .filter(Boolean)
      .join(' ');
    // A solver of flat mazes knows no levels.
    const message =
      convention.dimensions === 2 ? report.message.replace(/\(0,(?=-?\d+,-?\d+\))/g, '(') : report.message;
    return { name, host, convention, report: { ...report, message }, hint: report.failure ? hint : '' };
  } finally {
    host.close();
  }
}

/** One row each. A program that cannot be tested does not stop the others. */
async function testClass(
  names: readonly string[],
  testOne: (name: string) => Promise<Tested>,
  asJson?: boolean,
): Promise<number> {
  const width = Math.max(...names.map(({ length }) => length));
  let status = 0;
  for (const name of names) {
    const facts = await testOne(name).then(factsOf, (error: unknown) => ({
      file: name,
      verdict: 'error',
      message: messageOf(error),
    }));
    status = Math.max(status, ['pass', 'fail', 'error'].indexOf(facts.verdict));
    console.log(
      asJson
        ? JSON.stringify(facts)
        : `${printable(name).padEnd(width)}  ${facts.verdict.padEnd(5)}  ${printable(facts.message)}`,
    );
  }
  return status;
}

function factsOf({ name, host, convention, report: { failure, mazes, message }, hint }: Tested): {
  verdict: string;
  message: string;
} {
  const { maze, run, kind } = failure ?? {};
  const facts = {
    file: name,
    verdict: failure ? 'fail' : 'pass',
    mazes,
    message: [message, hint].filter(Boolean).join(' '),
    convention: describeConvention(convention),
    failure: maze
      ? {
          kind,
          size: [maze.levels, maze.rows, maze.cols],
          message,
          line: run!.faultLine ?? null,
          start: maze.start,
          end: maze.end,
          literal: literalFor(maze, convention, host.language),
        }
      : null,
  };
  return facts;
}

function describe({ host, convention, report: { failure, mazes, message }, hint }: Tested): string {
  const found = describeConvention(convention);
  if (!failure) return `Pass. ${message}\n${found}`;
  const { maze, run } = failure;
  const line = run.faultLine;
  const paragraphs = [
    `Fail, on maze ${formatNumber(mazes)}. ${printable(message)}`,
    line && `  line ${line}: ${printable(host.source.split(/\r\n?|\n/)[line - 1]?.trim() ?? '')}`,
    hint,
    `The smallest failing maze found is ${formatSize(maze)}:`,
    drawMaze(maze)?.trimEnd(),
    literalFor(maze, convention, host.language),
    found,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function savedOf({ name, host: { source, language }, convention: { rule }, report }: Tested, hints: Hints): Saved {
  const program = language === null || isOnlyForCli(language) ? undefined : { language, source, hints };
  return {
    name: `Fails ${basename(name)}`.slice(0, MAX_NAME_LENGTH),
    maze: report.failure!.maze,
    setup: { search: rule, program },
  };
}
