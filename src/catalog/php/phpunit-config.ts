import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { flagValue } from '../arguments.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';

/** In the order in which PHPUnit looks. */
const NAMES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];

export function configIn(directory: string, { repo }: Survey): string | null {
  return NAMES.map((name) => joinPath(directory, name)).find((file) => repo.has(file)) ?? null;
}

/** The folders and files of the suites that a call runs, relative to its directory. Empty if they are not known. */
export function suitePaths({ args, directory }: Call, survey: Survey): string[] {
  const place = joinPath(directory, flagValue(args, '-c', '--configuration') ?? '.');
  const config = survey.repo.has(place) ? place : configIn(place, survey);
  if (!config) return [];
  const xml = (survey.repo.read(config) ?? '').replace(/<!--.*?-->/gs, '');
  const wanted = (flagValue(args, '--testsuite') ?? /\bdefaultTestSuite="([^"]*)"/.exec(xml)?.[1])?.split(
    ',',
  );
  return [...xml.matchAll(/<testsuite\s[^>]*?name=["']([^"']*)[^>]*>(.*?)<\/testsuite>/gs)]
    .filter(([, name = '']) => wanted?.includes(name) ?? true)
    .flatMap(([, , body = '']) => [...body.matchAll(/<(?:directory|file)\b[^>]*>\s*([^<]*?)\s*</g)])
    .map(([, path = '']) => relativePath(directory, joinPath(directoryOf(config), path)))
    .map((path) => (path.includes('*') ? `${path}/**` : path));
}
