import { hasFlag } from '../../arguments.js';
import type { FailedTest, Tool } from '../../tool.js';
import { readTestCall } from '../calls.js';
import { lackOfJava, MAVEN_PROGRAMS } from '../launcher.js';
import type { JvmProject } from '../project.js';
import { methodOf } from '../sources.js';
import { INTEGRATION_TEST, NO_UNIT_TEST } from './failsafe.js';
import { proposeForMaven } from './proposals.js';

const ELSEWHERE = '-Dsurefire.failIfNoSpecifiedTests=false';

function surefireName({ container, name }: FailedTest): string | null {
  if (!container || /\s/.test(container)) return null;
  const method = methodOf(name);
  return method ? `${container}#${method}` : container;
}

export const maven: Tool<JvmProject> = {
  id: 'maven',
  name: 'Maven (Surefire, Failsafe)',
  tiers: ['unit', 'integration'],
  countsTests: true,
  // A build within `target` is one that a plugin's tests ran, and may be meant to fail.
  reports: ['**/target/{surefire,failsafe}-reports/TEST-*.xml', '!**/target/**/target/**'],
  runtimeVersion: ['java', '--version'],
  programs: MAVEN_PROGRAMS,
  followsCi: true,
  read: readTestCall,
  propose: (project, _, usages) =>
    project.packageManager === 'maven' ? proposeForMaven(project, usages) : [],
  lacks: (_, survey) => lackOfJava(survey),
  reproduce(failed) {
    const test = surefireName(failed);
    if (test === null) return null;
    return INTEGRATION_TEST.test(`${failed.container}.class`)
      ? [
          'mvn',
          'verify',
          `-Dit.test=${test}`,
          '-Dfailsafe.failIfNoSpecifiedTests=false',
          `-Dtest=${NO_UNIT_TEST}`,
          ELSEWHERE,
        ]
      : ['mvn', 'test', `-Dtest=${test}`, ELSEWHERE];
  },
  onlyTests(tests, args) {
    const names = tests.map(surefireName);
    const isOfFailsafe = tests.some(({ container }) => INTEGRATION_TEST.test(`${container}.class`));
    if (names.includes(null) || isOfFailsafe || hasFlag(args, '-Dtest')) return null;
    return [...args, `-Dtest=${[...new Set(names)].join()}`, ELSEWHERE];
  },
  // A module cannot be built without those that it depends on.
  onlyMembers: ({ directories }, args) =>
    hasFlag(args, '-pl', '--projects') ? null : [...args, '-pl', directories.join(), '--also-make'],
};
