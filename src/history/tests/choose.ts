import { isFixture, isNamedAsTest } from '../../catalog/languages/test-files.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { memoise } from '../../model/memo.js';
import { directoryOf, fileNameOf, isWithin } from '../../model/paths.js';
import type { Input, SuiteRecord, TestRecord } from '../../model/test-selection.js';
import {
  COMPONENT,
  importName,
  isFoundByName,
  isInstalled,
  isReadOnlyByName,
  isSettings,
  JAVASCRIPT,
  PYTHON,
} from './file-kinds.js';
import { isLinkId } from './snapshot.js';

/** The checkout as it is now. */
export interface Present extends Pick<TestRecord, 'tree' | 'manifests'> {
  /** Something besides the runner may run the project's code, as a set-up or an unknown script may. */
  readonly runsOtherCode: boolean;
  /** Test files that run whatever their record says. */
  readonly required: ReadonlySet<string>;
  /** The workflows that may have set up this job, and so can change what the tests find. */
  readonly workflows: readonly string[];
  hashOf(input: Input): string;
  /** Of the whole file, unless a part is given. */
  textOf(path: string, part?: string | null): string;
}

export interface Choice {
  /** Why no file can be skipped, if so. */
  readonly everything: string | null;
  /** Why each recorded file that runs does. */
  readonly reasons: ReadonlyMap<string, string>;
  /** The files that need not run, by suite. */
  readonly unaffected: ReadonlyMap<string, readonly string[]>;
  readonly changed: readonly string[];
}

interface Change {
  readonly path: string;
  readonly isEdit: boolean;
  readonly isSource: boolean;
  /** A test file or the runner has loaded or read it. */
  readonly isUsed: boolean;
  readonly isSought: boolean;
  readonly isInListedFolder: boolean;
}

function recordedPaths({ suites }: TestRecord): Record<'used' | 'sought' | 'listed', ReadonlySet<string>> {
  const [used, sought, listed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const byKind: Partial<Record<Input['kind'], Set<string>>> = {
    module: used,
    read: used,
    probe: sought,
    listing: listed,
  };
  for (const { shared, files } of Object.values(suites))
    for (const { inputs } of [shared, ...Object.values(files)])
      for (const { kind, path } of inputs) byKind[kind]?.add(path);
  return { used, sought, listed };
}

function changesOf(record: TestRecord, now: Present): Change[] {
  const { used, sought, listed } = recordedPaths(record);
  const languages = Object.keys(record.suites).map((suite) =>
    suite.startsWith('pytest') ? PYTHON : JAVASCRIPT,
  );
  return Object.keys({ ...record.tree, ...now.tree })
    .filter((path) => record.tree[path] !== now.tree[path])
    .map((path) => {
      const isEdit = path in record.tree && path in now.tree;
      // A plugin may register a new component under its name, with no import.
      const isComponent = isEdit && languages.includes(JAVASCRIPT) && COMPONENT.test(path);
      return {
        path,
        isEdit,
        isSource: isComponent || languages.some((language) => language.test(path)),
        isUsed: used.has(path),
        isSought: sought.has(path),
        isInListedFolder: listed.has(directoryOf(path)),
      };
    });
}

/** A change that no record can account for. */
function whyEverything(record: TestRecord, now: Present, changes: readonly Change[]): string | undefined {
  if (record.missed) return `${record.missed} failed in a full run, although it would have been skipped.`;
  const isSafe = ({ path, isEdit, isSource, isUsed, isSought, isInListedFolder }: Change): boolean => {
    // A module is recorded under the path of a link's target.
    if ([record.tree[path], now.tree[path]].some(isLinkId)) return false;
    if (path in record.manifests || path in now.manifests)
      return record.manifests[path] === now.manifests[path];
    if (isSettings(path) || isInstalled(path) || (isFoundByName(path) && (!isEdit || isSought))) return false;
    if (now.workflows.includes(path)) return false;
    if (isUsed || isReadOnlyByName(path)) return true;
    // A native bundler or parser reads its fixtures unseen.
    if (isSource && isFixture(path) && path in record.tree) return false;
    if (isSource) return !now.runsOtherCode || isNamedAsTest(path);
    return !isEdit && (isSought || isInListedFolder);
  };
  const unsafe = changes.find((change) => !isSafe(change));
  return unsafe && `${unsafe.path} has changed, and Tiergate cannot tell which tests depend on it.`;
}

/** Gives the path of the first of these names that a text holds. */
function nameFinder(
  paths: ReadonlyMap<string, string>,
  [before, after] = ['', ''],
): (text: () => string) => string | undefined {
  const pattern = new RegExp(`${before}(${Array.from(paths.keys(), literalPattern).join('|')})${after}`);
  return (text) => (paths.size > 0 ? paths.get(pattern.exec(text())?.[1] ?? '') : undefined);
}

/** Native code reads files unseen, and runners cache how they resolve imports. So a name in the source counts too. */
function reasonFinder(
  record: TestRecord,
  now: Present,
  changes: readonly Change[],
): (input: Input) => string | null {
  const arrivals = changes.filter(({ isEdit, isSource }) => isSource && !isEdit);
  const rivals = new Map(arrivals.map(({ path }) => [importName(path), path]));
  const data = changes.filter(({ path, isSource, isUsed }) =>
    isSource ? !isUsed && path in record.tree : !(path in record.manifests),
  );
  const findRival = nameFinder(rivals, ['["\'`/]', '(?:\\.\\w+)?["\'`]']);
  const dataNames = new Map(data.map(({ path }) => [fileNameOf(path), path]));
  // https://docs.npmjs.com/cli/v11/using-npm/scripts#packagejson-vars
  const manifest = changes.find(({ path }) => fileNameOf(path) === 'package.json');
  if (manifest) dataNames.set('npm_package_version', manifest.path);
  const findData = nameFinder(dataNames);
  const rivalOf = memoise(
    (module: string) => rivals.get(importName(module)) ?? findRival(() => now.textOf(module)),
  );
  const dataIn = memoise((module: string) => findData(() => now.textOf(module)));
  // A function that never ran has passed no name to anything.
  const namedIn = ({ path, part }: Input): string | undefined =>
    rivalOf(path) ?? (dataIn(path) && findData(() => now.textOf(path, part)));
  // A new `__init__.py` changes how the modules beside and beneath it are imported.
  const packages = arrivals.flatMap(({ path }) => (fileNameOf(path) === '__init__.py' ? path : []));
  const packageOf = (module: string): string | undefined =>
    packages.find((path) => isWithin(directoryOf(path), module));
  return memoise((input: Input) => {
    const { kind, path, part, hash } = input;
    if (now.hashOf(input) !== hash) {
      if (kind === 'all-names' || kind === 'listing') return `The files in ${path} have changed.`;
      return `${part ? 'A function that it runs in ' : ''}${path} has changed.`;
    }
    const named =
      kind === 'name' ? rivals.get(path) : kind === 'module' && (namedIn(input) ?? packageOf(path));
    return named ? `It may load or read ${named}, which has changed.` : null;
  });
}

/** Adds the files that those which run cannot do without. */
function addCompanions(
  { files }: SuiteRecord,
  changes: readonly Change[],
  reasons: Map<string, string>,
): void {
  const records = Object.entries(files);
  const edited = new Set(changes.flatMap(({ path, isEdit }) => (isEdit ? path : [])));
  const editsIn = (inputs: readonly Input[]): string[] =>
    inputs.flatMap(({ kind, path }) => (kind === 'module' && edited.has(path) ? path : []));
  for (const [file, { inputs }] of records)
    if (reasons.has(file)) editsIn(inputs).forEach((path) => edited.delete(path));
  // Only the project's own transformer can tell that an edited module still loads.
  for (const [file, { inputs }] of records.toSorted(([, a], [, b]) => a.inputs.length - b.inputs.length))
    for (const path of editsIn(inputs))
      if (edited.delete(path) && !reasons.has(file)) reasons.set(file, `It shows that ${path} still loads.`);
  // No record tells what a new or edited test file reads, so all state that is left before it counts.
  const unknownUntil = changes
    .filter(({ path }) => isNamedAsTest(path))
    .reduce((last, { path }) => Math.max(last, files[path]?.turns?.[1] ?? Infinity), -Infinity);
  const needed = new Set(records.flatMap(([file, { needs = [] }]) => (reasons.has(file) ? needs : [])));
  for (const [file, { leavesState, turns: [first] = [-1] }] of records)
    if (!reasons.has(file) && (needed.has(file) || (leavesState && first < unknownUntil)))
      reasons.set(file, 'It leaves state behind that a file which runs may need.');
}

/** Which test files of a record must run. Whatever is not certain does. */
export function choose(record: TestRecord, now: Present): Choice {
  const changes = changesOf(record, now);
  const everything = whyEverything(record, now, changes) ?? null;
  const reasonOf = reasonFinder(record, now, changes);
  const whyRuns = ({ inputs, uncertain }: SuiteRecord['shared']): string | null => {
    const input = inputs.find(reasonOf);
    if (input) return reasonOf(input);
    return uncertain && changes.length > 0 ? `It ${uncertain}, so any change may affect it.` : null;
  };
  const reasons = new Map(record.failed.map((file) => [file, 'It failed when it last ran.']));
  for (const suite of Object.values(record.suites)) {
    const forAll = everything ?? whyRuns(suite.shared);
    for (const [file, own] of Object.entries(suite.files)) {
      const reason = forAll ?? (now.required.has(file) ? 'The change adds or edits it.' : whyRuns(own));
      if (reason) reasons.set(file, reason);
    }
    addCompanions(suite, changes, reasons);
  }
  const unaffected = Object.entries(record.suites).map(
    ([name, { files }]) => [name, Object.keys(files).filter((file) => !reasons.has(file))] as const,
  );
  return { everything, reasons, unaffected: new Map(unaffected), changed: changes.map(({ path }) => path) };
}
