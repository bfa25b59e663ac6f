interface Comparison {
  readonly expected: string;
  readonly actual: string;
}

/** The values come early in a message; the bound keeps the patterns below cheap. */
const SEARCHED_LENGTH = 2000;

const SHAPES: readonly RegExp[] = [
  // JUnit 4 and 5, TestNG, MSTest
  /expected: ?<(?<expected>[^]*?)> but was: ?<(?<actual>[^]*?)>$/m,
  /expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,
  /Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
  // Jest, Playwright, AssertJ, Hamcrest, NUnit, xUnit.net, RSpec, minitest, testify, Dart
  /(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,
  // Rust and ExUnit name no roles; by custom the result stands on the left.
  /(?:`left == right`|`\(left == right\)`|with ===? failed)[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/,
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

/** The two values of a failed comparison, if the text has a well-known shape. */
export function comparisonIn(text: string | undefined): Comparison | undefined {
  if (!text) return undefined;
  const wholeLines = Math.max(text.lastIndexOf('\n', SEARCHED_LENGTH), 0);
  const start = text.length > SEARCHED_LENGTH ? text.slice(0, wholeLines) : text;
  for (const shape of SHAPES) {
    const { same, expected = same, actual } = shape.exec(start)?.groups ?? {};
    if (expected !== undefined && actual !== undefined) return { expected, actual };
  }
  return undefined;
}
