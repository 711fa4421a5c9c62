// Written answers, from their text to a row each.

import { csvFormatRows } from 'd3-dsv';
import { parseAnswer } from '../formats/answers/parse-answer.ts';
import { messageOf } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { type AnswerVerdict, checkAnswer } from '../search/analysis/check-answer.ts';
import type { SearchOptions } from '../search/engine/options.ts';

export interface Grade {
  readonly file: string;
  readonly result: 'right' | 'wrong' | 'unreadable';
  readonly message: string;
  readonly verdict?: AnswerVerdict;
}

/** With `isDrawn`, the text was clicked together as a path, and a slip must not make it an order of visits. */
export function checkText(maze: Maze, text: string, options: SearchOptions, isDrawn: boolean = false): AnswerVerdict {
  return checkAnswer(maze, parseAnswer(text, maze, options.diagonal).slice(0, isDrawn ? 1 : undefined), options);
}

export function gradeOf(file: string, verdict: AnswerVerdict): Grade {
  const message = [verdict.message, verdict.hint].filter(Boolean).join(' ');
  return { file, result: verdict.correct ? 'right' : 'wrong', message, verdict };
}

export function unreadable(file: string, error: unknown): Grade {
  return { file, result: 'unreadable', message: messageOf(error) };
}

export function gradesAsCsv(grades: readonly Grade[]): string {
  // A spreadsheet takes "=1+1.txt" for a formula, and "007" or "3-4" for a number or a date.
  const asText = (text: string): string => (/^\s*[=+\-@]|^[\t\r]|^\d[\d\s.,:/e-]*$/i.test(text) ? `'${text}` : text);
  const rows = grades.map(({ file, result, verdict, message }) => [
    asText(file),
    result,
    verdict?.form ?? '',
    asText(message),
  ]);
  return `${csvFormatRows([['file', 'result', 'form', 'message'], ...rows])}\n`;
}
