import type { Preparation } from '../../model/harness.js';
import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { ciMentions, fileAtOrAbove, type Survey } from '../survey.js';
import type { Lack } from '../tool.js';

/** How a build is started. */
export interface Launcher {
  /** Its wrapper script, or else the build tool on PATH. */
  readonly program: string;
  readonly prerequisites: readonly Preparation[];
}

const BUILD_TOOLS = {
  maven: {
    program: 'mvn',
    wrapper: 'mvnw',
    onWindows: '.cmd',
    needs: '.mvn/wrapper/maven-wrapper.properties',
  },
  gradle: {
    program: 'gradle',
    wrapper: 'gradlew',
    onWindows: '.bat',
    needs: 'gradle/wrapper/gradle-wrapper.jar',
  },
};

export const MAVEN_PROGRAMS = ['mvn', 'mvnw', 'mvnd'];
export const GRADLE_PROGRAMS = ['gradle', 'gradlew'];

export function launcherOf(tool: keyof typeof BUILD_TOOLS, directory: string, survey: Survey): Launcher {
  const { program, wrapper, onWindows, needs } = BUILD_TOOLS[tool];
  const script = fileAtOrAbove(survey, directory, new RegExp(`^${wrapper}$`));
  if (!script || !survey.repo.has(joinPath(directoryOf(script), needs)))
    return { program, prerequisites: [] };
  const path = relativePath(directory, script).replace(/^(?!\.\.\/)/, './');
  if (survey.machine.platform === 'win32') return { program: path + onWindows, prerequisites: [] };
  // A wrapper that was committed from Windows is not executable.
  const needsMode = ciMentions(survey.repo, new RegExp(`chmod .*${wrapper}`));
  return { program: path, prerequisites: needsMode ? [{ directory, command: ['chmod', '+x', path] }] : [] };
}

/** A wrapper fetches its build tool, but not Java. */
export function lackOfJava({ machine }: Survey): Lack | null {
  if (machine.which('java') || machine.variable('JAVA_HOME')) return null;
  return {
    what: 'Java, which is not on PATH',
    remedy: 'Add actions/setup-java before Tiergate, or install a JDK.',
  };
}
