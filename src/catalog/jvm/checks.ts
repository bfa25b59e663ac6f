import { fileEvidence } from '../usages.js';
import { type Check, checkTool, ownsGoal, ownsTask } from './check-tool.js';
import { findIn } from './gradle/scripts.js';

const CHECKS: readonly Check[] = [
  {
    id: 'checkstyle',
    name: 'Checkstyle',
    tier: 'lint',
    reports: ['**/target/checkstyle-result.xml', '**/build/reports/checkstyle/*.xml'],
    maven: { artifact: 'maven-checkstyle-plugin', goal: 'checkstyle:check' },
    gradle: { plugins: { checkstyle: ['checkstyleMain', 'checkstyleTest'] }, tasks: /^checkstyle\w*$/ },
  },
  {
    id: 'pmd',
    name: 'PMD',
    tier: 'lint',
    maven: { artifact: 'maven-pmd-plugin', goal: 'pmd:check', needsClasses: true },
    gradle: { plugins: { pmd: ['pmdMain', 'pmdTest'] }, tasks: /^pmd\w*$/ },
  },
  {
    id: 'spotbugs',
    name: 'SpotBugs',
    tier: 'lint',
    maven: { artifact: 'spotbugs-maven-plugin', goal: 'spotbugs:check', needsClasses: true },
    gradle: { plugins: { 'com.github.spotbugs': ['spotbugsMain', 'spotbugsTest'] }, tasks: /^spotbugs\w*$/ },
  },
  {
    id: 'spotless',
    name: 'Spotless',
    tier: 'lint',
    maven: { artifact: 'spotless-maven-plugin', goal: 'spotless:check' },
    gradle: {
      plugins: {
        'com.diffplug.spotless': ['spotlessCheck'],
        'com.diffplug.gradle.spotless': ['spotlessCheck'],
      },
      tasks: /^spotless\w*Check$/,
    },
    fixes: /^spotless(:apply|\w*Apply)$/,
  },
  {
    id: 'ktlint',
    name: 'ktlint',
    tier: 'lint',
    reports: ['**/build/reports/ktlint/**/*.{xml,sarif}'],
    maven: { artifact: 'ktlint-maven-plugin', goal: 'ktlint:check' },
    gradle: {
      plugins: { 'org.jlleitschuh.gradle.ktlint': ['ktlintCheck'], 'org.jmailen.kotlinter': ['lintKotlin'] },
      tasks: /^(ktlint(\w*Check)?|lintKotlin\w*)$/,
    },
    fixes: /^(ktlint(:format|\w*Format)|formatKotlin\w*)$/,
  },
  {
    id: 'detekt',
    name: 'detekt',
    tier: 'lint',
    reports: ['**/build/reports/detekt/*.xml'],
    maven: { artifact: 'detekt-maven-plugin', goal: 'detekt:check' },
    gradle: {
      plugins: { 'io.gitlab.arturbosch.detekt': ['detekt'], 'dev.detekt': ['detekt'] },
      tasks: /^detekt(?!Baseline|Generate)\w*$/,
    },
  },
  {
    id: 'codenarc',
    name: 'CodeNarc',
    tier: 'lint',
    gradle: { plugins: { codenarc: ['codenarcMain', 'codenarcTest'] }, tasks: /^codenarc\w*$/ },
  },
  {
    id: 'android-lint',
    name: 'Android lint',
    tier: 'lint',
    reports: ['**/build/reports/lint-results*.sarif'],
    gradle: {
      plugins: { 'com.android.application': ['lint'], 'com.android.library': ['lint'] },
      tasks: /^lint(\w*(Debug|Release))?$/,
      configured: ({ scripts, directory }, survey) =>
        findIn(scripts, /\blint(Options)?\s*\{/, 'configures Android lint') ??
        fileEvidence(
          survey.filesUnder(directory).find((file) => /(^|\/)lint(-baseline)?\.xml$/.test(file)),
          'configures Android lint',
        ),
    },
    fixes: /^lintFix\w*$/,
  },
  {
    id: 'pit',
    name: 'PIT',
    tier: 'mutation',
    reports: ['**/{target/pit-reports,build/reports/pitest}/**/mutations.xml'],
    maven: {
      artifact: 'pitest-maven',
      goal: 'pitest:mutationCoverage',
      needsClasses: true,
      flags: ['-DoutputFormats=XML,HTML'],
    },
    gradle: { plugins: { 'info.solidsoft.pitest': ['pitest'] }, tasks: /^pitest$/ },
  },
];

export const checkTools = CHECKS.map(checkTool);

export function isCheckGoal(goal: string): boolean {
  return CHECKS.some((check) => check.maven && ownsGoal(check, goal));
}

export function isCheckTask(task: string): boolean {
  return CHECKS.some((check) => check.gradle && ownsTask(check, task));
}
