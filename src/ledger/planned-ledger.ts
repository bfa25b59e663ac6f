import { ECOSYSTEMS } from '../catalog/catalog.js';
import { declaresSuite, declaresTests } from '../catalog/languages/declarations.js';
import type { Language } from '../catalog/languages/language.js';
import { languageOf } from '../catalog/languages/languages.js';
import { isSelected } from '../catalog/selection.js';
import { runnersOf } from '../catalog/step-tools.js';
import { commandText } from '../model/command.js';
import type { Detection } from '../model/harness.js';
import { lazy } from '../model/memo.js';
import { directoryOf, fileNameOf, isWithin } from '../model/paths.js';
import { runsTests, type Planned, type Step } from '../model/plan.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import type { FileTree } from '../model/repo.js';
import { filesRunBy, stepsWithResults, type ProjectTestFiles } from '../model/test-files.js';
import { importedBy } from './imports.js';
import { Ledger } from './ledger.js';

/** A step that runs tests, with the files that it reported. It has no result if it was left out. */
interface TestStep {
  readonly step: Step;
  readonly result: StepResult | undefined;
  readonly files: ReadonlySet<string>;
  readonly kinds: ReadonlySet<string>;
  readonly languages: ReadonlySet<Language | undefined>;
}

/** Whether the step starts, or may start, a runner for this file. `project` is the one that holds the file. */
export function canRun(step: Step, file: string, project: string): boolean {
  if (!isWithin(step.directory, file) && step.project !== project) return false;
  const runners = runnersOf(step);
  if (!step.profile.understood || runners.length === 0) return true;
  const ecosystems = ECOSYSTEMS.filter(({ id }) => languageOf(file)?.ecosystems.includes(id));
  return ecosystems.some(({ tools }) => tools.some((tool) => runners.includes(tool)));
}

/** Whether the step would have reported this file, had it run it. */
function wouldReport(
  { step, result, files, languages }: TestStep,
  file: string,
  group?: ProjectTestFiles,
): boolean {
  const language = languageOf(file);
  if (!result?.all_files_heard || !language?.declaration || !languages.has(language)) return false;
  if (result.reasons.length === 0) return true;
  // A failure explains what is missing from its own project, but not the projects that were never reached.
  return (
    group !== undefined && group.project !== step.project && !group.files.some((other) => files.has(other))
  );
}

/** Detection's guess is about the commands that it found, and says nothing of others. */
function isDetected({ step }: TestStep, { harnesses }: Detection): boolean {
  const isSame = ({ directory, command }: Pick<Step, 'directory' | 'command'>): boolean =>
    directory === step.directory && commandText(command) === commandText(step.command);
  return !step.declared || harnesses.some(isSame);
}

/** The folder and the ending, such as `.test.js`, which the files of one suite share. */
const kindOf = (file: string): string => `${directoryOf(file)}/${fileNameOf(file).replace(/^[^.]*/, '')}`;

function namesFile({ profile }: Step, file: string): boolean {
  return (
    profile.calls?.some(
      ({ directory, selects }) => selects?.length && isSelected(file, selects, directory),
    ) ?? false
  );
}

/** Whether a step that this job leaves out is known to run the file. `ran` are the steps of this job. */
function isKnownToRun(step: Step, file: string, ran: readonly TestStep[]): boolean {
  const { understood, calls = [], framework } = step.profile;
  // A command that cannot be read is trusted only with suites of which nothing ran here.
  if (!understood) return !ran.some(({ kinds }) => kinds.has(kindOf(file)));
  if (namesFile(step, file)) return true;
  // The runner's own settings kept the file from a step that asked for it, or that only filters by name.
  const wasRefused = ran.some(
    ({ step: other, result, kinds }) =>
      other.profile.framework === framework &&
      (namesFile(other, file) || (result?.dropped_tests && kinds.has(kindOf(file)))),
  );
  return !wasRefused && (calls.length === 0 || calls.some(({ selects }) => !selects?.length));
}

/** What the steps reported decides. Where they could report nothing, detection's guess does. */
export function plannedLedger(
  { plan, detection }: Omit<Planned, 'ci'>,
  run: Pick<RunRecord, 'steps' | 'left_out'>,
  tree: FileTree,
): Ledger {
  const results = stepsWithResults(run);
  const steps = [...plan.steps, ...plan.leftOut.map(({ step }) => step)]
    .filter((step) => runsTests(step) && step.servedBy === null)
    .map((step): TestStep => {
      const result = results.find(({ id }) => id === step.id);
      const files = result ? filesRunBy(result) : [];
      return {
        step,
        result,
        files: new Set(files),
        kinds: new Set(files.map(kindOf)),
        languages: new Set(files.map(languageOf)),
      };
    });
  const groups = new Map(detection.testFiles.flatMap((group) => group.files.map((file) => [file, group])));
  const unreached = new Set(detection.testFiles.flatMap((group) => group.unreached));
  const ran = steps.filter(({ result }) => result);
  const isImported = lazy(() => importedBy(new Set(results.flatMap(filesRunBy)), tree));
  const unitKinds = new Set(steps.flatMap(({ step, kinds }) => (step.tier === 'unit' ? [...kinds] : [])));

  function stepsFor(file: string): TestStep[] {
    const able = steps.filter(
      ({ step, result }) =>
        canRun(step, file, groups.get(file)?.project ?? step.project) &&
        !(step.tier === 'e2e' && unitKinds.has(kindOf(file))) &&
        (result !== undefined || isKnownToRun(step, file, ran)),
    );
    // A coverage step mostly repeats a test step, or only reports.
    const testing = able.filter(({ step }) => step.tier !== 'coverage');
    return testing.length > 0 ? testing : able;
  }

  const others = new Set(detection.possibleTestFiles());
  return new Ledger(run, [...groups.keys(), ...others], (file) => {
    if (languageOf(file)?.isOrphan?.(file, tree)) return 'not-run';
    const deciding = stepsFor(file);
    const silent = deciding.filter((each) => !wouldReport(each, file, groups.get(file)));
    const trustsGuess = unreached.has(file) && silent.every((each) => isDetected(each, detection));
    if (silent.length > 0 && !trustsGuess)
      return silent.some(({ result }) => !result || result.narrowed) ? 'out-of-scope' : 'unknown';
    if (trustsGuess && silent.length === deciding.length) return 'not-run';
    // Without a name that says so, only a runner that would have reported the file makes it a lost test.
    if (others.has(file) && deciding.length === 0) return 'unknown';
    const declares = others.has(file) ? declaresSuite : declaresTests;
    return declares(file, tree.read(file) ?? '') && !isImported()(file) ? 'not-run' : 'unknown';
  });
}
