import type { Call, Program, Reading } from '../program.js';
import { isCheckGoal, isCheckTask } from './checks.js';
import { readGradle } from './gradle/reading.js';
import { namesTests as namesTestTask } from './gradle/tasks.js';
import { GRADLE_PROGRAMS, MAVEN_PROGRAMS } from './launcher.js';
import { namesTests as namesTestPhase } from './maven/call.js';
import { readMaven } from './maven/reading.js';
import type { JvmProject } from './project.js';

function readCall(call: Call, project: JvmProject | null): { reading: Reading; namesTests: boolean } {
  if (MAVEN_PROGRAMS.includes(call.program)) {
    const reading = readMaven(call, project?.packageManager === 'maven' ? project : null, isCheckGoal);
    return { reading, namesTests: namesTestPhase(call.args) };
  }
  const build = project?.packageManager === 'gradle' ? project : null;
  return { reading: readGradle(call, build, isCheckTask), namesTests: namesTestTask(call.args, build) };
}

/** A build tool is a test runner, whose results are expected, only in a call that is about tests. */
export const readTestCall: Program<JvmProject>['read'] = (call, _, project) => {
  const { reading, namesTests } = readCall(call, project);
  return reading.suite || namesTests ? reading : null;
};

export const otherCalls: Program<JvmProject> = {
  programs: [...MAVEN_PROGRAMS, ...GRADLE_PROGRAMS],
  read: (call, _, project) => readCall(call, project).reading,
};
