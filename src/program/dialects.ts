// All that the judge needs to know of a language. Running it is its driver's business.

import type { Language } from '../formats/languages.ts';
import { capitalise } from '../maze/words.ts';

export interface Dialect {
  /** What may stand for a cell, the likeliest first. */
  readonly cells: readonly ('tuple' | 'list' | 'class' | 'object')[];
  /** Whether a parameter's type says how to pass it, so that a row of characters needs no second try as a string. */
  readonly isTyped: boolean;
  readonly isTrueOne: boolean;
  /** Said of a negative index, where that is no error. */
  readonly negativeIndex?: string;
  // How values are written.
  readonly list: (items: string) => string;
  readonly boolean: (value: boolean) => string;
  readonly character: (value: string) => string;
  readonly instance: (className: string, args: string) => string;
  readonly assignment: (name: string, value: string) => string;
}

const javascript: Dialect = {
  cells: ['list', 'class', 'object'],
  isTyped: false,
  isTrueOne: false,
  list: (items) => `[${items}]`,
  boolean: String,
  character: (value) => JSON.stringify(value),
  instance: (className, args) => `new ${className}(${args})`,
  assignment: (name, value) => `${name} = ${value};`,
};

const DIALECTS: Readonly<Record<Language, Dialect>> = {
  javascript,
  python: {
    ...javascript,
    cells: ['tuple', 'list', 'class'],
    isTrueOne: true,
    negativeIndex: 'Python wraps a negative index round to the far side',
    boolean: (value) => capitalise(String(value)),
    instance: (className, args) => `${className}(${args})`,
    assignment: (name, value) => `${name} = ${value}`,
  },
  java: {
    ...javascript,
    cells: ['list'],
    isTyped: true,
    list: (items) => `{${items}}`,
    character: (value) => `'${value}'`,
  },
};

/** A command has no language, and is only ever given text. */
export function dialectOf(language: Language | null): Dialect {
  return DIALECTS[language ?? 'javascript'];
}
