import type { Task } from '../../model/repo.js';
import { tableAt, textsAt } from '../../system/manifest/data.js';
import { readJsonc } from '../../system/manifest/json.js';
import { firstFile, readable, type Source } from '../source.js';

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
