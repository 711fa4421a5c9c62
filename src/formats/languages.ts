export const MAX_SOURCE_LENGTH = 100_000;

/** The command line runs the others too. */
export const PAGE_LANGUAGES = ['python', 'javascript'] as const;
export const LANGUAGE_NAMES = { java: 'Java', python: 'Python', javascript: 'JavaScript' };
export type Language = keyof typeof LANGUAGE_NAMES;
export type PageLanguage = (typeof PAGE_LANGUAGES)[number];

export function isOnlyForCli(language: string): language is Exclude<Language, PageLanguage> {
  return language in LANGUAGE_NAMES && !PAGE_LANGUAGES.some((known) => known === language);
}

export function refusalInPage(language: Language): string {
  const runnable = new Intl.ListFormat('en').format(PAGE_LANGUAGES.map((known) => LANGUAGE_NAMES[known]));
  return `The page runs ${runnable}. For a solver in ${LANGUAGE_NAMES[language]}, use the command: mazestack test FILE.`;
}

const SEARCHES = /queue|frontier|visited|\bseen\b|stack|pop|shift\(|append\(|push\(|\.add\(/i;
/** The first that matches is the language. */
const SIGNS: Readonly<Record<Language, RegExp>> = {
  // A method with a type before its name, or before its first parameter.
  java: /^\s*(public|private|static|class)\b[^]*\b(int|boolean|void|char)\b[\s[\]]+\w+\s*(\([^)]*\)|(,[^)]*)?\))[\w\s]*\{/m,
  python: /^\s*def \w+\s*\(|^\s*while [^{\n]+:\s*(#.*)?$/m,
  javascript: /\bfunction\b[\s\w*]*\(|\)\s*=>|^\s*(const|let) /m,
};

/** The language of a text that holds a search, and null for any other. */
export function solverLanguageOf(text: string): Language | null {
  if (
    text.length > MAX_SOURCE_LENGTH ||
    !/\b(while|for)\b/.test(text) ||
    !SEARCHES.test(text) ||
    /^\s*#include/m.test(text)
  )
    return null;
  return (Object.keys(SIGNS) as Language[]).find((language) => SIGNS[language].test(text)) ?? null;
}
