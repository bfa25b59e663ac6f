import { toolById } from '../../catalog/catalog.js';
import { commandText } from '../../model/command.js';
import type { CommandProfile, Inspect, ReachedCall } from '../../model/harness.js';
import { isWithin, relativePath } from '../../model/paths.js';
import type { Step } from '../../model/plan.js';
import { UsageProblem } from '../../model/problem.js';
import type { SurveyedDetection } from '../../model/test-files.js';
import { isTestTier } from '../../model/tiers.js';
import { RUNNERS, withArgumentsChanged } from './arguments.js';

interface Selection {
  /** The directories that `projects` names. */
  readonly selected: ReadonlySet<string>;
  /** The steps that would run without `projects`. */
  readonly steps: readonly Step[];
  readonly detection: SurveyedDetection;
  readonly inspect: Inspect;
  readonly base: string;
}

function testFilesIn(member: string, { detection }: Selection): string[] {
  return detection.testFiles.flatMap(({ files }) => files.filter((file) => isWithin(member, file)));
}

/** The selected members that have no step of this tier, because this one runs their tests. */
function membersOf(step: Step, selection: Selection): string[] {
  const { selected, steps, detection } = selection;
  if (!isTestTier(step.tier) || selected.has(step.project)) return [];
  const isReached = (member: string): boolean =>
    RUNNERS(step.profile).some(
      ({ directory, reaches }) =>
        isWithin(member, directory) || reaches.some((path) => isWithin(path, member)),
    );
  const isLikely = (member: string): boolean =>
    step.tier === 'unit' &&
    (!detection.projects.includes(member) || testFilesIn(member, selection).length > 0);
  const hasNearerStep = (member: string): boolean =>
    steps.some(
      ({ tier, project }) =>
        tier === step.tier &&
        project !== step.project &&
        isWithin(step.project, project) &&
        isWithin(project, member),
    );
  return [...selected].filter(
    (member) =>
      isWithin(step.project, member) && !hasNearerStep(member) && (isReached(member) || isLikely(member)),
  );
}

function receiversOf(profile: CommandProfile): readonly ReachedCall[] {
  return profile.orchestrator ? [profile.orchestrator] : RUNNERS(profile);
}

function narrowedTo(members: readonly string[], step: Step, selection: Selection): Step | null {
  const change = ({ tool, directory, args }: ReachedCall): readonly string[] | null | undefined => {
    const fromCall = (path: string): string => relativePath(directory, path);
    const testFiles = members.flatMap((member) => testFilesIn(member, selection)).map(fromCall);
    return toolById(tool ?? '')?.onlyMembers?.({ directories: members.map(fromCall), testFiles }, args);
  };
  const command = withArgumentsChanged(step, change, selection.inspect, receiversOf);
  return command ? { ...step, command, scope: { kind: 'members', members } } : null;
}

/** For each step of a workspace's root that tests a selected member, the step that tests only those. */
export function narrowToMembers(selection: Selection): Map<Step, Step> {
  const { steps, selected, base } = selection;
  const covering = steps.flatMap((step) => {
    const members = membersOf(step, selection);
    return members.length > 0 ? { step, members, narrowed: narrowedTo(members, step, selection) } : [];
  });
  const narrowed = new Map(covering.flatMap(({ step, narrowed }) => (narrowed ? [[step, narrowed]] : [])));
  const [first] = covering;
  if (
    !first ||
    narrowed.size > 0 ||
    steps.some(({ tier, project }) => isTestTier(tier) && selected.has(project))
  )
    return narrowed;
  const { step, members } = first;
  const root = relativePath(base, step.project);
  throw new UsageProblem(
    `\`${commandText(step.command)}\` in ${root === '.' ? 'the root' : root} tests ${members.join(', ')}, and Tiergate cannot narrow that command.`,
    `Pass \`--projects ${root}\` to run all of it. Or give the runner its own filter: \`tiergate ${step.tier} --projects ${root} -- ARGS\`.`,
  );
}
