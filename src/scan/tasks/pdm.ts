import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { type Table, tableAt, textAt, textsAt, textTableAt, valueAt } from '../../system/manifest/data.js';
import { readToml } from '../../system/manifest/toml.js';
import { shellWord } from '../placeholder.js';
import { readable, type Source } from '../source.js';

// https://pdm-project.org/latest/usage/scripts/

function fillIn(text: string): string {
  return text
    .replace(/\{args(?::([^}]*))?\}/g, '$1')
    .replaceAll('{pdm}', 'pdm')
    .trim();
}

function commandsOf(script: unknown, scripts: Table): string[] {
  const command = textAt(script) ?? valueAt(script, 'cmd') ?? valueAt(script, 'shell');
  if (Array.isArray(command)) return [textsAt(command).map(fillIn).filter(Boolean).map(shellWord).join(' ')];
  const parts = textsAt(script, 'composite').map((part) =>
    Object.hasOwn(scripts, part.split(' ')[0] ?? '') ? `pdm run ${part}` : part,
  );
  return [...textsAt(command), ...parts].map(fillIn);
}

export function pdmTasks(source: Source, directory: string): Task[] {
  const manifest = readable(source, readToml(source.tree, joinPath(directory, 'pyproject.toml')));
  if (!manifest) return [];
  const { _: shared, ...scripts } = tableAt(manifest.data, 'tool', 'pdm', 'scripts');
  return Object.entries(scripts).map(([name, script]) => ({
    runner: 'pdm',
    name,
    file: manifest.path,
    line: manifest.lineOf('tool', 'pdm', 'scripts', name),
    needs: [],
    script: commandsOf(script, scripts),
    directory: joinPath(directory, textAt(script, 'working_dir') ?? '.'),
    env: { ...textTableAt(shared, 'env'), ...textTableAt(script, 'env') },
    opaque: valueAt(script, 'call') !== undefined,
  }));
}
