import { directoryOf, joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { isTable, listAt, tableAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { hasPlaceholder, ignoringFailure, literalVariables, placeholder } from '../placeholder.js';
import { firstFile, readable, type Source } from '../source.js';

// https://taskfile.dev/reference/schema

const FILE_NAMES = ['', '.dist'].flatMap((kind) =>
  ['yml', 'yaml'].flatMap((ending) => [`Taskfile${kind}.${ending}`, `taskfile${kind}.${ending}`]),
);
const SPECIAL = { CLI_ARGS: '', ROOT_DIR: '.', TASKFILE_DIR: '.', USER_WORKING_DIR: '.', TASK_EXE: 'task' };

type Variables = ReadonlyMap<string, string>;

/** How a Taskfile came to be read. */
interface Inclusion {
  /** Before the names of its tasks: `docs:`. */
  readonly prefix: string;
  readonly directory: string;
  readonly variables: Variables;
  readonly includedBy: readonly string[];
}

function render(template: string, variables: Variables): string {
  return template
    .replace(/\{\{-?\s*if\b.*?\bend\s*-?\}\}/gs, () => placeholder())
    .replace(/\{\{-?\s*(.*?)\s*-?\}\}/gs, (_, action: string) => {
      const [, name, fallback] = /^\.(\w+)(?:\s*\|\s*default\s+["`](.*)["`])?$/.exec(action) ?? [];
      if (name) return variables.get(name) ?? fallback ?? '';
      return action === 'exeExt' ? '' : placeholder();
    });
}

function withVariables(outer: Variables, definitions: unknown): Variables {
  const variables = new Map(outer);
  for (const [name, value] of Object.entries(tableAt(definitions))) {
    variables.set(name, render(textAt(value) ?? placeholder(name), variables));
  }
  return variables;
}

function isForOtherSystem(entry: unknown): boolean {
  const platforms = textsAt(entry, 'platforms');
  return platforms.length > 0 && !platforms.some((platform) => /^(linux|amd64)/.test(platform));
}

function tasksOf(source: Source, file: string, inclusion: Inclusion): Task[] {
  const manifest = inclusion.includedBy.includes(file) ? null : readable(source, readYaml(source.tree, file));
  if (!manifest) return [];
  const { data } = manifest;
  const globals = withVariables(withVariables(inclusion.variables, data.env), data.vars);
  const fullName = (name: string): string => (name.startsWith(':') ? name.slice(1) : inclusion.prefix + name);

  const own = Object.entries(tableAt(data, 'tasks')).flatMap(([name, task]): Task[] => {
    const variables = withVariables(globals, valueAt(task, 'vars'));
    const commands = isTable(task) ? [...listAt(task, 'cmds'), ...listAt(task, 'cmd')] : listAt(task);
    const shellText = (command: unknown): string[] => {
      const callee = textAt(command, 'task');
      const text = callee ? `task ${fullName(callee)}` : (textAt(command) ?? textAt(command, 'cmd'));
      if (text === null || isForOtherSystem(command)) return [];
      const loop = valueAt(command, 'for')
        ? { [textAt(command, 'for', 'as') ?? 'ITEM']: placeholder('ITEM') }
        : {};
      const script = render(text, withVariables(variables, loop)).trim();
      return [valueAt(command, 'ignore_error') ? ignoringFailure(script) : script];
    };
    const folder = render(textAt(task, 'dir') ?? '.', variables);
    const env = Object.entries({ ...tableAt(data, 'env'), ...tableAt(task, 'env') });
    const main: Task = {
      runner: 'task',
      name: fullName(name),
      file,
      line: manifest.lineOf('tasks', name),
      needs: listAt(task, 'deps').flatMap((need) =>
        textsAt(need, ...(isTable(need) ? ['task'] : [])).map(fullName),
      ),
      script: isForOtherSystem(task) ? [] : commands.flatMap(shellText),
      directory: joinPath(inclusion.directory, hasPlaceholder(folder) ? '.' : folder),
      env: literalVariables(
        env.map(([key, value]) => [key, render(textAt(value) ?? placeholder(), variables)]),
      ),
      internal: valueAt(task, 'internal') === true,
      opaque: hasPlaceholder(folder),
    };
    const aliases = textsAt(task, 'aliases');
    return [
      main,
      ...aliases.map((alias) => ({ ...main, name: fullName(alias), needs: [main.name], script: [] })),
    ];
  });

  const included = Object.entries(tableAt(data, 'includes')).flatMap(([namespace, include]) => {
    const written = render(textAt(include) ?? textAt(include, 'taskfile') ?? '', globals);
    const path = joinPath(directoryOf(file), written);
    const found = source.tree.has(path) ? path : firstFile(source, path, FILE_NAMES);
    if (!found && !valueAt(include, 'optional'))
      source.warn(`${file} includes ${written}, which could not be read.`);
    if (!found) return [];
    return tasksOf(source, found, {
      prefix: valueAt(include, 'flatten') ? inclusion.prefix : `${inclusion.prefix}${namespace}:`,
      directory: joinPath(inclusion.directory, render(textAt(include, 'dir') ?? '.', globals)),
      variables: withVariables(globals, valueAt(include, 'vars')),
      includedBy: [...inclusion.includedBy, file],
    });
  });
  return [...own, ...included];
}

export function taskfileTasks(source: Source, directory: string): Task[] {
  const file = firstFile(source, directory, FILE_NAMES);
  const variables = new Map(Object.entries(SPECIAL));
  return file ? tasksOf(source, file, { prefix: '', directory, variables, includedBy: [] }) : [];
}
