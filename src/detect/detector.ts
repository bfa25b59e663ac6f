import { ancestorsOf } from '../catalog/survey.js';
import type { CiPurpose } from '../model/ci.js';
import { groupBy, groupsOf, sumOf, uniqueBy } from '../model/collections.js';
import type { DetectionFailure, Harness, Inspect } from '../model/harness.js';
import { lazy } from '../model/memo.js';
import { counted } from '../model/plain-text.js';
import type { Plan } from '../model/plan.js';
import type { CiEntry } from '../model/record/ci.js';
import { unreachedRisks, type SurveyedDetection } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { workOf, type Choice } from './choice/choice.js';
import { choose } from './choice/choose.js';
import { eachOnce, hasNothingToRun, homeOf } from './choice/once.js';
import { compareWithCi } from './ci-comparison/compare.js';
import { checksOf } from './ci-comparison/purpose.js';
import { createContext, type Context, type DetectorOptions } from './context.js';
import { ciSetups, type SetupsOf } from './profile/ci-setup.js';
import { profileOf } from './profile/profile.js';
import { findLayout, type Layout } from './projects/layout.js';
import { isCommon } from './projects/sites.js';
import { callText, runsTests, type Link } from './script/invocation.js';
import { possibleTestFiles, surveyTestFiles } from './unrun-tests.js';
import { partsLeftOut } from './unrun-work.js';

/** A language's tool or package manager, as against the shell, or its runtime with a file that we cannot read. */
function needsItsProject({ ecosystem, reading, tool }: Link): boolean {
  return ecosystem !== null && !isCommon(ecosystem) && (tool !== null || reading.launches !== undefined);
}

/** Explains a declared command as detection would. */
export function inspector(context: Context, setupsOf: SetupsOf): Inspect {
  return (command, directory, tier) => {
    // The tests that a declared command runs are its tier's, whatever their runner's usually are.
    const role = tier !== 'coverage' && isTestTier(tier) ? tier : null;
    const invocations = context
      .read(command, directory)
      .map((invocation) => (role && runsTests(invocation) ? { ...invocation, role } : invocation));
    const links = invocations.flatMap(({ chain }) => chain).filter(needsItsProject);
    const needs = uniqueBy(links.map(context.siteOf)).filter((site) => site !== null);
    const around = ancestorsOf(directory)
      .map((each) => context.sites.at(each))
      .find((sites) => sites.length > 0);
    return profileOf(
      { tier, invocations, needs, sites: needs.length > 0 ? needs : (around ?? []), isDeclared: true },
      context,
      setupsOf,
    );
  };
}

function harnessesOf(choices: readonly Choice[], context: Context, setupsOf: SetupsOf): Harness[] {
  const placeOf = ({ tier, site }: Choice): string =>
    site.directory === '.' ? tier : `${tier}:${site.directory}`;
  const byPlace = groupBy(choices, placeOf);
  return choices.map((choice) => {
    const { tier, site, command, evidence, label } = choice;
    const siblings = byPlace.get(placeOf(choice)) ?? [];
    const namesakes = siblings.filter((sibling) => sibling.label === label);
    const suffix = [
      ...(siblings.length > 1 ? [label] : []),
      ...(namesakes.length > 1 ? [namesakes.indexOf(choice) + 1] : []),
    ];
    const sites = uniqueBy([
      site,
      ...workOf(choice).map((invocation) => homeOf(invocation, choice, context)),
    ]);
    const profile = profileOf({ ...choice, sites, needs: sites }, context, setupsOf);
    return {
      id: [placeOf(choice), ...suffix].join(':'),
      tier,
      directory: site.directory,
      command,
      evidence,
      ...profile,
    };
  });
}

/** The unit suite nearest the root; of several, the one with the most test files. */
function primaryOf(choices: readonly Choice[], { testFiles, rootOf }: Layout): Choice | undefined {
  const depth = ({ site }: Choice): number => ancestorsOf(site.directory).length;
  const owners = groupBy(testFiles.keys(), (owner) => owner && (rootOf.get(owner) ?? owner));
  const size = ({ site }: Choice): number =>
    sumOf(owners.get(site) ?? [site], (owner) => testFiles.get(owner)?.length);
  const isKnown = (choice: Choice): number => +workOf(choice).some(({ tool }) => tool);
  return choices
    .filter(({ tier }) => tier === 'unit')
    .sort((a, b) => depth(a) - depth(b) || size(b) - size(a) || isKnown(b) - isKnown(a))[0];
}

function failureOf(
  choices: readonly Choice[],
  { broken: [broken] }: Layout,
  base: string,
): DetectionFailure | null {
  if (broken) return { whatFailed: 'parse_error', detail: `${broken.message}.`, offendingPath: broken.file };
  if (choices.some(({ tier }) => isTestTier(tier))) return null;
  const detail = `No script, task, tool config or CI file${base === '.' ? '' : ` of ${base}`} says how to run tests.`;
  return { whatFailed: 'no_harness_detectable', detail, offendingPath: null };
}

function warningsOf(choices: readonly Choice[], { decoys }: Layout): string[] {
  const calls = choices.flatMap(({ invocations, site }) =>
    invocations
      .filter(({ understood }) => !understood)
      .map(({ call, trail }) => ({
        text: callText(call),
        file: trail.at(-1)?.task.file ?? site.project.manifest,
      })),
  );
  const unread = groupsOf(calls, ({ text }) => text).map((same) => {
    const files = uniqueBy(same.map(({ file }) => file));
    return `\`${same[0].text}\` in ${files.length > 1 ? counted(files.length, 'file') : same[0].file} does not lead to a tool that Tiergate knows.`;
  });
  const passed = uniqueBy(decoys.map(({ directory }) => directory));
  return [
    ...unread,
    ...(passed.length > 0 ? [`Passed over as examples, fixtures or tooling: ${passed.join(', ')}.`] : []),
  ];
}

function detect(context: Context, setupsOf: SetupsOf): SurveyedDetection {
  const layout = findLayout(context);
  const chosen = choose(context, layout);
  const empty = new Set(chosen.choices.filter((choice) => hasNothingToRun(choice, context, layout)));
  const choices = eachOnce(chosen.choices, context, layout).filter((choice) => !empty.has(choice));
  const emptyProjects = uniqueBy([...empty].map(({ site }) => site.directory));
  const harnesses = harnessesOf(choices, context, setupsOf);
  const primary = primaryOf(choices, layout);
  const testFiles = surveyTestFiles(choices, context, layout);
  const scriptRisks = [
    ...partsLeftOut(chosen.choices, chosen.passedOver, context),
    ...(emptyProjects.length > 0
      ? [`The test script of ${emptyProjects.join(', ')} is not run: there are no test files.`]
      : []),
  ];
  return {
    harnesses,
    testFiles,
    primary: (primary && harnesses[choices.indexOf(primary)]?.id) ?? null,
    projects: uniqueBy(layout.projects.map(({ directory }) => directory)),
    members: uniqueBy([...layout.rootOf.values()].flatMap(({ project }) => project.members ?? [])),
    dependencies: new Map(
      [...groupBy(layout.projects, ({ directory }) => directory)].map(([directory, sites]) => [
        directory,
        sites.flatMap((site) => layout.dependencies.get(site) ?? []).map((site) => site.directory),
      ]),
    ),
    names: [...layout.projects, ...layout.decoys].flatMap(({ project: { name }, directory }) =>
      name ? [[name, directory] as const] : [],
    ),
    possibleTestFiles: lazy(() => possibleTestFiles(context)),
    scriptRisks,
    risks: [...scriptRisks, ...unreachedRisks(testFiles)],
    warnings: [...context.survey.repo.warnings(), ...warningsOf(choices, layout)],
    failure: failureOf(choices, layout, context.base),
  };
}

export interface Detector {
  readonly detect: () => SurveyedDetection;
  readonly inspect: Inspect;
  /** `installs`: the run installs and builds first. */
  readonly compareWithCi: (plan: Plan, installs: boolean) => CiEntry[];
  /** The steps of CI that check something. */
  readonly ciChecks: () => readonly CiPurpose[];
}

export function createDetector(options: DetectorOptions): Detector {
  const context = createContext(options);
  const setupsOf = ciSetups(context);
  return {
    detect: lazy(() => detect(context, setupsOf)),
    inspect: inspector(context, setupsOf),
    compareWithCi: (plan, installs) => compareWithCi(plan, installs, context),
    ciChecks: () => checksOf(context.ci()),
  };
}
