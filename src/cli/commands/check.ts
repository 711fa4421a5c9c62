import { textOf } from '../../formats/bytes.ts';
import { MazeError } from '../../maze/error.ts';
import { printable } from '../../maze/words.ts';
import { checkText, type Grade, gradeOf, gradesAsCsv, unreadable } from '../../classroom/grade.ts';
import type { Command } from '../command.ts';
import { readBytes, STANDARD_INPUT } from '../files.ts';
import { READ_OPTIONS, readOneInput, RULE_OPTIONS, searchOptionsOf } from '../input.ts';
import { print, printJson } from '../print.ts';

const STATUS = { right: 0, wrong: 1, unreadable: 2 };

export const check: Command = {
  name: 'check',
  files: ['FILE', 'ANSWER...'],
  summary: 'judge a path, a count, true or false, a matrix or an order of visits',
  options: {
    ...READ_OPTIONS,
    ...RULE_OPTIONS,
    json: { help: 'print one line of JSON an answer' },
    csv: { help: 'print one row of CSV an answer' },
  },
  examples: ['echo EESSE | mazestack check maze.txt - --json', 'mazestack check maze.txt answers/*.txt --csv'],
  async run(args) {
    if (args.files.filter((file) => file === STANDARD_INPUT).length > 1)
      throw new MazeError('Only one file can be standard input.');
    if (args.flag('json') && args.flag('csv')) throw new MazeError('Choose one of --json and --csv.');
    const input = await readOneInput(args);
    const options = searchOptionsOf(args, input);
    const files = args.files.slice(1);
    const isTable = files.length > 1 || args.flag('csv');
    const grades: Grade[] = [];
    for (const file of files) {
      const graded = readBytes(file).then((bytes) => gradeOf(file, checkText(input.maze, textOf(bytes), options)));
      // In a class, one answer that cannot be read does not stop the others.
      grades.push(await (isTable ? graded.catch((error: unknown) => unreadable(file, error)) : graded));
    }

    const width = Math.max(...files.map(({ length }) => length));
    if (args.flag('csv')) await print(gradesAsCsv(grades));
    for (const { file, result, message, verdict } of args.flag('csv') ? [] : grades) {
      if (args.flag('json'))
        await printJson(input.maze, { file, ...(verdict ?? { correct: false, verdict: result, message }) });
      else
        await print(
          isTable ? `${printable(file).padEnd(width)}  ${result.padEnd(10)}  ${printable(message)}\n` : `${message}\n`,
        );
    }
    return Math.max(...grades.map(({ result }) => STATUS[result]));
  },
};
