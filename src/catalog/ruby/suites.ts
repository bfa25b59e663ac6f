import { joinPath } from '../../model/paths.js';
import { isNamedAsTest } from '../languages/test-files.js';
import { fileIn, filesOutsideNested, type Survey } from '../survey.js';

export type Framework = 'rspec' | 'minitest' | 'test-unit';

/** The test files of `spec/` or `test/`. */
export interface Suite {
  readonly framework: Framework;
  readonly folder: string;
  readonly files: readonly string[];
}

const FOLDERS = ['spec', 'test', 'tests'];
const SAMPLE_SIZE = 5;
function frameworkOf(source: string, folder: string, gems: ReadonlySet<string>): Framework | null {
  if (/\bRSpec\.(describe|configure)\b/.test(source)) return 'rspec';
  if (/\bMini[Tt]est::|["'](m[ai][nx]itest|rails\/test_help|active_support\/testing\/autorun)/.test(source))
    return 'minitest';
  if (/\bTest::Unit\b|["']test[/-]unit["']/.test(source)) return 'test-unit';
  if (!/^\s*(def test_|(describe|context|test|it|should)[ (])/m.test(source)) return null;
  return folder === 'spec' && (gems.has('rspec') || !gems.has('minitest')) ? 'rspec' : 'minitest';
}

/** The framework is read from the tests and their helper: a Gemfile may name both, or neither. */
export function suitesIn(directory: string, survey: Survey, gems: ReadonlySet<string>): Suite[] {
  return FOLDERS.flatMap((folder) => {
    const path = joinPath(directory, folder);
    const files = filesOutsideNested(survey, path, /^Gemfile$|\.gemspec$/).filter(
      (file) => file.endsWith('.rb') && isNamedAsTest(file),
    );
    if (files.length === 0) return [];
    const helper = fileIn(survey, path, /^(spec_|test_)?helper\.rb$/) ?? [];
    const source = [helper, ...files.slice(0, SAMPLE_SIZE)].flat().map((file) => survey.repo.read(file));
    const framework = frameworkOf(source.join('\n'), folder, gems);
    return framework ? [{ framework, folder, files }] : [];
  });
}
