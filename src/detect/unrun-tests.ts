import { isHelper, isNamedAsTest, mayDeclareTests } from '../catalog/languages/test-files.js';
import { isSelected } from '../catalog/selection.js';
import { ancestorsOf } from '../catalog/survey.js';
import { groupBy } from '../model/collections.js';
import { memoise } from '../model/memo.js';
import { directoryOf, relativePath } from '../model/paths.js';
import type { ProjectTestFiles } from '../model/test-files.js';
import type { Choice } from './choice/choice.js';
import { homeOf } from './choice/once.js';
import type { Context } from './context.js';
import { decoyKind } from './projects/decoys.js';
import type { Layout } from './projects/layout.js';
import type { Site } from './projects/sites.js';
import { runsTests, type Invocation } from './script/invocation.js';

function selects({ reading, call }: Invocation, file: string): boolean {
  return isSelected(file, reading.selects, call.directory);
}

/** A runner that searches a folder passes over the tests in other languages. */
function canRun({ understood, ecosystem }: Invocation, file: string): boolean {
  return !understood || !ecosystem || isNamedAsTest(file, ecosystem.id);
}

/** Each project's test files, with a guess at those that no command runs. */
export function surveyTestFiles(
  choices: readonly Choice[],
  context: Context,
  layout: Layout,
): ProjectTestFiles[] {
  const runs = choices.flatMap((choice) =>
    choice.invocations
      .filter(runsTests)
      .map((invocation) => ({ invocation, home: homeOf(invocation, choice, context) })),
  );
  const bySite = groupBy(runs, ({ home }) => home);
  const byReach = groupBy(
    runs.flatMap(({ invocation, home }) => {
      // An unknown program could run anything beneath it.
      const reach = invocation.understood ? (invocation.reading.reaches ?? []) : [home.directory];
      return reach.map((directory) => ({ invocation, directory }));
    }),
    ({ directory }) => directory,
  );
  const isShowcase = memoise(
    (directory: string) =>
      decoyKind(relativePath(context.base, directory), { testFolders: false }) === 'showcase',
  );

  const invocationsReaching = memoise((directory: string) =>
    ancestorsOf(directory)
      .flatMap((folder) => byReach.get(folder) ?? [])
      .map(({ invocation }) => invocation),
  );

  function invocationsFor(site: Site | null): Invocation[] {
    const root = site && layout.rootOf.get(site);
    const own = site ? (bySite.get(site) ?? []) : [];
    return [
      ...own.map(({ invocation }) => invocation),
      ...(root?.project.absorbsMembers ? invocationsFor(root) : []),
    ];
  }

  return [...layout.testFiles].flatMap(([site, files]) => {
    if (site && layout.disregarded.has(site)) return [];
    const invocations = invocationsFor(site);
    const isRun = (file: string): boolean =>
      invocations.some((invocation) => selects(invocation, file)) ||
      invocationsReaching(directoryOf(file)).some(
        (invocation) => canRun(invocation, file) && selects(invocation, file),
      );
    // Outside a Ruby project, feature files are the input of other tests, such as those of pytest-bdd.
    const own = files.filter(
      (file) => !isShowcase(directoryOf(file)) && (site !== null || !file.endsWith('.feature')),
    );
    return {
      project: site?.directory ?? context.base,
      files: own,
      unreached: own.filter((file) => !isRun(file) && !isHelper(file, context.survey.repo)),
    };
  });
}

/** Without fixtures, examples and what is ignored. */
export function possibleTestFiles({ survey, base, isIgnored }: Context): string[] {
  const isOwn = memoise(
    (directory: string) => decoyKind(relativePath(base, directory), { testFolders: false }) === null,
  );
  return survey
    .filesUnder(base)
    .filter((file) => mayDeclareTests(file) && isOwn(directoryOf(file)) && !isIgnored(file));
}
