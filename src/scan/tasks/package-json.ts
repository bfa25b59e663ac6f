import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { textTableAt } from '../../system/manifest/data.js';
import { readJson } from '../../system/manifest/json.js';
import { readable, type Source } from '../source.js';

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
