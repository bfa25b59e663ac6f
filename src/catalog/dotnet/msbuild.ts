import { directoryOf, fileNameOf, joinPath } from '../../model/paths.js';
import { fileAtOrAbove, type Survey } from '../survey.js';

export const PROJECT_FILE = /\.(cs|fs|vb)proj$/;
export const SOLUTION_FILE = /\.slnx?$/;

export interface MsbuildFile {
  readonly file: string;
  /** Without its comments. */
  readonly text: string;
}

function readFile(file: string, { repo }: Survey): MsbuildFile {
  return { file, text: (repo.read(file) ?? '').replace(/<!--[^]*?-->/g, '') };
}

function pathFrom(file: string, reference: string): string {
  return joinPath(directoryOf(file), reference.replaceAll('\\', '/'));
}

/** The project files of a solution in either format. */
export function projectsOfSolution(solution: string, survey: Survey): string[] {
  const references = readFile(solution, survey).text.matchAll(/"([^"]+\.(?:cs|fs|vb)proj)"/g);
  const files = [...references].map(([, path = '']) => pathFrom(solution, path));
  return [...new Set(files)].filter((file) => survey.repo.has(file));
}

/** Each value that the files give a property, in their order. */
export function valuesOf(files: readonly MsbuildFile[], property: string): string[] {
  const pattern = new RegExp(`<${property}(?:\\s[^>]*)?>([^<]*)<`, 'g');
  return files.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, value = '']) => value.trim()));
}

/** A project file, then what it imports by itself or by name. Conditions are not evaluated. */
export function withImports(project: string, survey: Survey): MsbuildFile[] {
  const implicit = [/^Directory\.Build\.props$/i, /^Directory\.Build\.targets$/i].flatMap(
    (name) => fileAtOrAbove(survey, directoryOf(project), name) ?? [],
  );
  const paths = new Set([project, ...implicit]);
  const files: MsbuildFile[] = [];
  for (const path of paths) {
    const file = readFile(path, survey);
    files.push(file);
    for (const [, reference = ''] of file.text.matchAll(/<Import\s[^>]*?Project="([^"]+)"/g)) {
      const filledIn = reference
        .replace(/\$\(MSBuildThisFileDirectory\)/i, './')
        .replace(/\$\((\w+)\)/g, (whole, name: string) => valuesOf(files, name)[0] ?? whole);
      const imported = filledIn.includes('GetPathOfFileAbove')
        ? fileAtOrAbove(survey, directoryOf(directoryOf(path)), new RegExp(`^${fileNameOf(path)}$`))
        : pathFrom(path, filledIn);
      if (imported && survey.repo.has(imported)) paths.add(imported);
    }
  }
  return files;
}
