import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { listAt, tableAt, textAt, textsAt, textTableAt, valueAt } from '../../system/manifest/data.js';
import { readToml } from '../../system/manifest/toml.js';
import { ignoringFailure } from '../placeholder.js';
import { firstFile, readable, type Source } from '../source.js';

// https://poethepoet.natn.io/tasks/index.html

const KINDS = ['cmd', 'shell', 'ref', 'script', 'expr', 'switch', 'sequence', 'parallel'];

/** A shell text for each part of a task, and null for one that is Python or is chosen as it runs. */
function partsOf(task: unknown, defaultKind: string, itemKind: string): (string | null)[] {
  const kind = Array.isArray(task) ? 'sequence' : KINDS.find((key) => valueAt(task, key) !== undefined);
  const body = kind && !Array.isArray(task) ? valueAt(task, kind) : task;
  if (kind === 'sequence' || kind === 'parallel') {
    const inner = textAt(task, 'default_item_type') ?? itemKind;
    const parts = listAt(body).flatMap((item) => partsOf(item, inner, itemKind));
    const isLenient = [true, 'return_zero'].some((value) => value === valueAt(task, 'ignore_fail'));
    return isLenient ? parts.map((part) => part && ignoringFailure(part)) : parts;
  }
  const text = textAt(body)?.trim();
  if (!text) return [null];
  switch (kind ?? defaultKind) {
    case 'cmd':
      // One command, however many lines it takes.
      return [text.replace(/(^|\s)#.*/g, '').replace(/\s*\\?\n\s*/g, ' ')];
    case 'shell':
      return [/python|pwsh|powershell/.test(textAt(task, 'interpreter') ?? '') ? null : text];
    case 'ref':
      return [`poe ${text}`];
    default:
      return [null];
  }
}

export function poeTasks(source: Source, directory: string): Task[] {
  return ['pyproject.toml', 'poe_tasks.toml'].flatMap((fileName) => {
    const file = firstFile(source, directory, [fileName]);
    const manifest = file && readable(source, readToml(source.tree, file));
    if (!manifest) return [];
    const keys = fileName === 'pyproject.toml' || valueAt(manifest.data, 'tool') ? ['tool', 'poe'] : [];
    const config = tableAt(manifest.data, ...keys);
    const defaultKind = textAt(config, 'default_task_type') ?? 'cmd';
    const itemKind = textAt(config, 'default_array_item_task_type') ?? 'ref';
    return Object.entries(tableAt(config, 'tasks')).map(([name, task]): Task => {
      const parts = partsOf(task, defaultKind, itemKind);
      return {
        runner: 'poe',
        name,
        file: manifest.path,
        line: manifest.lineOf(...keys, 'tasks', name),
        needs: textsAt(task, 'deps').map((dependency) => dependency.replace(/\s.*/, '')),
        script: parts.filter((part) => part !== null),
        directory: joinPath(directory, textAt(task, 'cwd') ?? '.'),
        env: { ...textTableAt(config, 'env'), ...textTableAt(task, 'env') },
        internal: name.startsWith('_'),
        opaque: parts.includes(null),
      };
    });
  });
}
