import { markChangedLines } from '../base/changed-lines.js';
import type { Guard } from '../base/guard.js';
import { placeFindings } from '../base/places.js';
import { asItRan, judgeCi, startedSteps } from '../gate/ci.js';
import { allOf } from '../gate/judgement.js';
import { judgeSplit } from '../gate/legs-complete.js';
import { judgeMerged, leftOutOfAll, unknownTiers } from '../gate/merge.js';
import { judgeProjects, judgeShards } from '../gate/pooled.js';
import { judgeProof } from '../gate/proof.js';
import { judgeReports } from '../gate/reports.js';
import { everyTier, judgeWholeRun, tierResults, tiersAsked } from '../gate/run.js';
import { Ledger } from '../ledger/ledger.js';
import { hintsFor } from '../measure/hints.js';
import { hasRun, usesTiergate } from '../model/ci.js';
import type { PastBaseline } from '../model/history.js';
import { isWithin } from '../model/paths.js';
import { MODES, type Mode } from '../model/settings.js';
import { stepsWithResults, unaffectedSteps } from '../model/test-files.js';
import { fold, poolCoverage } from '../record/fold.js';
import type { Amendment, Part, Results } from '../record/part.js';
import type { ModeContext, ModeFacts } from './context.js';

export interface FinishedRun extends ModeContext, ModeFacts {
  readonly guard?: Guard;
  /** Null if the `baseline` input names a file that could not be read. */
  readonly givenBaseline?: PastBaseline | null;
}

interface Evidence extends FinishedRun {
  readonly ledger: Ledger;
  readonly baseline: PastBaseline | null;
}

interface Rule {
  readonly modes: readonly Mode[];
  /** `leg`: only in a job that runs a share of a plan. `whole`: only where every share is in. */
  readonly only?: 'leg' | 'whole';
  readonly apply: (results: Results, run: Evidence) => Amendment | undefined | Promise<Amendment | undefined>;
}

/** The rules that turn the folded parts into a verdict, in order. Each sees what the earlier ones added. */
const RULES: readonly Rule[] = [
  // What only this mode knows.
  { modes: ['run'], apply: (results, { history }) => history.selection?.fingerprintSteps(results) },
  { modes: ['report'], apply: judgeGivenReports },
  {
    modes: ['audit'],
    apply: async (results, run) => (await import('./audit.js')).auditResults(results, run),
  },
  { modes: ['merge'], apply: joinJobs },

  // Figures that several steps share.
  { modes: ['run', 'observe'], apply: judgeProjects },
  { modes: ['merge'], only: 'whole', apply: judgeShards },
  { modes: ['merge'], only: 'whole', apply: ({ steps, tests }) => judgeSplit(steps, tests ?? []) },

  // What exists and did not run.
  { modes: ['run', 'plan', 'merge', 'observe'], apply: listUnrunFiles },
  {
    modes: ['observe'],
    apply: async (results, run) => (await import('./observe.js')).judgeUnobservedTests(results, run),
  },
  {
    modes: ['run', 'merge'],
    only: 'whole',
    apply: async (results, { settings }) =>
      (await import('../ledger/rules.js')).judgeUnrun(results, settings),
  },
  { modes: ['run', 'plan'], only: 'whole', apply: judgeTiers },
  {
    modes: ['merge'],
    only: 'whole',
    apply: (results, { jobs = [], settings }) =>
      judgeMerged(results, { legs: jobs, inputs: settings.inputs }),
  },
  {
    modes: ['run'],
    apply: async (results, run) =>
      run.lastFailures &&
      (await import('../history/last-failures.js')).saveFailures(run.lastFailures, results, run),
  },
  { modes: ['run', 'merge'], apply: addCiHints },
  { modes: ['run', 'merge'], only: 'whole', apply: compareWithCi },

  // The change.
  { modes: ['run', 'merge'], only: 'whole', apply: ({ proof }, { host }) => judgeProof(proof, host.change) },
  { modes: ['run', 'plan', 'observe'], apply: guardGate },
  { modes: ['run', 'report', 'merge', 'observe'], apply: markChangedLines },
  {
    modes: ['run'],
    only: 'leg',
    apply: async (results, run) =>
      (await import('../base/changed-coverage.js')).keepChangedCode(results, run),
  },
  { modes: ['run', 'report', 'merge', 'observe'], only: 'whole', apply: measureChange },
  // The jobs of a merge have placed their own findings.
  { modes: ['run', 'report', 'plan', 'audit', 'observe'], apply: placeFindings },

  // Earlier runs. They inform, and change no verdict.
  { modes: ['run', 'merge', 'observe'], only: 'whole', apply: noteMissingBaseline },
  {
    modes: MODES,
    apply: async (results, { baseline }) =>
      baseline ? (await import('../history/baseline.js')).compareWithBaseline(results, baseline) : undefined,
  },
  {
    modes: MODES,
    apply: async (results, run) =>
      run.history.isOn && !results.run.cancelled
        ? (await import('../history/save.js')).saveRun(results, run, run.history)
        : undefined,
  },
];

function judgeGivenReports(results: Results, { reports, settings }: Evidence): Amendment | undefined {
  const terms = { failOnFlaky: settings.config.failOnFlaky, asked: settings.inputs.tiers };
  const judged = reports ? judgeReports({ ...results, ...reports, ...terms }) : [];
  const tiers = [...everyTier('not-selected'), ...judged.map(({ tier, status }) => ({ name: tier, status }))];
  return { ...allOf(judged.map(({ judgement }) => judgement)), tiers };
}

function joinJobs(results: Results, { jobs = [], isIncomplete, settings }: Evidence): Amendment {
  const target = settings.inputs.coverageTarget;
  const coverage = results.coverage && target ? poolCoverage([results.coverage], target) : results.coverage;
  return {
    tiers: isIncomplete ? unknownTiers(jobs) : [],
    replace: { left_out: leftOutOfAll(results), coverage },
  };
}

/** A plan has a share of its own only if it leaves unaffected steps to no job. */
async function listUnrunFiles(results: Results, run: Evidence): Promise<Amendment | undefined> {
  const { mode } = run.settings.inputs;
  if (mode === 'merge') return run.isIncomplete ? undefined : { unrun_files: run.ledger.unrunFiles() };
  if (mode === 'plan' && unaffectedSteps(results).length === 0) return undefined;
  return (await import('../ledger/rules.js')).unrunFilesPart(run.ledger, run);
}

function judgeTiers(results: Results, { selectedTiers = [], settings }: Evidence): Amendment {
  const selected = [...selectedTiers, ...unaffectedSteps(results).map(({ tier }) => tier)];
  const asked = results.run.selection?.failed ? [] : tiersAsked(settings.inputs);
  return judgeWholeRun({ tiers: tierResults(results), selected, asked });
}

async function measureChange(results: Results, run: Evidence): Promise<Amendment | undefined> {
  const { change, coverage } = results;
  if (!change || (!coverage && change.coverage_target === null && !change.code)) return undefined;
  return (await import('../base/changed-coverage.js')).measureChangedLines(results, run);
}

function addCiHints(results: Results, { tree }: Evidence): Amendment | undefined {
  const { ci, steps, tests } = results;
  if (!ci) return undefined;
  const notes = hintsFor({ ci, steps, tests: tests?.notable ?? [] }, tree);
  // What CI does first is the fuller hint.
  const others = results.notes.filter(
    ({ code, step }) => code !== 'hint' || !notes.some((note) => note.step === step),
  );
  return { notes, replace: { notes: others } };
}

/** Where Tiergate is a part of CI, the other checks run beside it, and are no risk. Nor are those of a folder above. */
function compareWithCi(results: Results, { host, settings }: Evidence): Amendment | undefined {
  const ci = results.ci && asItRan(results.ci, startedSteps(stepsWithResults(results)));
  if (!ci || host.job || usesTiergate(ci)) return ci && { replace: { ci } };
  const own = ci.filter((entry) => hasRun(entry) || isWithin(settings.workspace.base, entry.directory));
  return { ...judgeCi(own), replace: { ci } };
}

/** Its findings come first, since GitHub shows only so many annotations. */
async function guardGate(results: Results, { guard, ledger, baseline }: Evidence): Promise<Amendment> {
  const { findings = [], ...judgement } = (await guard?.(results, ledger, baseline)) ?? {};
  return { ...judgement, replace: { findings: [...findings, ...results.findings] } };
}

async function noteMissingBaseline({ change }: Results, run: Evidence): Promise<Amendment | undefined> {
  if (run.baseline || run.givenBaseline === null || !run.history.isOn || !run.host.change || !change)
    return undefined;
  // A history that could not be opened has a note of its own.
  if ((await run.history.earlierRuns()).store?.fault !== null) return undefined;
  const text = `The history has no run of the base commit ${change.base.slice(0, 7)}, so the tests were not compared with it. If this workflow does not run on pushes to the base branch, add that trigger.`;
  return { notes: [{ code: 'no-baseline', text }] };
}

async function baselineOf({ change }: Results, run: FinishedRun): Promise<PastBaseline | null> {
  const { givenBaseline, history, host, settings } = run;
  if (settings.inputs.mode === 'plan') return null;
  if (givenBaseline !== undefined) return givenBaseline;
  const commit = change?.base ?? host.change?.baseSha;
  return history.isOn && commit ? history.baselineAt(commit) : null;
}

/** Folds a run's parts, and applies the rules. */
export async function conclude(parts: readonly Part[], run: FinishedRun): Promise<Results> {
  let results = fold(parts);
  const ledger = run.ledgerOf?.(results) ?? new Ledger(results, [], () => 'unknown');
  const evidence = { ...run, ledger, baseline: await baselineOf(results, run) };
  const share = results.run.leg ? 'leg' : run.isIncomplete ? 'incomplete' : 'whole';
  for (const { modes, only = share, apply } of RULES) {
    if (!modes.includes(run.settings.inputs.mode) || only !== share) continue;
    const { replace, ...part } = (await apply(results, evidence)) ?? {};
    results = fold([{ ...results, ...replace }, part]);
  }
  return results;
}
