import { joinPath, relativePath } from '../../../model/paths.js';
import { elementText } from '../../../system/manifest/xml.js';
import { flagValue, flagValues, hasFlag } from '../../arguments.js';
import type { Call, Launch, Reading } from '../../program.js';
import { goalsIn, hasGoal, isSet, profilesIn, propertyOf, reaches, shortGoal, withGoals } from './call.js';
import { failsafeUses, NO_UNIT_TEST } from './failsafe.js';
import { hasRules, jacocoUses, lineThreshold } from './jacoco.js';
import { executionsWith } from './plugins.js';
import type { Pom } from './pom.js';
import type { Reactor } from './reactor.js';

const PUBLISHES =
  /^(deploy|site-deploy|(release|deploy|nexus-staging|jreleaser|central-publishing):.*|jib:build)$/;
const PREPARES = /^(dependency|help|jacoco|javadoc|source|wrapper):/;
const SERVES = /^(spring-boot:run|quarkus:(dev|test)|jetty:run)$/;

function sourcesOf(modules: readonly Pom[], { directory }: Call, names: string): string[] {
  return modules.map((module) => `${relativePath(directory, module.directory)}/src/*/**/${names}.*`);
}

/** A run that stops short of JaCoCo's rules is not the project's coverage run. */
function coverageOf({ args }: Call, reactor: Reactor | null): Reading {
  const uses = reactor ? jacocoUses(reactor, profilesIn(args)) : [];
  const hasAgent = uses.length > 0 || hasGoal(args, /^jacoco:prepare-agent$/);
  if (!hasAgent || isSet(args, 'jacoco.skip')) return {};
  const runs = (goal: string): boolean =>
    hasGoal(args, new RegExp(`^jacoco:${goal}`)) ||
    uses.flatMap((use) => executionsWith(use, goal)).some(({ phase }) => reaches(args, phase ?? 'verify'));
  const measures = runs('report') && (runs('check') || !uses.some(hasRules));
  return { alongWith: ['jacoco'], measures, threshold: lineThreshold(uses) };
}

function readTests(call: Call, reactor: Reactor | null): Reading | null {
  const { args, path } = call;
  if (isSet(args, 'skipTests', 'maven.test.skip')) return null;
  const only = propertyOf(args, 'test');
  const modules = flagValues(args, '-pl', '--projects');
  const failsafe = reactor ? failsafeUses(reactor, profilesIn(args)).map(({ module }) => module) : [];
  const integration =
    hasGoal(args, /^failsafe:integration-test$/) ||
    (failsafe.length > 0 && reaches(args, 'integration-test') && !isSet(args, 'skipITs'));
  const unit = (reaches(args, 'test') || hasGoal(args, /^surefire:test$/)) && only !== NO_UNIT_TEST;
  if (!unit) {
    const selects = sourcesOf(failsafe, call, '*');
    return integration ? { role: 'integration', suite: ['failsafe', ...modules], selects } : null;
  }
  return {
    role: 'unit',
    runsCheckers: true,
    launches: integration ? [{ words: [path, ...withGoals(args, ['failsafe:integration-test'])] }] : [],
    suite: ['surefire', ...modules, ...(only ? [only] : [])],
    selects: sourcesOf(
      reactor?.modules(profilesIn(args)) ?? [],
      call,
      '{Test*,*Test,*Tests,*TestCase,*Spec,*Suite}',
    ),
    ...(modules.length > 0 && { leavesOut: "the reactor's other modules" }),
    ...coverageOf(call, reactor),
  };
}

/** The same call in the directory of the POM that it names. */
function movedToPom({ args, directory, program }: Call): Launch | null {
  const file = flagValue(args, '-f', '--file');
  const target = joinPath(directory, file?.replace(/[^/]*\.xml$/, '') ?? '');
  if (target === directory) return null;
  const rest = args.filter((argument) => !/^(-f|--file)(=|$)/.test(argument) && argument !== file);
  return { words: [program, ...rest], directory: target };
}

/** `isCheck` tells the goals that are another tool's work. */
export function readMaven(call: Call, reactor: Reactor | null, isCheck: (goal: string) => boolean): Reading {
  const { args, path } = call;
  if (hasGoal(args, PUBLISHES)) return { role: 'other', unfit: 'publishes' };
  if (hasGoal(args, SERVES)) return { role: 'other', unfit: 'watches' };
  const moved = movedToPom(call);
  if (moved) return { launches: [moved], supplies: true };
  const goals = goalsIn(args);
  const byDefault = elementText(reactor?.pom.root, 'build', 'defaultGoal')?.split(/\s+/) ?? [];
  if (goals.length === 0 && goalsIn(byDefault).length > 0 && !hasFlag(args, '-v', '--version'))
    return { launches: [{ words: [path, ...args, ...byDefault] }] };
  const checks = goals
    .filter((goal) => isCheck(shortGoal(goal)))
    .map((goal) => ({ words: [path, ...withGoals(args, [goal])] }));
  const tests = readTests(call, reactor);
  if (tests) return { ...tests, launches: [...checks, ...(tests.launches ?? [])] };
  if (checks.length > 0) return { launches: checks };
  // A goal of a plugin that is not known could do anything.
  return goals.every((goal) => !goal.includes(':') || PREPARES.test(shortGoal(goal)))
    ? { role: 'build' }
    : {};
}
