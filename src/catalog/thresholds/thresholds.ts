import type { FileTree } from '../../model/repo.js';
import { objectThresholds } from './object-literals.js';
import { settingThresholds, type Threshold } from './settings.js';

const OBJECTS =
  /(?:^|\/)(?:package\.json|\.(?:nyc|c8)rc|\.?(?:jest|vitest|vite|karma|stryker|nyc|c8)(?:rc|[.-][^/]*)?\.(?:json|[cm]?[jt]s))$/;
const SETTINGS =
  /(?:^|\/)(?:(?:package|composer|deno|coveralls|infection)\.json5?|(?:GNUm|[Mm])akefile|[Jj]ustfile|Rakefile|(?:Taskfile|\.?tiergate)\.ya?ml|noxfile\.py|mix\.exs|pom\.xml|\.coveragerc|\.simplecov|\w*(?:helper|cov\w*)\.rb|[^/]*\.(?:toml|ini|cfg|mk|sh|gradle|gradle\.kts|[cf]sproj|props))$|^\.github\/workflows\/[^/]*\.ya?ml$/;

/** Whether a file of this name may set up a runner, a checker or a build. */
export function holdsSettings(file: string): boolean {
  return OBJECTS.test(file) || SETTINGS.test(file);
}

/** Every threshold that a file sets for the project's own tools. */
export function thresholdsIn(file: string, tree: FileTree): Threshold[] {
  return [
    ...(OBJECTS.test(file) ? objectThresholds(file, tree) : []),
    ...(SETTINGS.test(file) ? settingThresholds(file, tree.read(file) ?? '') : []),
  ];
}
