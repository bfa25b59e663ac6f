import { literalPattern } from '../model/literal-pattern.js';
import type { TestObservation } from '../model/observation.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;
/** The title of a test or a suite. After `.each(table)` it follows a closing bracket. */
const TITLE =
  /(?:\b[fx]?(?:test|it|describe|suite|context|specify)(?:\.\w+)*|[)`])\(\s*(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1\s*,/g;
const PLACEHOLDER = /%[sdifjop#]|\$\{[^}]*\}|\$[\w.#]+/;
const MOST_PLACEHOLDERS = 3;

function fits(written: string, title: string): boolean {
  const parts = written.split(PLACEHOLDER);
  if (parts.length > MOST_PLACEHOLDERS + 1 || !parts.join('').trim()) return false;
  return new RegExp(`^${parts.map(literalPattern).join('.*')}$`).test(title);
}

/** Where a JavaScript file declares a test, for a failure with no stack. Undefined unless only one place fits. */
export function declaredLine(
  { name, suite }: TestObservation,
  file: string,
  source: string,
): number | undefined {
  if (!SCRIPT.test(file)) return undefined;
  const titles = [...source.matchAll(TITLE)].map(({ 2: text = '', index }) => ({
    text: text.replace(/\\(.)/g, '$1'),
    index,
  }));
  const placesOf = (title: string): number[] => {
    const exact = titles.filter(({ text }) => text === title);
    return (exact.length > 0 ? exact : titles.filter(({ text }) => fits(text, title))).map(
      ({ index }) => index,
    );
  };
  const places = placesOf(name);
  // Tests of one name are told apart by their suites.
  const [parent, otherParent] = placesOf(suite.at(-1) ?? '');
  const inSuite =
    parent !== undefined && otherParent === undefined ? places.find((at) => at > parent) : undefined;
  const place = places.length === 1 ? places[0] : inSuite;
  return place === undefined ? undefined : source.slice(0, place).split('\n').length;
}
