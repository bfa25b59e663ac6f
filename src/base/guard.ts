import picomatch from 'picomatch';
import { detectorIn, planIn } from '../checkout/planning.js';
import { findConfig, parseConfig } from '../config/config.js';
import { judgeGuard } from '../gate/guard.js';
import { allOf, PASS, risk } from '../gate/judgement.js';
import { filteredTests } from '../guard/filters.js';
import { focusInFilesRun, markerFindings } from '../guard/markers.js';
import { stoppedFiles } from '../guard/stopped-files.js';
import { findWeakenings, type Side } from '../guard/weakenings.js';
import { droppedTestsOf } from '../ledger/dropped-tests.js';
import type { Ledger } from '../ledger/ledger.js';
import { DEFAULT_CONFIG } from '../model/defaults.js';
import type { PastBaseline } from '../model/history.js';
import { isWithin } from '../model/paths.js';
import { Problem } from '../model/problem.js';
import type { FileTree } from '../model/repo.js';
import type { Config, Settings } from '../model/settings.js';
import { stepsWithResults } from '../model/test-files.js';
import { parseDiff } from '../parse/diff.js';
import { ignoreGlobs } from '../plan/projects.js';
import type { Part, Results } from '../record/part.js';
import { scanCommit } from '../scan/commit.js';
import type { RunContext } from '../step/context.js';
import { gitBytes } from '../system/git-sync.js';
import { EQUIPPED_MACHINE } from '../system/machine.js';
import { DIFF, type FoundChange } from './change.js';

const WORKFLOW = /^\.github\/(?:workflows|actions)\/.*\.ya?ml$/;
const TIERGATE_STEP = /^[^#\n]*\b(?:uses|run):[^#\n]*tiergate|^\s*(?:[\w-]+ +)*tiergate(?:[@ ]|$)/im;

/** Null if it throws a `Problem`: a broken base must not block the change that repairs it. */
async function unlessBroken<Value>(work: () => Value | Promise<Value>): Promise<Value | null> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

function configIn(tree: FileTree, { inputs, workspace, config }: Settings): Promise<Config | null> {
  return unlessBroken(async () => {
    const named = inputs.config !== null && config.file !== null && tree.read(config.file);
    return (named && (await parseConfig(config.file ?? '', named))) || findConfig(tree, workspace.base);
  });
}

/** Planned whole, whatever this job selects, and without regard to what this machine has. */
function sideOf(tree: FileTree, config: Config, { workspace, inputs }: Settings): Side {
  const settings = {
    workspace,
    config,
    inputs: { ...inputs, skip: [], projects: null, checks: null, reports: [] },
  };
  const detector = detectorIn(tree, settings, EQUIPPED_MACHINE);
  const { plan, detection } = planIn(tree, settings, detector);
  const unselected = plan.leftOut.filter(
    ({ by, step }) => by === 'selection' && (step.declared || step.tier !== 'mutation'),
  );
  return {
    settings,
    inspect: detector.inspect,
    testFiles: detection.testFiles,
    plan: { ...plan, steps: [...plan.steps, ...unselected.map(({ step }) => step)] },
  };
}

function hasTiergateStep(tree: FileTree): boolean {
  return tree.files.some((file) => WORKFLOW.test(file) && TIERGATE_STEP.test(tree.read(file) ?? ''));
}

/** In a job, an edit that is not committed was made by an earlier step, and is not the pull request's doing. */
async function guardedState(
  change: FoundChange,
  { host, settings, root }: RunContext,
): Promise<{ change: FoundChange; settings: Settings }> {
  const isEdited =
    host.change !== null && Boolean(gitBytes(root, ['status', '--porcelain', '--ignore-submodules'])?.length);
  const diff = isEdited ? gitBytes(root, [...DIFF, change.mergeBase, 'HEAD', '--']) : null;
  if (!diff) return { change, settings };
  const head = scanCommit(root, 'HEAD');
  const config = { ...((await configIn(head, settings)) ?? settings.config), ...settings.inputs.overrides };
  return {
    change: { ...change, head, files: parseDiff(diff.toString()) },
    settings: { ...settings, config },
  };
}

export type Guard = (results: Results, ledger: Ledger, baseline: PastBaseline | null) => Promise<Part>;

/** Compares the checkout with its base before a step can touch it. Call the result after the steps, to judge. */
export async function startGuard(found: FoundChange, context: RunContext): Promise<Guard> {
  const { host } = context;
  const { change, settings } = await guardedState(found, context);
  const tree = change.head;
  const { root, base: directory } = settings.workspace;
  const tip = change.tip === change.mergeBase ? change.base : scanCommit(root, change.tip);
  const governing = await configIn(tip, settings);
  if (governing?.guard === 'off') return () => Promise.resolve({});

  const baseConfig = tip === change.base ? governing : await configIn(change.base, settings);
  const base = baseConfig && (await unlessBroken(() => sideOf(change.base, baseConfig, settings)));
  const head = await unlessBroken(() => sideOf(tree, settings.config, settings));
  const compared = base
    ? PASS
    : risk(
        'guard',
        "guard: The base's config is broken, so Tiergate could not compare its tiers with those of this change.",
      );
  const isIgnored = picomatch(ignoreGlobs({ ...settings, config: baseConfig ?? DEFAULT_CONFIG }), {
    dot: true,
  });
  const isInScope = (path: string): boolean => isWithin(directory, path) && !isIgnored(path);
  const comparison = base && head && { base, head, change, isInScope };
  const weakenings = comparison ? findWeakenings(comparison) : () => [];
  const stopped = comparison ? stoppedFiles(comparison) : () => [];
  const markers = markerFindings(change, isInScope);
  const terms = {
    setting: governing?.guard ?? null,
    // A reusable workflow hides the step on both sides, and that is no adoption.
    adopts:
      governing?.file === null &&
      !hasTiergateStep(tip) &&
      (settings.config.file !== null || hasTiergateStep(tree)),
    inMergeQueue: host.change?.event === 'merge-queue',
  };
  return async (results, ledger, baseline) => {
    const ran = {
      reported: ledger.reportedFiles(),
      unrun: ledger.unrunFiles(),
      isUnrun: (file: string) => ledger.stateOf(file) === 'not-run',
    };
    const all = [
      ...weakenings(stepsWithResults(results)),
      ...stopped(ran, baseline?.steps ?? null),
      ...(comparison ? filteredTests(comparison, droppedTestsOf(results, settings)) : []),
      ...markers,
      ...focusInFilesRun(change, new Set(ran.reported), isInScope),
    ];
    const needsLabels = all.some(({ level }) => level === 'error') && !host.cancel.aborted;
    const labels = needsLabels ? await host.change?.labels() : undefined;
    const { findings, judgement } = judgeGuard(all, {
      ...terms,
      labels: labels?.names ?? [],
      labelsForbidden: labels?.forbidden,
    });
    return { ...allOf([compared, judgement]), findings };
  };
}
