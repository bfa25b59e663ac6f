import { joinPath } from '../../model/paths.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';
import type { Lack, Tool } from '../tool.js';
import { CHECKERS } from './package-facts.js';
import type { PythonProject } from './project.js';
import { settingsOf } from './settings.js';

const OWN_ENVIRONMENT: Lack = {
  what: 'dependencies that only tox, nox or hatch installs',
  remedy: 'Set `install: true` (--install on the command line).',
};

/** `scripts/coverage` is the project's shell script, not the tool of that name. */
function isShellScript({ path, directory }: Call, { repo }: Survey): boolean {
  return path.includes('/') && /^#!.*sh\b/.test(repo.read(joinPath(directory, path)) ?? '');
}

/** A project without sources may still point a checker at some, in the checker's settings. */
function hasNothingToCheck(
  { id }: Tool<PythonProject>,
  { sources, directory }: PythonProject,
  survey: Survey,
): boolean {
  return (
    sources.length === 0 &&
    CHECKERS.some((checker) => checker === id && !settingsOf(checker, survey, directory))
  );
}

/** Adds what holds for every Python tool. */
export function pythonTool(tool: Tool<PythonProject>): Tool<PythonProject> {
  return {
    ...tool,
    read: (call, survey, project) => (isShellScript(call, survey) ? null : tool.read(call, survey, project)),
    propose: (project, survey, usages) =>
      (hasNothingToCheck(tool, project, survey) ? [] : (tool.propose?.(project, survey, usages) ?? [])).map(
        (proposal) =>
          // Only a linter can do without the project's dependencies.
          project.isIsolated && proposal.tier !== 'lint' ? { ...proposal, lacks: OWN_ENVIRONMENT } : proposal,
      ),
  };
}
