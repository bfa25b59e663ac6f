import picomatch from 'picomatch';
import { joinPath, relativePath } from '../../model/paths.js';
import type { Launch } from '../program.js';
import type { Survey } from '../survey.js';
import type { NodeProject } from './project.js';
import { membersAt } from './workspace.js';

interface ScriptRun {
  readonly directory: string;
  readonly args?: readonly string[];
  readonly optional?: boolean;
  /** Its `pre` and `post` scripts run too, as with every manager but modern Yarn. */
  readonly hooks?: boolean;
}

export function scriptLaunches(task: string, { hooks = true, ...run }: ScriptRun): Launch[] {
  const hook = (prefix: string): Launch[] =>
    hooks ? [{ runner: 'package.json', task: prefix + task, directory: run.directory, optional: true }] : [];
  return [...hook('pre'), { runner: 'package.json', task, ...run }, ...hook('post')];
}

/** The scripts that a pattern such as `test:*` names, in which `:` separates as `/` does in a path. */
export function scriptsMatching(pattern: string, names: readonly string[]): string[] {
  if (!/[*{]/.test(pattern)) return [pattern];
  const isMatch = picomatch(pattern.replaceAll(':', '/'));
  return names.filter((name) => isMatch(name.replaceAll(':', '/')));
}

/** A filter that asks git which packages have changed. */
export function selectsByHistory(filters: readonly string[]): boolean {
  return filters.some((filter) => /\[.+\]/.test(filter));
}

/** The directories of the workspace's members that the filters select by name or path; all, if there is none. */
export function selectMembers(
  project: NodeProject | null,
  filters: readonly string[],
  survey: Survey,
): string[] {
  if (!project) return [];
  const matcher = (list: readonly string[]): ((text: string) => boolean) =>
    picomatch(
      list.map((filter) => joinPath(filter.replace(/^!|\^?\.\.\.\^?|^\{|\}$/g, '') || '**')),
      { bash: true },
    );
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  const [isWanted, isRefused] = [
    matcher(wanted),
    matcher(filters.filter((filter) => filter.startsWith('!'))),
  ];
  return [...membersAt(project.root, survey).values()]
    .filter(({ directory, name }) => {
      const path = relativePath(project.root, directory);
      const labels = [name, name.replace(/^@.*\//, ''), path, path.replace(/\/[^/]*$/, '')];
      return (
        (wanted.length === 0 || labels.some((label) => isWanted(label))) &&
        !labels.some((label) => isRefused(label))
      );
    })
    .map(({ directory }) => directory);
}
