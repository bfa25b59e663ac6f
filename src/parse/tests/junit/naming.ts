import type { Attributes } from '../../format.js';
import { asFile } from '../titles.js';

export interface Suite {
  /** From the outermost suite to this one. */
  readonly names: readonly string[];
  readonly file: string | undefined;
}

/** What producers write where they have no name to give. */
const PLACEHOLDERS = new Set([
  '',
  'undefined',
  'Root Suite',
  '(empty)',
  'pytest',
  'rspec',
  'minitest',
  'Mocha Tests',
  'testsuite',
  'test',
]);

/** PHPUnit names its outermost suite after a folder of the machine. */
const ABSOLUTE_PATH = /^(?:\/[^/ ]+\/|[A-Za-z]:\\)/;

/** `project` is Playwright's browser, which alone tells its repeated names apart. */
export function nestedSuite(parent: Suite, attributes: Attributes, project: string | undefined): Suite {
  const name = attributes.name?.trim() ?? '';
  const namedFile = asFile(name);
  const own = namedFile ? project : name;
  return {
    names: own && !PLACEHOLDERS.has(own) && !ABSOLUTE_PATH.test(own) ? [...parent.names, own] : parent.names,
    file: attributes.file ?? attributes.filepath ?? namedFile ?? parent.file,
  };
}

/** Whether one name is the other, or a dotted part of it: `Cart` and `shop.Cart.Coupons`. */
function overlaps(suite: string, className: string): boolean {
  const dotted = suite.includes('\\') ? suite.replaceAll('\\', '.') : suite;
  return (
    className.includes(dotted) ||
    (dotted.startsWith(className) && /^(?:::|-\d)/.test(dotted.slice(className.length)))
  );
}

function leads(outer: string, testName: string): boolean {
  const next = testName[outer.length];
  return (next === undefined || next === ' ' || next === '.') && testName.startsWith(outer);
}

/** The suites and the class of a test, each said once. */
export function suitePath(suites: readonly string[], className: string, testName: string): readonly string[] {
  const repeatsName = testName === className || testName.endsWith(className) || leads(className, testName);
  // Bun lists the suites again, innermost first and escaped twice.
  const repeatsSuites =
    suites.length > 1 && className.replaceAll('&gt;', '>') === suites.toReversed().join(' > ');
  const isNews = !repeatsName && !repeatsSuites && !PLACEHOLDERS.has(className) && !asFile(className);
  const outer = suites.filter((suite) => !leads(suite, testName) && !(isNews && overlaps(suite, className)));
  if (isNews) outer.push(className);
  return outer;
}
