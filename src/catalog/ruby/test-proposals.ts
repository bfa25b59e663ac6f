import { joinPath } from '../../model/paths.js';
import { fileEvidence, firstEvidence } from '../usages.js';
import { fileIn, type Survey } from '../survey.js';
import type { Proposal, Usage } from '../tool.js';
import type { RubyProject } from './project.js';
import { databaseSetUp } from './rails.js';
import type { Suite } from './suites.js';

const OTHER_LANGUAGE = /^(go\.mod|Cargo\.toml|CMakeLists\.txt|pyproject\.toml|package\.json|pom\.xml)$/;

interface SuiteRun {
  readonly suite: Suite;
  readonly command: readonly string[];
  readonly usages: readonly Usage[];
}

/** Tests in Ruby beside a program in another language drive that program, and need it built. */
function testsAnotherLanguage({ directory }: RubyProject, survey: Survey): boolean {
  const hasRuby = (folder: string): boolean =>
    survey.filesUnder(joinPath(directory, folder)).some((file) => file.endsWith('.rb'));
  return fileIn(survey, directory, OTHER_LANGUAGE) !== null && !['lib', 'app'].some(hasRuby);
}

/** The Rake task that only runs the suite. It knows the load path and the files better than the catalog. */
function taskFor({ folder }: Suite, project: RubyProject, { repo }: Survey): readonly string[] | null {
  const task = repo
    .tasksIn(project.directory)
    .find(({ runner, name }) => runner === 'rake' && name === folder);
  const isPlain = task?.script.length === 1 && task.needs.every((name) => name === 'compile') && !task.opaque;
  return (isPlain && project.taskCommand?.(task)) || null;
}

/** The unit command for a suite, and the same under SimpleCov. */
export function suiteProposals(
  project: RubyProject,
  survey: Survey,
  { suite, command, usages }: SuiteRun,
): Proposal[] {
  if (testsAnotherLanguage(project, survey)) return [];
  const run = usages.find(({ reading }) => reading?.role === 'unit');
  const unit: Proposal = {
    tier: 'unit',
    command,
    evidence: firstEvidence(run?.evidence, fileEvidence(suite.files[0], `holds ${suite.framework} tests`)),
    prerequisites: databaseSetUp(project, survey),
    additional: project.suites.length > 1,
  };
  const { simpleCov } = project;
  if (!simpleCov) return [unit];
  const measured = taskFor(suite, project, survey) ?? command;
  return [
    unit,
    {
      ...unit,
      tier: 'coverage',
      command: measured,
      env: simpleCov.switchedOnBy,
      evidence: [simpleCov.evidence],
    },
  ];
}
