import { ciMentions, type Survey } from '../survey.js';
import { type GradleBuild, gradleBuild } from './gradle/build.js';
import { type Reactor, reactorAt } from './maven/reactor.js';
import { isInSourceSet } from './sources.js';

export type JvmProject = Reactor | GradleBuild;

/** Of two builds of one project, Maven's runs unless CI uses only the other. */
export function jvmProject(directory: string, survey: Survey): JvmProject | null {
  // A jar carries a copy of its POM, which a build may unpack.
  if (isInSourceSet(directory) || directory.includes('META-INF/')) return null;
  if (!survey.namesIn(directory).includes('pom.xml')) return gradleBuild(directory, survey);
  const gradle = gradleBuild(directory, survey);
  const prefersGradle =
    gradle && ciMentions(survey.repo, /\bgradlew?\s/) && !ciMentions(survey.repo, /\bmvnw?\s/);
  return prefersGradle ? gradle : reactorAt(directory, survey);
}
