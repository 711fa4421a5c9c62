import { type Command, usageOf } from './command.ts';

export function overview(commands: readonly Command[]): string {
  return [
    'Mazestack: edit a stacked 3D maze and watch breadth-first search solve it.',
    table(commands.map((command) => [usageOf(command), command.summary])),
    ...commands.map((command) => `${usageOf(command)}\n${optionTable(command)}`),
    examplesOf(commands),
    'Exit status: 0 a path was found or the answer is right; 1 no path, or a wrong answer; 2 bad input or usage.',
  ].join('\n\n');
}

export function helpFor(command: Command): string {
  return [`${usageOf(command)}: ${command.summary}`, optionTable(command), examplesOf([command])].join('\n\n');
}

function optionTable({ options }: Command): string {
  return table(
    Object.entries(options).map(([name, { value, short, help }]) => [
      `${short ? `-${short}, ` : ''}--${name} ${value ?? ''}`,
      help,
    ]),
  );
}

function examplesOf(commands: readonly Command[]): string {
  return ['Examples', ...commands.flatMap(({ examples }) => examples)].join('\n  ');
}

function table(rows: readonly string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
