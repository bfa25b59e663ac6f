import type { Tool } from '../../catalog/tool.js';
import type { CiJob } from '../../model/repo.js';
import { isTestTier } from '../../model/tiers.js';
import { toolsOfAction, type CiRun } from '../ci.js';
import type { Context } from '../context.js';
import { missingPrograms } from '../profile/programs.js';
import type { Site } from '../projects/sites.js';
import { runsTests, serves, workKey, type Invocation, type Link } from '../script/invocation.js';
import { workOf, type Choice } from './choice.js';
import type { CiWork } from './ci-work.js';

const UPLOADS_COVERAGE = /codecov|coveralls|codacy-coverage|codeclimate/i;
const RELEASES = /releas|publish/i;

interface Situation {
  readonly context: Context;
  readonly bySite: ReadonlyMap<Site | null, readonly CiWork[]>;
}

function usesAction({ step, invocations }: CiRun, tools: readonly (Tool | null)[]): boolean {
  return invocations.length === 0 && toolsOfAction(step.uses).some((tool) => tools.includes(tool));
}

/** The steps of CI that do this work: the very same if any does, or else with the same tool. */
function runsOf(choice: Choice, { context, bySite }: Situation): CiRun[] {
  const work = workOf(choice);
  const homes = new Set([choice.site, ...work.map(context.siteOf)]);
  const near = [...homes].flatMap((home) => bySite.get(home) ?? []);
  const runsWith = (isLike: (ours: Invocation, theirs: Invocation) => boolean): CiRun[] =>
    near.flatMap(({ run, invocation }) =>
      (choice.tier !== 'coverage' || invocation.measured) && work.some((ours) => isLike(ours, invocation))
        ? run
        : [],
    );
  const taskOf = ({ trail }: Invocation): unknown => trail.at(-1)?.task;
  const same = runsWith(
    (ours, theirs) =>
      workKey(ours) === workKey(theirs) ||
      (ours.trail.length > 0 && taskOf(ours) === taskOf(theirs) && ours.tool === theirs.tool),
  );
  // A command of the catalog stands for every use of its tool.
  if (same.length > 0 && !choice.proposedBy && choice.tier !== 'coverage') return same;
  const tools = choice.tier === 'coverage' ? [] : work.map(({ tool }) => tool);
  return [
    ...same,
    ...runsWith(
      (ours, theirs) => ours.tool !== null && ours.tool === theirs.tool && serves(theirs, choice.tier),
    ),
    // `gradle check` runs the suites that the build has tied to it.
    ...(isTestTier(choice.tier)
      ? runsWith((ours, theirs) => ours.tool === theirs.tool && theirs.reading.runsCheckers === true)
      : []),
    ...context.ci().filter((run) => usesAction(run, tools)),
  ];
}

function mayMeasure({ measured, reading, chain }: Invocation): boolean {
  const asks = ({ tool, call }: Link): boolean =>
    tool?.tiers.join() === 'coverage' ||
    call.args.some((word) => /^--(check-)?cov(er(age)?)?(=|$)/.test(word));
  return measured || Boolean(reading.alongWith?.length) || chain.some(asks);
}

/** CI measures in a way that is not ours: by a setting, a plugin of the build, or a step that we cannot read. */
function measuresOtherwise(tests: readonly CiWork[], { ci }: Context): boolean {
  const jobs = new Set(tests.map(({ run }) => run.job));
  return (
    tests.some(({ invocation }) => mayMeasure(invocation)) ||
    ci().some(({ job, step }) => jobs.has(job) && UPLOADS_COVERAGE.test(`${step.uses} ${step.run}`))
  );
}

function whyUngated(choice: Choice, unit: readonly Choice[], situation: Situation): string | null {
  const { tier, site, isInferred } = choice;
  if (choice.waits) return choice.waits;
  const runs = runsOf(choice, situation);
  if (runs.some(({ gates }) => gates)) return null;
  const gating = (situation.bySite.get(site) ?? []).filter(({ run }) => run.gates);
  const tests = gating.filter(({ invocation }) => runsTests(invocation));
  const isFree = unit.some(({ command }) => command === choice.command);
  if (tier === 'coverage' && (isFree || measuresOtherwise(tests, situation.context))) return null;
  // Where Tiergate has taken the place of CI's tests, a release may well repeat the checks.
  const run = runs.find(({ job }) => tests.length > 0 || !RELEASES.test(`${job.file} ${job.name}`));
  if (run) return `CI does not require it for pull requests (${run.job.file}:${run.step.line})`;
  if (tests.length === 0 || tier === 'unit') return null;
  if (isInferred) return 'it has a config file, but CI does not run it';
  // A command that cannot be read may run any suite.
  const isUnseen = tier !== 'coverage' && tests.some(({ invocation }) => !invocation.tool);
  return (isTestTier(tier) || tier === 'coverage') && !isUnseen
    ? 'CI tests the project and does not run this'
    : null;
}

/** A second suite, which CI runs in a job of its own with a runtime that this job lacks. */
function lacksRuntime(choice: Choice, unit: readonly Choice[], situation: Situation): string | null {
  const absentOf = (each: Choice): string | undefined =>
    missingPrograms(each, situation.context).find(({ provided, buildable }) => !provided && !buildable)?.what;
  const jobsOf = (each: Choice): CiJob[] => runsOf(each, situation).map(({ job }) => job);
  const others = unit.filter((other) => other !== choice && other.site.directory === choice.site.directory);
  const absent = choice.tier === 'unit' && others.length > 0 && absentOf(choice);
  if (!absent) return null;
  const jobs = jobsOf(choice);
  const isApart = (other: Choice): boolean =>
    !absentOf(other) && jobsOf(other).some((job) => !jobs.includes(job));
  return jobs.length > 0 && others.some(isApart) ? `it needs ${absent}` : null;
}

/** Marks the choices that CI does not gate on, which then wait to be declared. */
export function withWaits(choices: readonly Choice[], situation: Situation): Choice[] {
  const unit = choices.filter(({ tier }) => tier === 'unit');
  // With no unit suite to gate on, a run would have no tests at all.
  const hasGatedUnit = unit.some((choice) => runsOf(choice, situation).some(({ gates }) => gates));
  return choices.map((choice) => {
    const isNeeded = choice.tier === 'unit' ? !hasGatedUnit : isTestTier(choice.tier) && unit.length === 0;
    const waits = isNeeded
      ? null
      : (whyUngated(choice, unit, situation) ?? lacksRuntime(choice, unit, situation));
    return waits === null ? choice : { ...choice, waits };
  });
}
