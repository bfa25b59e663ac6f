import { commandText } from '../../../model/command.js';
import type { Evidence } from '../../../model/harness.js';
import { directoryOf } from '../../../model/paths.js';
import { flagValues } from '../../arguments.js';
import { type CallUsage, callsIn, fileEvidence, firstEvidence, flagsOfCi } from '../../usages.js';
import type { Proposal, Usage } from '../../tool.js';
import { isAndroid } from './android.js';
import type { GradleBuild } from './build.js';
import { coveragePlugin, FRESH_XML_REPORTS } from './coverage.js';
import { mentions } from './scripts.js';
import { customTestTasks, runsSourceSet, tasksIn, tierOfTask } from './tasks.js';

const INIT_SCRIPT = '"$TIERGATE_SCRATCH/coverage.gradle"';

export function gradleProposal(
  { launcher }: GradleBuild,
  tier: Proposal['tier'],
  run: { args: readonly string[]; evidence: readonly Evidence[] },
): Proposal {
  // Without the flag, the first task that fails keeps the others from running.
  const command = [launcher.program, ...run.args, '--continue'];
  return { tier, command, evidence: run.evidence, prerequisites: launcher.prerequisites };
}

/** On Android, `test` runs the same tests once for each variant. */
function androidTasks({ scripts, tests }: GradleBuild, runs: readonly CallUsage[]): string[] {
  const named = runs
    .map(({ call }) => tasksIn(call.args).filter((task) => tierOfTask(task) === 'unit'))
    .find((tasks) => tasks.some((task) => /^test[A-Z]/.test(task)));
  if (mentions(scripts, /\bproductFlavors\b/)) return named ?? ['test'];
  const android = scripts
    .filter(({ text }) => /^android\s*\{/m.test(text))
    .map(({ file }) => directoryOf(file));
  return tests.every(({ module }) => android.includes(module)) ? ['testDebugUnitTest'] : ['test'];
}

function unitTasks(build: GradleBuild, runs: readonly CallUsage[]): string[] {
  const { plugins, tests } = build;
  const isMultiplatform =
    plugins.has('org.jetbrains.kotlin.multiplatform') &&
    tests.some(({ sourceSet }) => /^(common|jvm)Test$/.test(sourceSet));
  if (isMultiplatform)
    return ['allTests', ...(tests.some(({ sourceSet }) => sourceSet === 'test') ? ['test'] : [])];
  return isAndroid(build) ? androidTasks(build, runs) : ['test'];
}

function propertiesAndExclusions(args: readonly string[]): string[] {
  return [
    ...args.filter((word) => /^-[PD]\w/.test(word) && !/=[/~]|^-Dsonar/.test(word)),
    ...flagValues(args, '-x', '--exclude-task').map((task) => `--exclude-task=${task}`),
  ];
}

/** `check` and `build` run whatever the build has tied to them, which `test` does not. */
function argsLikeCi(
  tasks: readonly string[],
  runs: readonly CallUsage[],
  separate: readonly string[],
): string[] {
  const whole = runs.filter(({ inCi, reading }) => inCi && !reading.leavesOut);
  const lifecycle = whole
    .flatMap(({ call }) => tasksIn(call.args))
    .find((task) => /^(check|build)$/.test(task));
  const flags = flagsOfCi(whole, propertiesAndExclusions);
  if (!lifecycle) return [...tasks, ...flags];
  return [lifecycle, ...new Set([...flags, ...separate.map((task) => `--exclude-task=${task}`)])];
}

/** `separate` are the tasks that other tiers run. */
function unitAndCoverage(
  build: GradleBuild,
  usages: readonly CallUsage[],
  separate: readonly string[],
): Proposal[] {
  const runs = usages.filter(({ reading }) => reading.role === 'unit');
  const tasks = unitTasks(build, runs);
  const source = build.tests.find(({ sourceSet }) => tasks.some((task) => runsSourceSet(task, sourceSet)));
  // Tests may lie in folders that the build names itself.
  const isElsewhere =
    build.tests.length === 0 && runs.length > 0 && mentions(build.scripts, /\btest\b[^}]*\bsrcDirs?\b/);
  if (!source && !isElsewhere) return [];
  const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(source?.file, 'holds tests'));
  const args = argsLikeCi(tasks, runs, separate);
  const unit = gradleProposal(build, 'unit', { args, evidence });
  const plugin = coveragePlugin(build);
  if (!plugin) return [unit];
  const coverage = gradleProposal(build, 'coverage', {
    args: [...args, ...plugin.tasks],
    evidence: [plugin.evidence],
  });
  const command = `echo '${FRESH_XML_REPORTS}' > ${INIT_SCRIPT} && ${commandText(coverage.command)} -I ${INIT_SCRIPT}`;
  return [unit, { ...coverage, command }];
}

export function proposeForGradle(build: GradleBuild, usages: readonly Usage[]): Proposal[] {
  const runs = callsIn(build, usages);
  const declared = [...customTestTasks(build)];
  const separate = (['integration', 'e2e'] as const).flatMap((tier) => {
    const own = declared.filter(([task]) => tierOfTask(task) === tier);
    // A plugin may declare the task, so that only its use shows it.
    const seen = runs.find(({ reading }) => reading.role === tier);
    const args =
      own.length > 0
        ? own.map(([task]) => task)
        : tasksIn(seen?.call.args ?? []).filter((task) => tierOfTask(task) === tier);
    return args.length > 0
      ? [gradleProposal(build, tier, { args, evidence: firstEvidence(own[0]?.[1], seen?.evidence) })]
      : [];
  });
  const apart = declared.flatMap(([task]) =>
    ['integration', 'e2e'].includes(tierOfTask(task) ?? '') ? task : [],
  );
  return [...unitAndCoverage(build, runs, apart), ...separate];
}
