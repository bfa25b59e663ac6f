import { basename, dirname } from 'node:path';

/** Under Maven, TestNG tells of the same tests again beside Surefire's own reports. */
export function withoutTwins(paths: readonly string[]): string[] {
  const ofSurefire = new Set(paths.filter((path) => basename(path).startsWith('TEST-')).map(dirname));
  return paths.filter((path) => basename(path) !== 'testng-results.xml' || !ofSurefire.has(dirname(path)));
}
