import picomatch from 'picomatch';
import { ancestorsOf } from '../catalog/survey.js';
import { groupBy } from '../model/collections.js';
import { memoise } from '../model/memo.js';
import { directoryOf, isWithin, joinPath, relativePath } from '../model/paths.js';
import { shortList } from '../model/plain-text.js';
import type { Choice } from './choice/choice.js';
import { homeOf } from './choice/once.js';
import type { Context } from './context.js';
import { decoyKind } from './projects/decoys.js';
import type { Layout } from './projects/layout.js';
import type { Site } from './projects/sites.js';
import { type Action, runsTests } from './script/action.js';

const selectorOf = memoise((glob: string) => picomatch(glob, { dot: true }));

function selects({ reading, call }: Action, file: string): boolean {
  if (!reading.selects?.length) return true;
  return reading.selects.some((pattern) => {
    const path = joinPath(call.directory, pattern);
    return isWithin(path, file) || selectorOf(path)(file);
  });
}

/** A runner that searches a folder passes over the tests in other languages. */
function canRun({ understood, ecosystem }: Action, file: string): boolean {
  return !understood || !ecosystem || ecosystem.testFiles.test(file);
}

/** A sentence for each project with test files that no command runs. */
export function uncoveredTests(choices: readonly Choice[], context: Context, layout: Layout): string[] {
  const runs = choices.flatMap((choice) =>
    choice.actions.filter(runsTests).map((action) => ({ action, home: homeOf(action, choice, context) })),
  );
  const bySite = groupBy(runs, ({ home }) => home);
  const byReach = groupBy(
    runs.flatMap(({ action, home }) => {
      // An unknown program could run anything beneath it.
      const reach = action.understood ? (action.reading.reaches ?? []) : [home.directory];
      return reach.map((directory) => ({ action, directory }));
    }),
    ({ directory }) => directory,
  );
  const isShowcase = memoise(
    (directory: string) =>
      decoyKind(relativePath(context.base, directory), { testFolders: false }) === 'showcase',
  );

  const actionsReaching = memoise((directory: string) =>
    ancestorsOf(directory)
      .flatMap((folder) => byReach.get(folder) ?? [])
      .map(({ action }) => action),
  );

  function actionsFor(site: Site | null): Action[] {
    const root = site && layout.rootOf.get(site);
    const own = site ? (bySite.get(site) ?? []) : [];
    return [...own.map(({ action }) => action), ...(root?.project.absorbsMembers ? actionsFor(root) : [])];
  }

  return [...layout.testFiles].flatMap(([site, files]) => {
    if (site && layout.disregarded.has(site)) return [];
    const actions = actionsFor(site);
    const isRun = (file: string): boolean =>
      actions.some((action) => selects(action, file)) ||
      actionsReaching(directoryOf(file)).some((action) => canRun(action, file) && selects(action, file));
    const left = files.filter((file) => !isRun(file) && !isShowcase(directoryOf(file)));
    if (left.length === 0) return [];
    return [`No step runs the test ${left.length === 1 ? 'file' : 'files'} ${shortList(left)}.`];
  });
}
