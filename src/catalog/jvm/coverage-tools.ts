import type { Tool } from '../tool.js';
import type { JvmProject } from './project.js';

// They have no calls of their own: Maven and Gradle name them as taking part in a run of the tests.

export const jacoco: Tool<JvmProject> = {
  id: 'jacoco',
  name: 'JaCoCo',
  tiers: ['coverage'],
  reports: ['**/target/site/jacoco*/jacoco.xml', '**/build/reports/jacoco/**/*.xml'],
  thresholdMissed: /Coverage checks have not been met|> Rule violated for /,
  // With `haltOnFailure` off.
  thresholdWarning: /\bWARN(ING)?\b/,
  programs: [],
  read: () => null,
};

export const kover: Tool<JvmProject> = {
  id: 'kover',
  name: 'Kover',
  tiers: ['coverage'],
  reports: ['**/build/reports/kover/**/*.xml'],
  thresholdMissed: /Execution failed for task '\S*:koverVerify/,
  programs: [],
  read: () => null,
};
