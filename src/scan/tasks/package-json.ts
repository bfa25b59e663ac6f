import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { tableAt, textsAt, textTableAt } from '../../system/manifest/data.js';
import { readJson, readJsonc } from '../../system/manifest/json.js';
import { firstFile, readable, type Source } from '../source.js';

export function packageJsonTasks(source: Source, directory: string): Task[] {
  const manifest = readable(source, readJson(source.tree, joinPath(directory, 'package.json')));
  if (!manifest) return [];
  return Object.entries(textTableAt(manifest.data, 'scripts')).map(([name, script]) => ({
    runner: 'package.json',
    name,
    file: manifest.path,
    line: manifest.lineOf('scripts', name),
    needs: [],
    script: [script],
    opaque: false,
  }));
}

export function denoTasks(source: Source, directory: string): Task[] {
  const file = firstFile(source, directory, ['deno.json', 'deno.jsonc']);
  const manifest = file && readable(source, readJsonc(source.tree, file));
  if (!manifest) return [];
  return Object.entries(tableAt(manifest.data, 'tasks')).map(([name, task]) => ({
    runner: 'deno',
    name,
    file: manifest.path,
    line: manifest.lineOf('tasks', name),
    needs: textsAt(task, 'dependencies'),
    script: typeof task === 'string' ? [task] : textsAt(task, 'command'),
    opaque: false,
  }));
}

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
