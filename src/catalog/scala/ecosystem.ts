import { joinPath } from '../../model/paths.js';
import { SELF_FETCHING, type Ecosystem } from '../ecosystem.js';
import { lackOfJava } from '../jvm/launcher.js';
import { isNamedAsTest } from '../languages/test-files.js';
import type { Call, Program, Reading } from '../program.js';
import { ancestorsOf } from '../survey.js';
import type { Tool } from '../tool.js';
import { callsIn, fileEvidence, firstEvidence, isLiteral } from '../usages.js';

// https://www.scala-sbt.org/1.x/docs/Command-Line-Reference.html

const PROGRAMS = ['sbt', 'sbtn', 'sbtx'];
const VALUED = ['-mem', '--mem', '-java-home', '--java-home', '-sbt-version', '--sbt-version'];
const TESTS = /^\+?\s*([\w.-]+\s*[/:]\s*)*test(Only|Quick|Full)?(\s|$)/;
const INTEGRATION = /(^|[/\s+])(it|IntegrationTest|integration\w*)\s*[/:]/i;
const FORMAT_CHECK = /(^|[/:+])scalafmt(Sbt)?Check(All)?$/;
const REWRITES = /(^|[/:+])(scalafmt(All|Sbt)?|scalafix(All)?|headerCreate(All)?)$/;
const PUBLISHES = /(^|[/:+])(publish(Signed)?|release|ci-release|tlCiRelease|sonatype\w+)(\s|$)/;
const SELECTS = /^(\+\+|project\s)/;
const BUILDS = /(^|[/:+])(clean|compile|update|package|assembly|doc|coverage\w*)$/;

/** An argument is one command, or several with `;` between them. */
function commandsIn(args: readonly string[]): string[] {
  return args
    .filter((word, index) => !word.startsWith('-') && !VALUED.includes(args[index - 1] ?? ''))
    .flatMap((word) => word.split(';'))
    .map((command) => command.trim())
    .filter(Boolean);
}

function readCall({ args, path }: Call): Reading {
  const commands = commandsIn(args);
  const any = (pattern: RegExp): boolean => commands.some((command) => pattern.test(command));
  if (any(/^~/)) return { role: 'other', unfit: 'watches' };
  if (any(PUBLISHES)) return { role: 'other', unfit: 'publishes' };
  if (any(REWRITES)) return { role: 'other', unfit: 'rewrites files' };
  const tests = commands.filter((command) => TESTS.test(command));
  const checks = commands.filter((command) => FORMAT_CHECK.test(command));
  if (tests.length > 0) {
    return {
      role: tests.every((command) => INTEGRATION.test(command)) ? 'integration' : 'unit',
      suite: [...commands.filter((command) => SELECTS.test(command)), ...tests],
      launches: checks.length > 0 ? [{ words: [path, ...checks] }] : [],
    };
  }
  if (checks.length > 0) return { role: 'lint' };
  // A command of the project's own could do anything.
  return commands.every((command) => SELECTS.test(command) || BUILDS.test(command)) ? { role: 'build' } : {};
}

export const sbt: Tool = {
  id: 'sbt',
  name: 'sbt',
  tiers: ['unit', 'integration'],
  countsTests: true,
  reports: ['**/target/**/{test,it}-reports/*.xml'],
  runtimeVersion: ['java', '--version'],
  programs: PROGRAMS,
  followsCi: true,
  read(call) {
    const reading = readCall(call);
    return reading.suite ? reading : null;
  },
  propose(project, survey, usages) {
    const runs = callsIn(project, usages).filter(({ inCi }) => inCi);
    const file = survey.filesUnder(project.directory).find((path) => isNamedAsTest(path, 'scala'));
    const start = survey.repo.has(joinPath(project.directory, 'sbt')) ? './sbt' : 'sbt';
    return (['unit', 'integration'] as const).flatMap((tier) => {
      const seen = runs.filter(({ reading }) => reading.role === tier);
      // Of a matrix, the JVM's matrix job needs no other toolchain.
      const suites = seen.map(({ reading }) => reading.suite ?? []).filter((suite) => suite.every(isLiteral));
      const suite =
        suites.find((words) => !/JS|Native/.test(words.join())) ?? (tier === 'unit' ? ['test'] : null);
      const evidence = firstEvidence(seen[0]?.evidence, tier === 'unit' && fileEvidence(file, 'holds tests'));
      return suite && evidence.length > 0 ? [{ tier, command: [start, ...suite], evidence }] : [];
    });
  },
  lacks: (_, survey) => lackOfJava(survey),
  reproduce: ({ container }) =>
    container && !/\s/.test(container) ? ['sbt', `testOnly ${container}`] : null,
};

export const scalafmt: Tool = {
  id: 'scalafmt',
  name: 'Scalafmt',
  tiers: ['lint'],
  programs: PROGRAMS,
  followsCi: true,
  read: (call) => (readCall(call).role === 'lint' ? { role: 'lint' } : null),
  propose: (project, _, usages) =>
    callsIn(project, usages)
      .slice(0, 1)
      .map(({ call, evidence }) => ({
        tier: 'lint',
        command: [call.path, ...commandsIn(call.args).filter((command) => FORMAT_CHECK.test(command))],
        evidence: [evidence],
      })),
  lacks: (_, survey) => lackOfJava(survey),
};

export const otherSbtCalls: Program = { programs: PROGRAMS, read: readCall };

export const scala: Ecosystem = {
  id: 'scala',
  name: 'Scala',
  packageManagers: ['sbt'],
  manifests: /^build\.sbt$/,
  sharesBuild: true,
  tools: [sbt, scalafmt],
  programs: [otherSbtCalls],
  project(directory, { repo }) {
    const has = (folder: string, file: string): boolean => repo.has(joinPath(folder, file));
    // A subproject may have a build.sbt too, and so may the build's own `project` folder and a plugin's test builds.
    const isInBuild = ancestorsOf(directory).some((above) => above !== directory && has(above, 'build.sbt'));
    if (isInBuild && (!has(directory, 'project/build.properties') || directory.includes('sbt-test/')))
      return null;
    return { ...SELF_FETCHING, directory, manifest: joinPath(directory, 'build.sbt'), packageManager: 'sbt' };
  },
  remedyFor: () => 'Add sbt/setup-sbt before Tiergate, or install sbt.',
  setup: () => [
    { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '17' } },
    { uses: 'sbt/setup-sbt@v1' },
  ],
};
