import type { Tool } from '../../tool.js';
import { readTestCall } from '../calls.js';
import { lackOfJava, MAVEN_PROGRAMS } from '../launcher.js';
import type { JvmProject } from '../project.js';
import { methodOf } from '../sources.js';
import { INTEGRATION_TEST, NO_UNIT_TEST } from './failsafe.js';
import { proposeForMaven } from './proposals.js';

export const maven: Tool<JvmProject> = {
  id: 'maven',
  name: 'Maven (Surefire, Failsafe)',
  tiers: ['unit', 'integration'],
  tested: 'run',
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
  reproduce({ container, name }) {
    if (!container || /\s/.test(container)) return null;
    const method = methodOf(name);
    const test = method ? `${container}#${method}` : container;
    const elsewhere = '-Dsurefire.failIfNoSpecifiedTests=false';
    return INTEGRATION_TEST.test(`${container}.class`)
      ? [
          'mvn',
          'verify',
          `-Dit.test=${test}`,
          '-Dfailsafe.failIfNoSpecifiedTests=false',
          `-Dtest=${NO_UNIT_TEST}`,
          elsewhere,
        ]
      : ['mvn', 'test', `-Dtest=${test}`, elsewhere];
  },
};
