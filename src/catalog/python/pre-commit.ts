import type { Evidence } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import { listAt, textAt } from '../../system/manifest/data.js';
import { readYaml } from '../../system/manifest/yaml.js';
import type { Survey } from '../survey.js';

interface Hook {
  /** pre-commit installs the tool by itself, apart from the project's dependencies. */
  readonly isIsolated: boolean;
  readonly evidence: Evidence;
}

/** The hook that runs a tool, in the pre-commit config of a directory. */
export function hookFor(tool: string, { repo }: Survey, directory: string): Hook | null {
  const config = readYaml(repo, joinPath(directory, '.pre-commit-config.yaml'));
  if (!config) return null;
  for (const [position, source] of listAt(config.data, 'repos').entries()) {
    const index = listAt(source, 'hooks').findIndex((hook) =>
      [tool, `${tool}-check`].includes(textAt(hook, 'id') ?? ''),
    );
    if (index < 0) continue;
    return {
      isIsolated: textAt(source, 'repo') !== 'local',
      evidence: {
        file: config.path,
        line: config.lineOf('repos', position, 'hooks', index),
        what: `runs ${tool} as a hook`,
      },
    };
  }
  return null;
}
