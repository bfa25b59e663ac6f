import { directoryOf, joinPath } from '../../../model/paths.js';
import type { Repo } from '../../../model/repo.js';

/** A distribution's name as PEP 503 compares it. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** The distribution that a requirement asks for; null for an option, a path or an address. */
export function nameOf(requirement: string): string | null {
  const name = /^([a-z\d][\w.-]*)\s*($|[[(<>=!~;@ ])/i.exec(requirement)?.[1];
  return name ? normalName(name) : null;
}

export function namesOf(requirements: readonly string[]): string[] {
  return requirements.flatMap((requirement) => nameOf(requirement) ?? []);
}

/** `.[tests, cli]` and `name[tests]` ask for extras. */
export function extrasOf(requirement: string): string[] {
  return /\[(.*?)\]/.exec(requirement)?.[1]?.match(/[\w.-]+/g) ?? [];
}

export function linesOf(text: string): string[] {
  return text
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
}

/** The lines of a requirements file, with those of the files that it includes. */
export function readRequirements(repo: Repo, file: string, including: readonly string[] = []): string[] {
  if (including.includes(file)) return [];
  return linesOf(repo.read(file) ?? '').flatMap((line) => {
    const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
    return included
      ? readRequirements(repo, joinPath(directoryOf(file), included), [...including, file])
      : line;
  });
}
