import { sharedEnds } from '../../model/diff-lines.js';
import { LIMITS } from '../limits.js';
import { messageBeforeFrames } from './failure.js';

interface Comparison {
  readonly expected: string;
  readonly actual: string;
}

/** The values come early in a message; the bound keeps the patterns below cheap. */
const SEARCHED_LENGTH = 2000;
const KEPT_AROUND = 2000;

const SHAPES: readonly RegExp[] = [
  // TestNG, MSTest
  /expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,
  /Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
  // Jest, Playwright, AssertJ, Hamcrest, NUnit, xUnit.net, RSpec, minitest, testify, Dart
  /(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,
  // Jest, for an error of node:assert or Chai
  /^Expected value to (?:strictly be|be|deeply(?: and strictly)?) equal to:\n +(?<expected>.+)\nReceived:\n +(?<actual>.+)$/m,
  // GoogleTest
  /Value of: .*\n *Actual: (?<actual>.*)\nExpected: (?<expected>.*)/,
  // PHPUnit
  /Failed asserting that (?<actual>.+?) (?:matches expected|is identical to|is equal to) (?<expected>.+)\.$/m,
  // Chai and Vitest
  /^(?:AssertionError: )?expected (?<actual>.+?) to (?:(?:deeply |strictly )?equal (?<expected>.+)|be (?<same>.+) \/\/ Object\.is equality)$/m,
  // node:assert
  /Expected values to be strictly equal:\s+(?<actual>\S.*?) !== (?<expected>.+)/,
  // pytest, where one comparison is all that is asserted
  /^(?:E {1,8})?(?:AssertionError: )?assert (?!not |.* (?:and|or) )(?<actual>(?:(?! == ).)+) == (?<expected>(?:(?! == ).)+)$/m,
  // Go's custom: "Sum(1, 2) = 4, want 3" and "got 4, want 3"
  /(?:\) =|\bgot:?) (?<actual>\S.{0,200}?)[,;]? want(?:ed)?:? (?<expected>.+)/,
];

/** Shapes that print their values whole, however long. Each is tried once, where its `start` first occurs. */
const LONG_SHAPES: readonly { start: RegExp; values: RegExp }[] = [
  // JUnit 4 and 5. The lookahead fixes the first value, so that a failed match is not tried again.
  {
    start: /expected: ?</,
    values: /^(?=(?<expected>[^]*?)> but was: ?<)\k<expected>> but was: ?<(?<actual>[^]*)>(?:\n|$)/,
  },
  // Rust and ExUnit name no roles; by custom the result stands on the left.
  {
    start: /`left == right`|`\(left == right\)`|with ===? failed/,
    values: /^[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/,
  },
  // testify
  { start: /Not equal: *\n/, values: /^\s*expected: (?<expected>.*)\n\s*actual {2}: (?<actual>.*)/ },
];

function longComparisonIn(text: string): Comparison | undefined {
  for (const { start, values } of LONG_SHAPES) {
    const found = start.exec(text);
    const rest = found && messageBeforeFrames(`.${text.slice(found.index + found[0].length)}`).slice(1);
    const { expected, actual } = (rest && values.exec(rest)?.groups) || {};
    if (expected !== undefined && actual !== undefined) return { expected, actual };
  }
  return undefined;
}

/** Values that are too long to keep lose what they share at their ends, so that what differs stays. */
export function aroundDifference(values: Partial<Comparison>): Partial<Comparison> {
  const { expected, actual } = values;
  if (expected === undefined || actual === undefined) return values;
  if (Math.max(expected.length, actual.length) <= LIMITS.message) return values;
  const shared = sharedEnds(expected, actual);
  const [start, end] = [Math.max(0, shared.start - KEPT_AROUND), Math.max(0, shared.end - KEPT_AROUND)];
  const cut = (text: string): string =>
    `${start ? '…' : ''}${text.slice(start, text.length - end)}${end ? '…' : ''}`;
  return { expected: cut(expected), actual: cut(actual) };
}

/** The two values of a failed comparison, if the text has a well-known shape. */
export function comparisonIn(text: string | undefined): Comparison | undefined {
  if (!text) return undefined;
  const long = longComparisonIn(text);
  if (long) return long;
  const wholeLines = Math.max(text.lastIndexOf('\n', SEARCHED_LENGTH), 0);
  const start = text.length > SEARCHED_LENGTH ? text.slice(0, wholeLines) : text;
  for (const shape of SHAPES) {
    const { same, expected = same, actual } = shape.exec(start)?.groups ?? {};
    if (expected !== undefined && actual !== undefined) return { expected, actual };
  }
  return undefined;
}
