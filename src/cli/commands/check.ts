import { parsePath } from '../../formats/answers/parse-path.ts';
import { textOf } from '../../formats/bytes.ts';
import { MazeError } from '../../maze/error.ts';
import { checkPath } from '../../search/analysis/check-path.ts';
import type { Command } from '../command.ts';
import { readBytes, STANDARD_INPUT } from '../files.ts';
import { READ_OPTIONS, readOneInput, RULE_OPTIONS, searchOptionsOf } from '../input.ts';

export const check: Command = {
  name: 'check',
  files: ['FILE', 'PATHFILE'],
  summary: 'judge a path; any shortest one is right',
  options: { ...READ_OPTIONS, ...RULE_OPTIONS, json: { help: 'print the verdict as one line of JSON' } },
  examples: ['mazestack check maze.txt answer.txt', 'echo EESSE | mazestack check maze.txt - --json'],
  async run(args) {
    if (args.files.every((file) => file === STANDARD_INPUT))
      throw new MazeError('Only one file can be standard input.');
    const input = await readOneInput(args);
    const options = searchOptionsOf(args, input);
    const text = textOf(await readBytes(args.files[1]));
    const verdict = checkPath(input.maze, parsePath(text, input.maze, options.diagonal), options);
    console.log(
      args.flag('json') ? JSON.stringify(verdict) : [verdict.message, verdict.hint].filter(Boolean).join(' '),
    );
    return Number(!verdict.correct);
  },
};
