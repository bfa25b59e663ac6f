import { ECOSYSTEMS } from '../catalog/catalog.js';
import { declaresTests, heardLanguageOf } from '../catalog/test-declarations.js';
import { commandText } from '../model/command.js';
import type { Detection } from '../model/harness.js';
import { lazy } from '../model/memo.js';
import { directoryOf, fileNameOf, isWithin, joinPath } from '../model/paths.js';
import { runsTests, type Planned, type Step } from '../model/plan.js';
import type { StepResult } from '../model/record/steps.js';
import type { FileTree } from '../model/repo.js';
import { filesRunBy, type ProjectTestFiles } from '../model/test-files.js';
import { runnersOf } from '../step/tools.js';

/** A step that runs tests, with what was heard of it. It has no result if it was left out. */
interface Witness {
  readonly step: Step;
  readonly result: StepResult | undefined;
  readonly files: ReadonlySet<string>;
  readonly languages: ReadonlySet<unknown>;
}

const RELATIVE_IMPORT = /\b(?:require(?:_relative)?|import|from)\b\s*\(?\s*['"]([^'"]+)['"]/g;
const PYTHON_IMPORT = /^\s*(?:from|import) .*/gm;

const stemOf = (path: string): string => path.replace(/\.(?:[cm]?[jt]sx?|rb|py)$/, '');

/** Runners credit the tests of an imported file to the file that imports it. */
function importedBy(files: Iterable<string>, tree: FileTree): (file: string) => boolean {
  const paths = new Set<string>();
  const modules = new Set<string>();
  for (const file of files) {
    const source = tree.read(file) ?? '';
    for (const [, path = ''] of source.matchAll(RELATIVE_IMPORT))
      paths.add(stemOf(joinPath(directoryOf(file), path)));
    const imports = file.endsWith('.py') ? source.match(PYTHON_IMPORT) : null;
    for (const name of imports?.join(' ').match(/\w+/g) ?? []) modules.add(`${name}.py`);
  }
  return (file) => paths.has(stemOf(file)) || modules.has(fileNameOf(file));
}

export function couldRun({ step }: Pick<Witness, 'step'>, file: string, project: string): boolean {
  if (!isWithin(step.directory, file) && step.project !== project) return false;
  const runners = runnersOf(step);
  if (!step.profile.understood || runners.length === 0) return true;
  return ECOSYSTEMS.some(
    ({ tools, testFiles }) => testFiles.test(file) && tools.some((tool) => runners.includes(tool)),
  );
}

/** Whether the step would have been heard to run this file. */
function wouldTell(
  { step, result, files, languages }: Witness,
  file: string,
  group: ProjectTestFiles,
): boolean {
  if (!result?.all_files_heard || !languages.has(heardLanguageOf(file) ?? file)) return false;
  if (result.reasons.length === 0) return true;
  // A failure explains what is missing from its own project, but not the projects that were never reached.
  return group.project !== step.project && !group.files.some((other) => files.has(other));
}

/** Detection's guess is about the commands that it found, and says nothing of others. */
function isDetected({ step }: Witness, { harnesses }: Detection): boolean {
  const isSame = ({ directory, command }: Pick<Step, 'directory' | 'command'>): boolean =>
    directory === step.directory && commandText(command) === commandText(step.command);
  return !step.declared || harnesses.some(isSame);
}

/** The folder and the ending, such as `.test.js`, which the files of one suite share. */
const kindOf = (file: string): string => `${directoryOf(file)}/${fileNameOf(file).replace(/^[^.]*/, '')}`;

/** The test files on disk that no step ran. What was heard decides; where nothing could be, detection's guess does. */
export function findUnrunFiles(
  { plan, detection }: Omit<Planned, 'ci'>,
  results: readonly StepResult[],
  tree: FileTree,
): string[] {
  const steps = [...plan.steps, ...plan.leftOut.map(({ step }) => step)];
  const witnesses = steps
    .filter((step) => runsTests(step) && step.servedBy === null)
    .map((step): Witness => {
      const result = results.find(({ id }) => id === step.id);
      const files = result ? filesRunBy(result) : [];
      return { step, result, files: new Set(files), languages: new Set(files.map(heardLanguageOf)) };
    });
  const heard = new Set(witnesses.flatMap(({ files }) => [...files]));
  const isImported = lazy(() => importedBy(heard, tree));
  const unitKinds = new Set(
    witnesses.flatMap(({ step, files }) => (step.tier === 'unit' ? [...files].map(kindOf) : [])),
  );

  function isUnrun(file: string, group: ProjectTestFiles, isUnreached: boolean): boolean {
    const able = witnesses.filter(
      (witness) =>
        couldRun(witness, file, group.project) &&
        !(witness.step.tier === 'e2e' && unitKinds.has(kindOf(file))),
    );
    // A coverage step mostly repeats a test step, or only reports.
    const testing = able.filter(({ step }) => step.tier !== 'coverage');
    const deciding = testing.length > 0 ? testing : able;
    const deaf = deciding.filter((witness) => !wouldTell(witness, file, group));
    if (deaf.length > 0 && !(isUnreached && deaf.every((witness) => isDetected(witness, detection))))
      return false;
    if (isUnreached && deaf.length === deciding.length) return true;
    return declaresTests(file, tree.read(file) ?? '') && !isImported()(file);
  }

  return detection.testFiles
    .flatMap((group) => {
      const unreached = new Set(group.unreached);
      return group.files.filter((file) => !heard.has(file) && isUnrun(file, group, unreached.has(file)));
    })
    .sort();
}
