import type { Evidence } from '../../../model/harness.js';
import { lineAt } from '../../../model/source-text.js';
import { flagValues, operandsOf } from '../../arguments.js';
import { isLiteral } from '../../usages.js';
import type { GradleBuild } from './build.js';

export type TestTier = 'unit' | 'integration' | 'e2e';

const VALUED =
  '-x --exclude-task -p --project-dir -I --init-script -g --gradle-user-home -b --build-file -c --settings-file -P -D --tests --console --warning-mode --max-workers --include-build'.split(
    ' ',
  );
const TYPE = '(?:Test|JvmTestSuite)';
/** The ways in which Groovy and Kotlin declare a test task or suite. */
const DECLARATIONS = [
  String.raw`\b(?:register|create|task)\s*\(\s*["'](\w+)["']\s*,\s*(?:type\s*:\s*)?${TYPE}\b`,
  String.raw`\b(?:register|create|task)<${TYPE}>\(\s*"(\w+)"`,
  String.raw`\b(\w+)\s*\(\s*(?:type\s*:\s*Test\b|JvmTestSuite\s*\))`,
  String.raw`\bval\s+(\w+)(?:\s*:\s*\w+)?\s+by\s+[\w.]*(?:registering|creating)\(\s*${TYPE}::class`,
].map((source) => new RegExp(source, 'g'));

const TIERS_BY_NAME: readonly (readonly [TestTier, RegExp])[] = [
  ['e2e', /^(connected[A-Z]\w*|(e2e|endToEnd|system|ui)Tests?|test(E2[eE]|EndToEnd)|e2e)$/],
  [
    'integration',
    /^((integration|integ|int|functional|func|acceptance|smoke|contract|component)Tests?|test(Integration|Functional)|integration|it(est)?)$/,
  ],
  [
    'unit',
    /^(test|check|build|allTests|(unit|jvm|js|desktop)Tests?|test(?!Classes|Fixtures|Report|CodeCoverage|Aggregate|Jar)[A-Z]\w*)$/,
  ],
];

/** As they are written, with their projects' paths. */
export function tasksIn(args: readonly string[]): string[] {
  return operandsOf(args, VALUED).filter(isLiteral);
}

export function withTasks(args: readonly string[], tasks: readonly string[]): string[] {
  const isTask = (argument: string, index: number): boolean =>
    tasksIn(args).includes(argument) && !VALUED.includes(args[index - 1] ?? '');
  return [...tasks, ...args.filter((argument, index) => !isTask(argument, index))];
}

export function excludes(args: readonly string[], task: string): boolean {
  return flagValues(args, '-x', '--exclude-task').includes(task);
}

export function nameOf(task: string): string {
  return task.slice(task.lastIndexOf(':') + 1);
}

export function tierOfTask(task: string): TestTier | null {
  return TIERS_BY_NAME.find(([, pattern]) => pattern.test(nameOf(task)))?.[0] ?? null;
}

/** The test tasks that the build declares beside `test`. */
export function customTestTasks({ scripts }: GradleBuild): Map<string, Evidence> {
  return new Map(
    scripts.flatMap(({ file, text }) =>
      DECLARATIONS.flatMap((pattern) => [...text.matchAll(pattern)]).map(
        ({ index, 1: name = '' }) =>
          [name, { file, line: lineAt(text, index), what: `declares the test task ${name}` }] as const,
      ),
    ),
  );
}

/** Also true for a test task of no known tier, so that its results are expected. */
export function namesTests(args: readonly string[], build: GradleBuild | null): boolean {
  const declared = build && customTestTasks(build);
  return tasksIn(args).some((task) => task === 'test' || declared?.has(nameOf(task)));
}

/** The tasks that run a source set are mostly named like it. */
export function runsSourceSet(task: string, sourceSet: string): boolean {
  const name = nameOf(task);
  if (name.startsWith('connected')) return /^android(Instrumented|Device)?Test/.test(sourceSet);
  if (tierOfTask(task) !== 'unit') return tierOfTask(sourceSet) === tierOfTask(task) || sourceSet === 'test';
  if (name === 'allTests')
    return (
      !/^android(Instrumented|Device)?Test/.test(sourceSet) && (tierOfTask(sourceSet) ?? 'unit') === 'unit'
    );
  return sourceSet === name || /^(test([A-Z]\w*)?|(common|shared|androidUnit)Test)$/.test(sourceSet);
}
