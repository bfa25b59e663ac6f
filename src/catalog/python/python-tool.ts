import { joinPath } from '../../model/paths.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';
import type { Lack, Tool } from '../tool.js';
import type { PythonProject } from './project.js';

const OWN_ENVIRONMENT: Lack = {
  what: 'the dependencies that so far only tox, nox or hatch installs',
  remedy: 'Set `install: true`.',
};

/** `scripts/coverage` is the project's shell script, not the tool of that name. */
function isShellScript({ path, directory }: Call, { repo }: Survey): boolean {
  return path.includes('/') && /^#!.*sh\b/.test(repo.read(joinPath(directory, path)) ?? '');
}

/** Adds what holds for every Python tool. */
export function pythonTool(tool: Tool<PythonProject>): Tool<PythonProject> {
  return {
    ...tool,
    read: (call, survey, project) => (isShellScript(call, survey) ? null : tool.read(call, survey, project)),
    propose: (project, survey, sightings) =>
      (tool.propose?.(project, survey, sightings) ?? []).map((proposal) =>
        // Only a linter can do without the project's dependencies.
        project.isIsolated && proposal.tier !== 'lint' ? { ...proposal, lacks: OWN_ENVIRONMENT } : proposal,
      ),
  };
}
