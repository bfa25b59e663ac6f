import { directoryOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Project } from '../ecosystem.js';
import type { Call, Reading } from '../program.js';
import { selecting } from '../selection.js';
import { isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import { isBuiltWith, taggedTests, tierOfTags } from './build-tags.js';
import { workspaceModules } from './project.js';

export const VALUED =
  '-C -tags -run -skip -timeout -count -cpu -p -parallel -shuffle -vet -exec -o -mod -ldflags -gcflags -bench -benchtime -fuzz -fuzztime -covermode -coverpkg -coverprofile'.split(
    ' ',
  );
const SAME_TESTS = /^-(v|json|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/;
const STRICTER = /^-(race|msan|asan)$/;

const MATCHES_NO_TEST = /^(\^?\$\^?|-|none|x{3}.*)$/i;

/** Go takes `--flag` for `-flag`. */
export function goFlags(args: readonly string[]): string[] {
  return args.map((argument) => argument.replace(/^--(?=\w)/, '-'));
}

export function tagsIn(args: readonly string[]): string[] {
  return flagValues(args, '-tags').flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}

interface Packages {
  readonly folder: string;
  readonly deep: boolean;
}

/** Null where they are only known once it runs: a variable, or another module's import path. */
function packagesOf(args: readonly string[], directory: string, module: Project | null): Packages[] | null {
  const [name, home] = [module?.name ?? '.', module?.directory ?? '.'];
  const operands = operandsOf(args, VALUED).filter(Boolean);
  if (
    !operands.every((pattern) => isLiteral(pattern) && (pattern.startsWith('.') || pattern.startsWith(name)))
  )
    return null;
  return (operands.length > 0 ? operands : ['.']).map((pattern) => {
    const path = pattern.replace(/\.\.\.$/, '');
    const folder = pattern.startsWith('.')
      ? joinPath(directory, path)
      : joinPath(home, `.${path.slice(name.length)}`);
    return { folder, deep: path !== pattern };
  });
}

/** It only compiles, lists, fuzzes or benchmarks, or it rewrites golden files. */
function checksNothing(args: readonly string[]): boolean {
  return (
    hasFlag(args, '-c', '-list', '-fuzz', '-bench', '-update') ||
    MATCHES_NO_TEST.test(flagValue(args, '-run') ?? '')
  );
}

/** What `go test` does with these arguments. */
export function readTestRun(call: Call, survey: Survey, module: Project | null): Reading {
  const given = goFlags(call.args);
  // Makefiles often pass `-run $(PATTERN)`, with a default that matches every test.
  const args = /^(\.\*?)?$/.test(flagValue(given, '-run') ?? '')
    ? withoutFlags(given, /^-run$/, VALUED)
    : given;
  if (checksNothing(args)) return { role: 'other' };

  const directory = joinPath(call.directory, flagValue(args, '-C') ?? '.');
  const packages = packagesOf(args, directory, module);
  const tags = tagsIn(args);
  const tests = module ? taggedTests(module.directory, survey) : new Map<string, string[]>();
  const files = [...tests.keys()];
  const isBuilt = (file: string): boolean =>
    isBuiltWith(tests.get(file) ?? [], tags) || !tags.every(isLiteral);
  const isNamed = (file: string): boolean =>
    packages?.some(({ folder, deep }) => (deep ? isWithin(folder, file) : directoryOf(file) === folder)) ??
    true;
  const isPartial =
    hasFlag(args, '-run') || (operandsOf(args, VALUED).length === 0 && !files.filter(isBuilt).every(isNamed));
  return {
    role: tierOfTags([...tags, ...(packages ?? []).map(({ folder }) => relativePath(directory, folder))]),
    measures: hasFlag(args, '-cover', '-coverprofile', '-covermode', '-coverpkg'),
    suite: withoutFlags(args, SAME_TESTS, VALUED),
    subsumes: withoutFlags(withoutFlags(args, SAME_TESTS, VALUED), STRICTER),
    selects: selecting(call.directory, files, (file) => isBuilt(file) && isNamed(file)),
    reaches: (workspaceModules(survey, directory) ?? []).filter(
      (member) => member !== module?.directory && packages?.some(({ folder }) => folder === member),
    ),
    ...(isPartial ? { leavesOut: "the module's other tests" } : {}),
  };
}
