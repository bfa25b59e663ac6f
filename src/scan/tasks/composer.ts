import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { tableAt, textsAt } from '../../system/manifest/data.js';
import { readJson } from '../../system/manifest/json.js';
import { readable, type Source } from '../source.js';

// https://getcomposer.org/doc/articles/scripts.md
const PHP_CALLBACK = /^[\w\\]+::\w+$/;
const HARMLESS_CALLBACK = 'Composer\\Config::disableProcessTimeout';
const SET_VARIABLE = /^@putenv\s+(\w+)=(.*)$/;

function shellText(entry: string): string {
  return entry
    .replace(/\s*@(additional_args|no_additional_args)\b/g, '')
    .replace(/^@(php|composer)(?=\s|$)/, '$1')
    .replace(/^@/, 'composer run-script ');
}

export function composerTasks(source: Source, directory: string): Task[] {
  const manifest = readable(source, readJson(source.tree, joinPath(directory, 'composer.json')));
  if (!manifest) return [];
  return Object.entries(tableAt(manifest.data, 'scripts')).map(([name, value]) => {
    const entries = textsAt(value).filter((entry) => entry !== HARMLESS_CALLBACK);
    const variables = entries.map((entry) => SET_VARIABLE.exec(entry)).filter((match) => match !== null);
    return {
      runner: 'composer',
      name,
      file: manifest.path,
      line: manifest.lineOf('scripts', name),
      needs: [],
      script: entries
        .filter((entry) => !PHP_CALLBACK.test(entry) && !SET_VARIABLE.test(entry))
        .map(shellText),
      env: Object.fromEntries(variables.map(([, key = '', text = '']) => [key, text])),
      opaque: entries.some((entry) => PHP_CALLBACK.test(entry)),
    };
  });
}
