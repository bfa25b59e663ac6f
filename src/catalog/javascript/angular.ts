import { joinPath } from '../../model/paths.js';
import { tableAt, textAt, valueAt } from '../../system/manifest/data.js';
import { readJsonc } from '../../system/manifest/json.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';

/** The target of angular.json that a call of `ng` runs. */
export function angularTarget({ directory, args: [verb = ''] }: Call, { repo }: Survey): unknown {
  const projects = tableAt(readJsonc(repo, joinPath(directory, 'angular.json'))?.data, 'projects');
  return Object.values(projects)
    .map((project) => valueAt(project, 'architect', verb) ?? valueAt(project, 'targets', verb))
    .find(Boolean);
}

export function angularBuilder(call: Call, survey: Survey): string {
  const target = angularTarget(call, survey);
  return textAt(target, 'options', 'runner') ?? textAt(target, 'builder') ?? '';
}
