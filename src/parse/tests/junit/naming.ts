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
  'test',
]);

/** `project` is Playwright's browser, which alone tells its repeated names apart. */
export function nestedSuite(parent: Suite, attributes: Attributes, project: string | undefined): Suite {
  const name = attributes.name?.trim() ?? '';
  const namedFile = asFile(name);
  const own = namedFile ? project : name;
  return {
    names: own && !PLACEHOLDERS.has(own) ? [...parent.names, own] : parent.names,
    file: attributes.file ?? attributes.filepath ?? namedFile ?? parent.file,
  };
}

/** The suites and the class of a test, each said once. */
export function suitePath(suites: readonly string[], className: string, testName: string): readonly string[] {
  const repeatsName = testName.endsWith(className) || testName.startsWith(`${className}.`);
  const isNews = !repeatsName && !PLACEHOLDERS.has(className) && !asFile(className);
  const own = isNews && !suites.includes(className) ? className : '';
  const outer = suites.filter((suite) => !own.includes(suite) && !leads(suite, testName));
  return own ? [...outer, own] : outer;
}

function leads(suite: string, testName: string): boolean {
  const next = testName[suite.length];
  return (next === ' ' || next === '.') && testName.startsWith(suite);
}
