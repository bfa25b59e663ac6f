import { checker } from '../checker.js';
import type { Call, Reading } from '../program.js';
import { literalCall } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import type { Evidence } from '../../model/harness.js';
import { isAndroid, lackOfBuild } from './gradle/android.js';
import type { GradleBuild } from './gradle/build.js';
import { gradleProposal } from './gradle/proposals.js';
import { mentions } from './gradle/scripts.js';
import { nameOf, tasksIn } from './gradle/tasks.js';
import { GRADLE_PROGRAMS, MAVEN_PROGRAMS } from './launcher.js';
import { goalsIn, isSet, reaches, shortGoal } from './maven/call.js';
import { executionsWith, goalOf, usesOf } from './maven/plugins.js';
import { mavenProposal, withoutJacoco } from './maven/proposals.js';
import type { Reactor } from './maven/reactor.js';
import type { JvmProject } from './project.js';

/** A linter or mutation tool that is a plugin of the build. */
export interface Check extends Pick<Tool, 'id' | 'name' | 'reports'> {
  readonly tier: 'lint' | 'mutation';
  readonly maven?: {
    readonly artifact: string;
    /** The one that fails the build, after the plugin's prefix. */
    readonly goal: string;
    readonly needsClasses?: boolean;
    readonly flags?: readonly string[];
  };
  readonly gradle?: {
    /** The tasks to run, by the id of the plugin that adds them. */
    readonly plugins: Readonly<Record<string, readonly string[]>>;
    readonly tasks: RegExp;
    /** For a tool that comes with every project of a kind: what shows that this one uses it. */
    readonly configured?: (build: GradleBuild, survey: Survey) => Evidence | null;
  };
  /** Its goals and tasks that rewrite files. */
  readonly fixes?: RegExp;
}

export function ownsGoal({ maven, fixes }: Check, goal: string): boolean {
  return goal === maven?.goal || fixes?.test(goal) === true;
}

export function ownsTask({ gradle, fixes }: Check, task: string): boolean {
  return gradle?.tasks.test(task) === true || fixes?.test(task) === true;
}

/** A call that does other work too is the build tool's, which takes it apart. */
function read(check: Check, { program, args }: Call): Reading | null {
  const isMaven = MAVEN_PROGRAMS.includes(program);
  const isTesting = reaches(args, 'test') && !isSet(args, 'skipTests', 'maven.test.skip');
  const work = isMaven
    ? goalsIn(args)
        .filter((goal) => goal.includes(':') || isTesting)
        .map(shortGoal)
    : tasksIn(args)
        .map(nameOf)
        .filter((task) => task !== 'clean');
  if (work.length === 0 || !work.every((each) => (isMaven ? ownsGoal : ownsTask)(check, each))) return null;
  const suite = [...new Set(work)];
  return {
    role: check.tier,
    suite,
    ...(work.some((each) => check.fixes?.test(each)) && { unfit: 'rewrites files' }),
  };
}

function forMaven({ maven, tier }: Check, reactor: Reactor, seen: Usage | undefined): Proposal[] {
  if (!maven) return [];
  const [prefix, goal = ''] = maven.goal.split(':');
  const modules = reactor.modules([]);
  const applied = usesOf(reactor, maven.artifact).filter(
    (use) => use.valueOf('skip', `${prefix}.skip`) !== 'true',
  );
  // A linter that is bound to no phase is kept for use by hand. Mutation tools always are.
  const uses = applied.filter((use) => tier === 'mutation' || executionsWith(use, goal).length > 0);
  const classes = modules.length > 1 ? ['package', '-DskipTests'] : ['test-compile'];
  const before = maven.needsClasses ? classes : [];
  if (!uses[0]) {
    const args = seen?.call?.args.filter((argument) => !/^(-B|--batch-mode|clean)$/.test(argument)) ?? [];
    const needed = goalsIn(args).every((each) => each.includes(':')) ? before : [];
    return seen
      ? [mavenProposal(reactor, tier, { args: [...needed, ...args], evidence: [seen.evidence] })]
      : [];
  }
  const lists = uses.map((use) =>
    executionsWith(use, goal).map((execution) => goalOf(maven.goal, execution)),
  );
  const [goals = []] = lists;
  const isAlikeEverywhere =
    uses.length === modules.length && lists.every((list) => list.join() === goals.join());
  // A goal on the command line runs in every module. The lifecycle runs it only where it is bound.
  const args =
    isAlikeEverywhere || tier === 'mutation'
      ? [...before, ...(goals.length > 0 ? goals : [maven.goal]), ...(maven.flags ?? [])]
      : ['verify', '-DskipTests', '-DskipITs', ...withoutJacoco(reactor)];
  return [mavenProposal(reactor, tier, { args, evidence: [uses[0].evidence] })];
}

/** The tasks for each source set come with the Java plugin, and a build may keep its checks to some sets. */
function existingTasks(tasks: readonly string[], build: GradleBuild): readonly string[] {
  const skipsTests = mentions(build.scripts, /\bsourceSets\s*=/);
  return tasks.filter(
    (task) => !(isAndroid(build) && /(Main|Test)$/.test(task)) && !(skipsTests && task.endsWith('Test')),
  );
}

function forGradle(
  { gradle, tier }: Check,
  build: GradleBuild,
  { seen, survey }: { seen: Usage | undefined; survey: Survey },
): Proposal[] {
  if (!gradle) return [];
  const [id = '', tasks = []] =
    Object.entries(gradle.plugins).find(([plugin]) => build.plugins.has(plugin)) ?? [];
  const applied = build.plugins.get(id);
  const evidence = applied && gradle.configured ? gradle.configured(build, survey) : applied;
  const args = existingTasks(tasks, build);
  if (seen?.call && (seen.inCi || !evidence)) {
    const used = seen.call.args.filter((argument) => !/^(clean|--continue|--scan)$/.test(argument));
    return [gradleProposal(build, tier, { args: used, evidence: [seen.evidence] })];
  }
  return evidence && args.length > 0 ? [gradleProposal(build, tier, { args, evidence: [evidence] })] : [];
}

export function checkTool(check: Check): Tool<JvmProject> {
  const { id, name, tier, reports } = check;
  return checker<JvmProject>({
    id,
    name,
    tier,
    reports,
    followsCi: true,
    programs: [...(check.maven ? MAVEN_PROGRAMS : []), ...(check.gradle ? GRADLE_PROGRAMS : [])],
    read: (call) => read(check, call),
    propose(project, survey, usages) {
      const programs = project.packageManager === 'maven' ? MAVEN_PROGRAMS : GRADLE_PROGRAMS;
      const seen = literalCall(
        project,
        usages.filter(({ call }) => programs.includes(call?.program ?? '')),
      );
      return project.packageManager === 'maven'
        ? forMaven(check, project, seen)
        : forGradle(check, project, { seen, survey });
    },
    lacks: lackOfBuild,
  });
}
