export const MAX_SOURCE_LENGTH = 100_000;

export const JAVA_REFUSAL =
  'The page runs Python and JavaScript. For a solver in Java, use the command: mazestack test FILE.';

const SEARCHES = /queue|frontier|visited|\bseen\b|stack|pop|shift\(|append\(|push\(|\.add\(/i;
const SIGNS = {
  // A method with a type before its name, or before its first parameter.
  java: /^\s*(public|private|static|class)\b[^]*\b(int|boolean|void|char)\b[\s[\]]+\w+\s*(\([^)]*\)|(,[^)]*)?\))[\w\s]*\{/m,
  python: /^\s*def \w+\s*\(|^\s*while [^{\n]+:\s*(#.*)?$/m,
  javascript: /\bfunction\b[\s\w*]*\(|\)\s*=>|^\s*(const|let) /m,
};

/** The language of a text that holds a search, and null for any other. */
export function solverLanguageOf(text: string): keyof typeof SIGNS | null {
  if (
    text.length > MAX_SOURCE_LENGTH ||
    !/\b(while|for)\b/.test(text) ||
    !SEARCHES.test(text) ||
    /^\s*#include/m.test(text)
  )
    return null;
  return (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).find((language) => SIGNS[language].test(text)) ?? null;
}
