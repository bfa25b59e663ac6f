import { JVM_TEST_CLASS } from '../languages/languages.js';

/** Build files in a source set are what a plugin's tests or an archetype work on. */
export function isInSourceSet(path: string): boolean {
  return /(^|\/)src\/(main|it|\w*[tT]est\w*)(\/|$)/.test(path);
}

export interface TestSource {
  readonly file: string;
  readonly module: string;
  readonly sourceSet: string;
}

export function testSourcesAmong(files: readonly string[]): TestSource[] {
  return files.flatMap((file) => {
    const [, module = '.', sourceSet] = JVM_TEST_CLASS.exec(file) ?? [];
    return sourceSet && !isInSourceSet(module) ? [{ file, module, sourceSet }] : [];
  });
}

/** The method of a failed test, without a parameterised test's arguments. Null for a display name. */
export function methodOf(name: string): string | null {
  return /^([\w$]+)(?:[([{].*)?$/.exec(name)?.[1] ?? null;
}
