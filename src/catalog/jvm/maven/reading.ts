import { joinPath, relativePath } from '../../../model/paths.js';
import { flagValue, flagValues } from '../../arguments.js';
import type { Call, Launch, Reading } from '../../program.js';
import { goalsIn, hasGoal, isSet, profilesIn, propertyOf, reaches, shortGoal, withGoals } from './call.js';
import { failsafeUses, NO_UNIT_TEST } from './failsafe.js';
import { jacocoUses, lineThreshold } from './jacoco.js';
import type { Reactor } from './reactor.js';

const PUBLISHES =
  /^(deploy|site-deploy|(release|deploy|nexus-staging|jreleaser|central-publishing):.*|jib:build)$/;
const SERVES = /^(spring-boot:run|quarkus:(dev|test)|jetty:run)$/;

/** The test sources of the modules that the call builds. */
function sourcesOf({ args, directory }: Call, reactor: Reactor | null, endings: string): string[] {
  const modules = reactor
    ?.modules(profilesIn(args))
    .map((module) => relativePath(directory, module.directory));
  return (modules ?? ['**']).map((module) => `${module}/src/*/**/${endings}.*`);
}

function coverageOf({ args }: Call, reactor: Reactor | null): Reading {
  const uses = reactor ? jacocoUses(reactor, profilesIn(args)) : [];
  const hasAgent = uses.length > 0 || hasGoal(args, /^jacoco:prepare-agent$/);
  if (!hasAgent || isSet(args, 'jacoco.skip')) return {};
  const reports =
    hasGoal(args, /^jacoco:report/) ||
    uses.some(({ executions }) =>
      executions.some(
        ({ goals, phase }) =>
          goals.some((goal) => goal.startsWith('report')) && reaches(args, phase ?? 'verify'),
      ),
    );
  return { alongWith: ['jacoco'], measures: reports, threshold: lineThreshold(uses) };
}

function readTests(call: Call, reactor: Reactor | null): Reading | null {
  const { args, path } = call;
  if (isSet(args, 'skipTests', 'maven.test.skip')) return null;
  const only = propertyOf(args, 'test');
  const modules = flagValues(args, '-pl', '--projects');
  const hasFailsafe = reactor !== null && failsafeUses(reactor, profilesIn(args)).length > 0;
  const integration =
    hasGoal(args, /^failsafe:integration-test$/) ||
    (hasFailsafe && reaches(args, 'integration-test') && !isSet(args, 'skipITs'));
  const unit = (reaches(args, 'test') || hasGoal(args, /^surefire:test$/)) && only !== NO_UNIT_TEST;
  if (!unit) {
    const selects = sourcesOf(call, reactor, '*');
    return integration ? { role: 'integration', suite: ['failsafe', ...modules], selects } : null;
  }
  return {
    role: 'unit',
    launches: integration ? [{ words: [path, ...withGoals(args, ['failsafe:integration-test'])] }] : [],
    suite: ['surefire', ...modules, ...(only ? [only] : [])],
    selects: sourcesOf(call, reactor, '{Test*,*Test,*Tests,*TestCase,*Spec,*Suite}'),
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
  const checks = goals
    .filter((goal) => isCheck(shortGoal(goal)))
    .map((goal) => ({ words: [path, ...withGoals(args, [goal])] }));
  const tests = readTests(call, reactor);
  if (tests) return { ...tests, launches: [...checks, ...(tests.launches ?? [])] };
  if (checks.length > 0) return { launches: checks };
  return { role: goals.some((goal) => !goal.includes(':')) ? 'build' : 'idle' };
}
