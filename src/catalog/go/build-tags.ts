import type { Repo } from '../../model/repo.js';
import { perDirectory } from '../survey.js';
import { sourcesOf } from './project.js';

// https://pkg.go.dev/cmd/go#hdr-Build_constraints

/** Tags that the toolchain sets, or that keep a file from ever being built. */
const AUTOMATIC =
  /^(go1\.\d+|goexperiment\..*|cgo|gc|gccgo|race|msan|asan|boringcrypto|ignore|unix|linux|darwin|windows|\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|hurd|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x)$/;

/** The project's own tags of which one must be given for the file to be built. */
function tagsNeededBy(repo: Repo, file: string): string[] {
  const [header = ''] = (repo.read(file) ?? '').split(/^package\s/m);
  const constraint = /^\/\/go:build (.*)/m.exec(header)?.[1] ?? '';
  const wanted = constraint
    .replace(/!\([^)]*\)/g, '!group')
    .split('||')
    .map((alternative) =>
      (alternative.match(/(?<![!\w.])[\w.]+/g) ?? []).filter((tag) => !AUTOMATIC.test(tag)),
    );
  return wanted.some((tags) => tags.length === 0) ? [] : wanted.flat();
}

/** The module's test files, each with the tags that it needs. Read only for modules whose tests are run. */
export const taggedTests = perDirectory(
  (directory, survey): ReadonlyMap<string, readonly string[]> =>
    new Map(
      sourcesOf(survey, directory)
        .filter((file) => file.endsWith('_test.go'))
        .map((file) => [file, tagsNeededBy(survey.repo, file)]),
    ),
);

export function isBuiltWith(needed: readonly string[], tags: readonly string[]): boolean {
  return needed.length === 0 || needed.some((tag) => tags.includes(tag));
}

export function tierOfTags(tags: readonly string[]): 'unit' | 'integration' | 'e2e' {
  if (tags.some((tag) => /e2e|end.?to.?end/i.test(tag))) return 'e2e';
  return tags.some((tag) => /integ|functional|acceptance/i.test(tag)) ? 'integration' : 'unit';
}
