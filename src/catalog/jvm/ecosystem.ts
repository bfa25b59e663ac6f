import type { Ecosystem } from '../ecosystem.js';
import { actionInputs, toolVersion } from '../pinned-versions.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { otherCalls } from './calls.js';
import { checkTools } from './checks.js';
import { isAndroid } from './gradle/android.js';
import { gradle } from './gradle/gradle.js';
import { maven } from './maven/maven.js';
import { jvmProject, type JvmProject } from './project.js';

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

const DEFAULT_JAVA = '21';

/** Of a list, setup-java makes the last the default. */
function javaOfCi(survey: Survey): string | undefined {
  return actionInputs(survey, 'actions/setup-java', 'java-version')
    .flatMap((versions) => versions.trim().split('\n').slice(-1))
    .find((version) => /^[\d.]+$/.test(version));
}

function pinnedJava(directory: string, survey: Survey): string | undefined {
  const read = (name: RegExp): string => survey.repo.read(fileAtOrAbove(survey, directory, name) ?? '') ?? '';
  const pin =
    read(/^\.java-version$/) ||
    /^java=(.*)/m.exec(read(/^\.sdkmanrc$/))?.[1] ||
    toolVersion('java', directory, survey);
  // Its patch and its vendor may be ones that Temurin lacks.
  return /(?:^|-)(1\.\d|\d+)/.exec(pin ?? '')?.[1];
}

/** Temurin has 8, 11, and all from 16 on. For another, such as `1.6`, the next one builds the same code. */
function inTemurin(version: string): string {
  const major = parseInt(version.replace(/^1\./, ''));
  return major >= 16 ? version : String([8, 11].find((offered) => offered >= major) ?? 17);
}

export const jvm: Ecosystem<JvmProject> = {
  id: 'jvm',
  name: 'Java, Kotlin and Groovy',
  packageManagers: ['maven', 'gradle'],
  manifests: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
  sharesBuild: true,
  tools: [...checkTools, maven, gradle, jacoco, kover],
  programs: [otherCalls],
  project: jvmProject,
  remedyFor: (program) =>
    program === 'gradle'
      ? 'Commit the Gradle wrapper with its jar, or add gradle/actions/setup-gradle with a `gradle-version` before Tiergate.'
      : 'Commit the Maven wrapper, or install Maven in an earlier step.',
  setup: (project, _, survey) => [
    {
      uses: 'actions/setup-java@v5',
      with: {
        distribution: 'temurin',
        'java-version': inTemurin(pinnedJava(project.directory, survey) ?? javaOfCi(survey) ?? DEFAULT_JAVA),
      },
    },
    ...(project.packageManager === 'gradle' && isAndroid(project)
      ? [{ uses: 'android-actions/setup-android@v3' }]
      : []),
  ],
};
