import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { detectorIn, planIn } from '../checkout/planning.js';
import { loadSettings } from '../checkout/settings.js';
import type { DetectorOptions } from '../detect/context.js';
import { createDetector, type Detector } from '../detect/detector.js';
import { jobSetup, type JobSetup } from '../detect/setup-steps.js';
import { uniqueBy } from '../model/collections.js';
import { commandText } from '../model/command.js';
import type { Preparation } from '../model/harness.js';
import type { Host } from '../model/host.js';
import { joinPath } from '../model/paths.js';
import { runsTests, type Plan, type Step } from '../model/plan.js';
import { messageOf, Problem } from '../model/problem.js';
import type { FileTree, Machine, Repo } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import { ignoreGlobs } from '../plan/projects.js';
import { starterConfig, starterText, starterWorkflow } from '../render/starter-config.js';
import { repoOf } from '../scan/repo.js';
import { gitBytes } from '../system/git-sync.js';
import { EQUIPPED_MACHINE } from '../system/machine.js';

interface StarterFile {
  readonly path: string;
  /** False if there was one already. */
  readonly written: boolean;
}

interface Started {
  /** The workflow comes first. */
  readonly files: readonly StarterFile[];
  /** Other GitHub workflows gate a pull request. */
  readonly hasCiToKeep: boolean;
}

const WORKFLOW = '.github/workflows/tiergate.yml';
const MUTATION_NOTE = 'mutation was found too, but is slow. Add it to "tiers" in a job that has the time.';
/** The job to come, after its installs. It has no secrets. */
const FUTURE_JOB: Machine = { ...EQUIPPED_MACHINE, platform: 'linux', variable: () => undefined };
/** The same job before its first step. */
const BARE_JOB: Machine = { ...FUTURE_JOB, which: () => null, exists: () => false };

function writeUnlessThere(root: string, path: string, text: string): StarterFile {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
    return { path, written: true };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return { path, written: false };
    throw new Problem({
      cause: `${path} could not be written: ${messageOf(error)}.`,
      remedy: 'Make its folder writable.',
      category: 'RUNTIME_ERROR',
    });
  }
}

function detectorOptions(repo: Repo, machine: Machine, settings: Settings): DetectorOptions {
  return { repo, machine, base: settings.workspace.base, ignore: ignoreGlobs(settings) };
}

function planOrRefuse(tree: FileTree, settings: Settings): Plan {
  const detector = detectorIn(tree, settings, FUTURE_JOB);
  const { detection, plan } = planIn(tree, settings, detector);
  const { failure } = detection;
  if (failure?.whatFailed === 'parse_error')
    throw new Problem({ cause: failure.detail, remedy: 'Correct the file.', category: 'BLOCKED' });
  if (plan.steps.some(runsTests)) {
    // A unit step that also serves coverage has that tier's command. Without coverage it has its own.
    const apart = planIn(tree, { ...settings, inputs: { ...settings.inputs, skip: ['coverage'] } }, detector);
    return {
      ...plan,
      steps: plan.steps.map((step) => apart.plan.steps.find(({ id }) => id === step.id) ?? step),
    };
  }
  const cause =
    failure?.detail ?? plan.leftOut.find(({ step }) => runsTests(step))?.reason ?? 'No step runs tests.';
  throw new Problem({ cause, remedy: 'Add a test script, then try again.', category: 'BLOCKED' });
}

/** The steps that the workflow can run, and a note on each thing that it leaves to the user. */
function selectSteps(plan: Plan, setup: JobSetup, canConfigure: boolean): { steps: Step[]; notes: string[] } {
  const lacking = plan.steps.flatMap((step) => {
    const program = setup.lackOf(step);
    return program === null ? [] : [{ step, program, isKept: step.declared || step.tier === 'unit' }];
  });
  const waiting = [
    ...plan.leftOut.filter(({ by }) => by === 'undeclared').map(({ step }) => step),
    ...lacking.filter(({ isKept }) => !isKept).map(({ step }) => step),
  ];
  // Naming a tier declares all its steps, unless a config says otherwise.
  const waits = (step: Step): boolean =>
    waiting.includes(step) ||
    (!canConfigure &&
      !step.declared &&
      step.tier !== 'unit' &&
      waiting.some(({ tier }) => tier === step.tier));
  const subject = ({ id, command }: Step): string => `${id} (\`${commandText(command)}\`)`;
  const notes = [
    ...lacking.map(({ step, program, isKept }) =>
      isKept
        ? `${subject(step)} needs ${program}. Add a step that installs it.`
        : `${subject(step)} is left out: it needs ${program}, which this job does not install.`,
    ),
    ...plan.leftOut
      .filter(({ by }) => by === 'undeclared')
      .map(({ step, reason }) => (step.tier === 'mutation' ? MUTATION_NOTE : reason)),
    ...setup.servedJobs.map(
      ({ name, file, services }) =>
        `The job ${name} of ${file} starts ${services.join(', ')}. Copy its services and variables if the tests need them.`,
    ),
  ];
  return { steps: plan.steps.filter((step) => !waits(step)), notes: uniqueBy(notes) };
}

/** Detects again as if the old CI were gone. What would then be lost goes into the config. */
function configFor(steps: readonly Step[], repo: Repo, settings: Settings, pin: boolean): object | null {
  const withoutCi: Repo = { ...repo, ciJobs: () => [] };
  const detector = (source: Repo, machine: Machine): Detector =>
    createDetector(detectorOptions(source, machine, settings));
  const [today, later] = [detector(repo, FUTURE_JOB), detector(withoutCi, FUTURE_JOB)];
  const fresh: Machine = {
    ...FUTURE_JOB,
    exists: () => false,
    which: (name) => (name === 'python' ? name : null),
  };
  const [freshToday, freshLater] = [detector(repo, fresh), detector(withoutCi, fresh)];
  const installsOf = ({ inspect }: Detector, step: Step): readonly Preparation[] =>
    inspect(step.command, step.directory, step.tier).install;
  const keyOf = ({ directory, command }: Preparation): string => `${directory} ${commandText(command)}`;
  return starterConfig({
    base: settings.workspace.base,
    steps,
    detections: [today.detect().harnesses, later.detect().harnesses],
    later: ({ command, directory, tier }) => later.inspect(command, directory, tier),
    ownInstalls(step) {
      const known = installsOf(freshLater, step).map(keyOf);
      return installsOf(freshToday, step).filter((install) => !known.includes(keyOf(install)));
    },
    pin,
  });
}

function defaultBranch(root: string): string | undefined {
  const head = gitBytes(root, ['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  return head?.toString().trim().replace('refs/remotes/origin/', '');
}

/** `tiergate init`: a workflow that works alone, and a config where it needs one. It overwrites nothing. */
export async function performInit(host: Pick<Host, 'directory'>, pin: boolean): Promise<Started> {
  const { settings, tree } = await loadSettings({}, host);
  const { root, base } = settings.workspace;
  // A new tiergate.yml would take the place of a config that is kept elsewhere.
  const { file } = settings.config;
  const repo = repoOf(tree);
  const setup = jobSetup(detectorOptions(repo, BARE_JOB, settings));
  const { steps, notes } = selectSteps(planOrRefuse(tree, settings), setup, file === null);
  const workflow = starterWorkflow({
    branch: defaultBranch(root),
    base,
    setup: setup.stepsFor(steps),
    tiers: uniqueBy(steps.map(({ tier }) => tier)),
    hasNoTarget: steps.some(({ tier, coverageTarget }) => tier === 'coverage' && coverageTarget === null),
    hasSeveralProjects: uniqueBy(steps.map(({ project }) => project)).length > 1,
  });
  const files = [writeUnlessThere(root, WORKFLOW, starterText(workflow, notes))];
  if (file !== null && pin) files.push({ path: file, written: false });
  const config = file === null && (pin || files[0]?.written) && configFor(steps, repo, settings, pin);
  if (config) files.push(writeUnlessThere(root, joinPath(base, 'tiergate.yml'), starterText(config, [])));
  const hasCiToKeep = repo
    .ciJobs()
    .some((job) => job.gates && job.file.startsWith('.github/workflows/') && job.file !== WORKFLOW);
  return { files, hasCiToKeep };
}
