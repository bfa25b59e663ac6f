import type { PageTest } from '../model/page-data.js';

const LINE_NUMBER = /(?<=\.[a-z]\w*)(?::\d+(?:-\d+)?)+/g;

const searchTexts = new WeakMap<PageTest, string>();

function searchTextOf(test: PageTest): string {
  const [name, , , , place, detail] = test;
  const text =
    searchTexts.get(test) ??
    `${name}\n${`${place}\n${detail?.message ?? ''}`.replace(LINE_NUMBER, '')}`.toLowerCase();
  searchTexts.set(test, text);
  return text;
}

/** A number matches only a whole number, so that `order 2` does not find `order 12`. */
function matcherOf(word: string): (text: string) => boolean {
  if (!/^\d+$/.test(word)) return (text) => text.includes(word);
  const whole = new RegExp(`(?<!\\d)${word}(?!\\d)`);
  return (text) => whole.test(text);
}

/** Lower is better: the exact name, a name that holds the phrase, and then any other match. */
function rankOf([name]: PageTest, phrase: string): number {
  const lower = name.toLowerCase();
  if (lower === phrase || lower.endsWith(` > ${phrase}`)) return 0;
  return lower.includes(phrase) ? 1 : 2;
}

/** The tests that have every word of the query in their name, file or message. */
export function searchTests(tests: readonly PageTest[], query: string): readonly PageTest[] {
  const phrase = query.trim().toLowerCase();
  if (phrase === '') return tests;
  const matchers = phrase.replace(LINE_NUMBER, '').split(/\s+/).map(matcherOf);
  const ranked: [PageTest[], PageTest[], PageTest[]] = [[], [], []];
  for (const test of tests)
    if (matchers.every((matches) => matches(searchTextOf(test)))) ranked[rankOf(test, phrase)]?.push(test);
  return ranked.flat();
}
