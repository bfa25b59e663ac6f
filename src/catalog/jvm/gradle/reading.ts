import { joinPath, relativePath } from '../../../model/paths.js';
import { flagValue, flagValues, hasFlag, withoutFlags } from '../../arguments.js';
import type { Call, Reading } from '../../program.js';
import type { GradleBuild } from './build.js';
import { coverageToolOf, lineThreshold } from './coverage.js';
import { excludes, nameOf, runsSourceSet, tasksIn, type TestTier, tierOfTask, withTasks } from './tasks.js';

const PUBLISHES = /^(publish(?!\w*MavenLocal)\w*|release|uploadArchives|jib|closeAndRelease\w*)$/;
const BUILDS =
  /^(build|assemble\w*|clean|compile\w*|\w*[cC]lasses|\w*[jJ]ar|installDist|generate\w*|publish\w*)$/;
const LIFECYCLE = /(^|:)(check|build)$/;
/** Plugins for a language, a framework, packaging or publishing. */
const CHECKS_NOTHING =
  /^(java|groovy|scala|application|idea|eclipse|signing|war|jvm|base)|kotlin|android|spring|publish|release|shadow|dokka|protobuf|versions/;

function readTests(
  call: Call,
  build: GradleBuild | null,
  run: { tier: TestTier; tasks: readonly string[] },
): Reading {
  const { args, directory } = call;
  const tasks = [...new Set(run.tasks.map((task) => task.replace(LIFECYCLE, '$1test')))];
  const coverage = tasksIn(args).flatMap((task) => coverageToolOf(nameOf(task)) ?? []);
  const sources = (build?.tests ?? []).filter(({ sourceSet }) =>
    tasks.some((task) => runsSourceSet(task, sourceSet)),
  );
  const isPartial =
    tasks.every((task) => task.includes(':')) && new Set(sources.map(({ module }) => module)).size > 1;
  const runsCheckers = run.tasks.some((task) => LIFECYCLE.test(task));
  return {
    role: run.tier,
    runsCheckers,
    // https://github.com/gradle/test-retry-gradle-plugin#reporting
    retries: build?.scripts.some(({ text }) => /\bmaxRetries\b/.test(text)),
    plugins: runsCheckers ? [...(build?.plugins.keys() ?? [])].filter((id) => !CHECKS_NOTHING.test(id)) : [],
    suite: [...tasks, ...flagValues(args, '--tests')],
    selects: [
      ...new Set(
        sources.map(({ module, sourceSet }) => relativePath(directory, joinPath(module, 'src', sourceSet))),
      ),
    ],
    ...(isPartial && { leavesOut: "the build's other projects" }),
    ...(coverage.length > 0 && {
      measures: true,
      alongWith: coverage,
      threshold: build && lineThreshold(build),
    }),
  };
}

/** `isCheck` tells the tasks that are another tool's work. */
export function readGradle(
  call: Call,
  build: GradleBuild | null,
  isCheck: (task: string) => boolean,
): Reading {
  const { args, path, program } = call;
  const elsewhere = flagValue(args, '-p', '--project-dir');
  if (elsewhere) {
    const words = [program, ...withoutFlags(args, /^(-p|--project-dir)$/, ['-p', '--project-dir'])];
    return { launches: [{ words, directory: joinPath(call.directory, elsewhere) }], supplies: true };
  }
  const tasks = tasksIn(args);
  const names = tasks.map(nameOf);
  if (names.some((name) => PUBLISHES.test(name))) return { role: 'other', unfit: 'publishes' };
  if (hasFlag(args, '-t', '--continuous') || names.includes('bootRun'))
    return { role: 'other', unfit: 'watches' };

  const implied = names.some((name) => name.startsWith('kover')) && !tasks.some(tierOfTask) ? ['test'] : [];
  const tests = [...tasks, ...implied].filter((task) => !(LIFECYCLE.test(task) && excludes(args, 'test')));
  const [first, ...others] = (['unit', 'integration', 'e2e'] as const)
    .map((tier) => ({ tier, tasks: tests.filter((task) => tierOfTask(task) === tier) }))
    .filter((run) => run.tasks.length > 0);
  const checks = tasks.filter((task) => isCheck(nameOf(task))).map((task) => [task]);
  const launches = [...checks, ...others.map((run) => run.tasks)].map((part) => ({
    words: [path, ...withTasks(args, part)],
  }));
  if (first) return { ...readTests(call, build, first), launches };
  if (launches.length > 0) return { launches };
  if (names.every((name) => coverageToolOf(name))) return { role: 'idle' };
  // A task of the project's own could do anything.
  return names.every((name) => BUILDS.test(name)) ? { role: 'build' } : {};
}
