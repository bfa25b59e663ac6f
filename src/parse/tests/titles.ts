import type { TestObservation } from '../../model/observation.js';

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const OTHER_FILE = /\.(?:py|rb|phpt?|feature|bats|exs|dart|lua|vue|svelte|sh)$/;

/** `shop.orders.py` could be a package, so without a folder only the likeliest names count. */
export function asFile(name: string | undefined): string | undefined {
  if (!name?.includes('.')) return undefined;
  if (SCRIPT_FILE.test(name)) return /[\\/]|[._-](?:test|spec|cy)\./.test(name) ? name : undefined;
  return OTHER_FILE.test(name) && /[\\/]|\.(?:feature|bats)$/.test(name) ? name : undefined;
}

/** The suites of a test whose report gives only its whole title and its own. */
export function suiteBefore(title: string, wholeTitle: string | undefined): string[] {
  const suite = wholeTitle?.endsWith(title)
    ? wholeTitle.slice(0, wholeTitle.length - title.length).trim()
    : '';
  return suite ? [suite] : [];
}

/** .NET runners often put the class before the test's name. */
export function withinClass(
  name: string,
  className: string | undefined,
): Pick<TestObservation, 'name' | 'suite' | 'container'> {
  if (!className) return { name, suite: [], container: name };
  const own = name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
  return { name: own, suite: [className], container: className };
}

/** Mocha lists a failed hook as if it were a test. */
export function isHookTitle(title: string): boolean {
  return /"(?:before|after) (?:all|each)" hook/.test(title);
}
