import { flagValues, operandsOf } from '../../arguments.js';
import { isLiteral } from '../../usages.js';

const VALUED =
  '-P --activate-profiles -pl --projects -f --file -s --settings -gs --global-settings -t --toolchains -T --threads -D --define -rf --resume-from -l --log-file -b --builder'.split(
    ' ',
  );
const TESTING_PHASES = [
  'test',
  'prepare-package',
  'package',
  'pre-integration-test',
  'integration-test',
  'post-integration-test',
  'verify',
  'install',
  'deploy',
];

/** The phases and plugin goals. */
export function goalsIn(args: readonly string[]): string[] {
  return operandsOf(args, VALUED).filter(isLiteral);
}

export function withGoals(args: readonly string[], goals: readonly string[]): string[] {
  const all = goalsIn(args);
  return [...args.filter((argument) => !all.includes(argument)), ...goals];
}

/** The values of a flag whose short form may also be joined to its value. */
function valuesOf(args: readonly string[], short: string, long: string): string[] {
  const joined = args.filter((argument) => argument.startsWith(short) && argument !== short);
  return [...joined.map((argument) => argument.slice(short.length)), ...flagValues(args, short, long)];
}

export function profilesIn(args: readonly string[]): string[] {
  return valuesOf(args, '-P', '--activate-profiles')
    .flatMap((list) => list.split(','))
    .filter((profile) => /^\w[\w.-]*$/.test(profile));
}

export function definitionsIn(args: readonly string[]): string[] {
  return valuesOf(args, '-D', '--define');
}

export function propertyOf(args: readonly string[], name: string): string | undefined {
  const definition = definitionsIn(args).findLast((each) => each.split('=')[0] === name);
  return definition === name ? 'true' : definition?.slice(name.length + 1);
}

export function isSet(args: readonly string[], ...names: readonly string[]): boolean {
  return names.some((name) => propertyOf(args, name) === 'true');
}

/** The build goes at least as far as this phase. */
export function reaches(args: readonly string[], phase: string): boolean {
  const later = TESTING_PHASES.slice(TESTING_PHASES.indexOf(phase));
  return goalsIn(args).some((goal) => later.includes(goal));
}

/** Also true where they are skipped, which a tier must not pass for. `package` without tests is only a build. */
export function namesTests(args: readonly string[]): boolean {
  return goalsIn(args).some((goal) => /^(test|integration-test|verify)$/.test(goal));
}

/** The plugin's prefix and goal: `pmd:check` for `org.apache.maven.plugins:maven-pmd-plugin:3.2:check@ci`. */
export function shortGoal(goal: string): string {
  const parts = goal.replace(/@.*/, '').split(':');
  const [, artifact = ''] = parts;
  return parts.length > 2
    ? `${artifact.replace(/^maven-|(-maven)?(-plugin)?$/g, '')}:${parts.at(-1)}`
    : parts.join(':');
}

export function hasGoal(args: readonly string[], pattern: RegExp): boolean {
  return goalsIn(args).some((goal) => pattern.test(shortGoal(goal)));
}
