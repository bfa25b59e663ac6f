import { directoryOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { isLiteral } from '../sightings.js';
import type { Survey } from '../survey.js';
import { tagsNeededBy, tierOfTags } from './build-tags.js';
import { type GoModule, workspaceModules } from './project.js';

const VALUED =
  '-C -tags -run -skip -timeout -count -cpu -p -parallel -shuffle -vet -exec -o -mod -ldflags -gcflags -bench -benchtime -fuzz -fuzztime -covermode -coverpkg -coverprofile'.split(
    ' ',
  );
const SAME_TESTS = /^-(v|json|race|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/;

/** Go takes `--flag` for `-flag`. */
export function goFlags(args: readonly string[]): string[] {
  return args.map((argument) => argument.replace(/^--(?=\w)/, '-'));
}

export function tagsIn(args: readonly string[]): string[] {
  return flagValues(args, '-tags').flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}

/** Null where the packages are only known once it runs: a variable, an import path, or `xargs` supplies them. */
function packageFolders(
  args: readonly string[],
  directory: string,
): { folder: string; deep: boolean }[] | null {
  const patterns = operandsOf(args, VALUED);
  if (!patterns.every((pattern) => pattern.startsWith('.') && isLiteral(pattern))) return null;
  return (patterns.length > 0 ? patterns : ['.']).map((pattern) => ({
    folder: joinPath(directory, pattern.replace(/\.\.\.$/, '')),
    deep: pattern.endsWith('...'),
  }));
}

/** What `go test` does with these arguments. */
export function readTestRun(call: Call, survey: Survey, module: GoModule | null): Reading {
  const args = goFlags(call.args);
  const isTrial =
    hasFlag(args, '-c', '-list', '-fuzz', '-update') ||
    /^(\^?\$\^?|-|none|x{3}.*)$/i.test(flagValue(args, '-run') ?? '');
  if (isTrial) return { role: 'other' };

  const directory = joinPath(call.directory, flagValue(args, '-C') ?? '.');
  const folders = packageFolders(args, directory);
  const tags = tagsIn(args);
  const isBuilt = (file: string): boolean => {
    const needed = tagsNeededBy(survey.repo, file);
    return needed.length === 0 || needed.some((tag) => tags.includes(tag)) || !tags.every(isLiteral);
  };
  const built = (module?.testFiles ?? []).filter(isBuilt);
  const run = built.filter(
    (file) =>
      folders?.some(({ folder, deep }) => (deep ? isWithin(folder, file) : directoryOf(file) === folder)) ??
      true,
  );
  const isPartial =
    hasFlag(args, '-run') || (run.length < built.length && operandsOf(args, VALUED).length === 0);
  return {
    role: hasFlag(args, '-bench')
      ? 'other'
      : tierOfTags([...tags, ...(folders ?? []).map(({ folder }) => relativePath(directory, folder))]),
    measures: hasFlag(args, '-cover', '-coverprofile', '-covermode', '-coverpkg'),
    suite: withoutFlags(args, SAME_TESTS, VALUED),
    selects:
      run.length < (module?.testFiles.length ?? 0)
        ? run.map((file) => relativePath(call.directory, file))
        : [],
    reaches: (workspaceModules(survey, directory) ?? []).filter(
      (member) => member !== module?.directory && folders?.some(({ folder }) => folder === member),
    ),
    ...(isPartial ? { leavesOut: "the module's other tests" } : {}),
  };
}
