import { joinPath } from '../../model/paths.js';
import { valueAt } from '../../system/manifest/data.js';
import { filesOutsideNested, type Survey } from '../survey.js';
import { cargoManifest } from './project.js';

const TEST_ATTRIBUTE = /^\s*#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b/m;
const FENCE = /^\s*\/\/[/!]\s*```+(.*)$/gm;
const RUST_FENCE = /^(rust|no_run|should_panic|compile_fail|edition\d+|[\s,])*$/;

function sourcesOf(survey: Survey, directory: string): string[] {
  return filesOutsideNested(survey, directory, /^Cargo\.toml$/).filter((file) => file.endsWith('.rs'));
}

/** A source file of one of these packages that holds a test. */
export function fileWithTests(survey: Survey, packages: readonly string[]): string | undefined {
  const holdsTests = (directory: string, file: string): boolean =>
    file.startsWith(`${joinPath(directory, 'tests')}/`) || TEST_ATTRIBUTE.test(survey.repo.read(file) ?? '');
  for (const directory of packages) {
    const found = sourcesOf(survey, directory).find((file) => holdsTests(directory, file));
    if (found) return found;
  }
  return undefined;
}

/** A source file of one of these libraries with an example that rustdoc tests. */
export function fileWithDoctests(survey: Survey, packages: readonly string[]): string | undefined {
  const isLibrary = (directory: string): boolean =>
    survey.repo.has(joinPath(directory, 'src/lib.rs')) &&
    valueAt(cargoManifest(survey, directory), 'lib', 'doctest') !== false;
  const hasExample = (file: string): boolean =>
    [...(survey.repo.read(file) ?? '').matchAll(FENCE)].some(
      ([, info = ''], index) => index % 2 === 0 && RUST_FENCE.test(info),
    );
  return packages
    .filter(isLibrary)
    .flatMap((directory) => survey.filesUnder(joinPath(directory, 'src')))
    .find((file) => file.endsWith('.rs') && hasExample(file));
}
