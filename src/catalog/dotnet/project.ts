import { directoryOf } from '../../model/paths.js';
import { type Project, SELF_FETCHING } from '../ecosystem.js';
import { fileAtOrAbove, filesIn, type Survey } from '../survey.js';
import { PROJECT_FILE, projectsOfSolution, SOLUTION_FILE } from './msbuild.js';
import { type TestProject, testProjectAt } from './test-project.js';

/** A solution, or the project files of a directory that has none. */
export interface Solution extends Project {
  readonly testProjects: readonly TestProject[];
  /** It also holds an app that builds only on one system, or with a workload. */
  readonly hasPlatformApp: boolean;
  /** `dotnet test` then takes other flags. */
  readonly usesTestingPlatform: boolean;
}

const PLATFORM_APP = /net[\d.]+-(windows|android|ios|maccatalyst)|<TargetFrameworkVersion>/;

function usesTestingPlatform(directory: string, survey: Survey): boolean {
  return [/^global\.json$/, /^dotnet\.config$/].some((name) => {
    const file = fileAtOrAbove(survey, directory, name);
    return file !== null && survey.repo.read(file)?.includes('Microsoft.Testing.Platform');
  });
}

/** The directories of the smaller solutions beneath it that add no project. */
function partialSolutions(directory: string, projects: readonly string[], survey: Survey): string[] {
  return survey
    .filesUnder(directory)
    .filter(
      (file) =>
        SOLUTION_FILE.test(file) && projectsOfSolution(file, survey).every((each) => projects.includes(each)),
    )
    .map(directoryOf);
}

export function solutionAt(directory: string, survey: Survey): Solution | null {
  const [largest] = filesIn(survey, directory, SOLUTION_FILE)
    .map((file) => ({ file, projects: projectsOfSolution(file, survey) }))
    .sort((a, b) => b.projects.length - a.projects.length);
  const projects = largest?.projects ?? filesIn(survey, directory, PROJECT_FILE);
  const [first] = projects;
  if (!first) return null;
  // A project that the solution above it leaves out is not kept working.
  const above = largest ? null : fileAtOrAbove(survey, directory, SOLUTION_FILE);
  const listed =
    above &&
    filesIn(survey, directoryOf(above), SOLUTION_FILE).flatMap((file) => projectsOfSolution(file, survey));
  const kept = projects.filter((file) => !listed || listed.includes(file));
  // Another solution is no member, even where a project lies beside it.
  const members = projects
    .map(directoryOf)
    .filter((each) => filesIn(survey, each, SOLUTION_FILE).length === 0);
  return {
    ...SELF_FETCHING,
    directory,
    manifest: largest?.file ?? first,
    packageManager: 'dotnet',
    members: largest ? [...members, ...partialSolutions(directory, projects, survey)] : [],
    testProjects: kept.flatMap((file) => testProjectAt(file, survey) ?? []),
    hasPlatformApp: kept.some((file) => PLATFORM_APP.test(survey.repo.read(file) ?? '')),
    usesTestingPlatform: usesTestingPlatform(directory, survey),
  };
}
