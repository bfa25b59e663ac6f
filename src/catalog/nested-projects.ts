import { directoryOf, fileNameOf } from '../model/paths.js';
import { ancestorsOf, fileIn, type Survey } from './survey.js';

/** The files beneath a directory, but for those of the projects that are nested in it. */
export function filesOutsideNested(survey: Survey, directory: string, manifest: RegExp): string[] {
  const files = survey.filesUnder(directory);
  const nested = new Set(files.filter((file) => manifest.test(fileNameOf(file))).map(directoryOf));
  nested.delete(directory);
  return files.filter((file) => nested.size === 0 || !ancestorsOf(file).some((folder) => nested.has(folder)));
}

/** The path of the nearest file with a matching name, in the directory or above it. */
export function fileAtOrAbove(survey: Survey, directory: string, name: RegExp): string | null {
  for (const folder of ancestorsOf(directory)) {
    const found = fileIn(survey, folder, name);
    if (found) return found;
  }
  return null;
}
