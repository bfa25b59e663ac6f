import { isWithin, joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { hasPlaceholder, literalVariables, shellWord } from '../placeholder.js';
import { firstFile, type Source } from '../source.js';
import { type Block, blocksOf, literalsIn, statementsWithin } from './rake/ruby-source.js';
import { libraryTask } from './rake/task-libraries.js';

const TASK_FOLDERS = ['rakelib', 'lib/tasks', 'tasks'];
const SET_VARIABLE = /^ENV\[["'](\w+)["']\]\s*(?:\|\|)?=\s*["']([^"'#]*)["']$/;
const HARMLESS = /^(puts|print|warn|require|require_relative|else|begin|ensure)\b|^abort[ (]+["'].*["']\)?$/;

interface RakeContext {
  readonly file: string;
  readonly directory: string;
  /** `db:test:` */
  readonly namespace: string;
}

/** Reads `:name`, `name: [:a]`, `:name => :a` and `:name, [:argument] => :a`. */
function signatureOf(written: string): { name: string | undefined; needs: string[] } {
  const args = written
    .replace(/\s(do|\{)(\s.*)?$/, '')
    .replace(/^[\s(]*(?:(\w+)|["']([^"']+)["']):\s/, '"$1$2" => ');
  const [before = '', after = ''] = args.split('=>');
  return { name: literalsIn(before)[0], needs: literalsIn(after) };
}

/** The shell text that a statement runs, or null if it is other code. */
function commandOf(statement: string): string | null {
  const invoked = /^Rake::Task\[(.*?)\]\.(invoke|execute)/.exec(statement)?.[1];
  if (invoked) return `rake ${literalsIn(invoked).join(' ')}`;
  const [, method, args = ''] = /^(?:exit\s*\(?)?(sh|system|exec|ruby)[\s(]+(["'%].*)/.exec(statement) ?? [];
  const words = literalsIn(args.replace(/\s(if|unless|or|\|\|)\s[^"']*(\(.*\))?$/, ''));
  if (words.length === 0) return null;
  return (method === 'ruby' ? 'ruby ' : '') + (words.length === 1 ? words : words.map(shellWord)).join(' ');
}

function tasksOf(block: Block, place: RakeContext): Task[] {
  const { file, directory, namespace } = place;
  const body = statementsWithin(block);
  const library = libraryTask(block.text, body);
  const args = library?.args ?? /^(?:multi)?task([\s(].*)/.exec(block.text)?.[1];
  if (args === undefined) {
    const [inner] = /^namespace\b/.test(block.text) ? literalsIn(block.text) : [];
    return block.children.flatMap((child) =>
      tasksOf(child, inner ? { ...place, namespace: `${namespace}${inner}:` } : place),
    );
  }
  const { name = library?.defaultName, needs } = signatureOf(args);
  if (!name || hasPlaceholder(name)) return [];
  const variables = body.map((statement) => SET_VARIABLE.exec(statement)).filter((match) => match !== null);
  const work = body.filter((statement) => !HARMLESS.test(statement) && !SET_VARIABLE.test(statement));
  const commands = library ? [library.command] : work.map(commandOf);
  return [
    {
      runner: 'rake',
      name: namespace + name,
      file,
      line: block.number,
      needs,
      script: commands.filter((command) => command !== null),
      directory,
      env: literalVariables(variables.map(([, key = '', value = '']) => [key, value])),
      opaque: commands.includes(null) || needs.some(hasPlaceholder),
    },
  ];
}

/** Rake looks for a prerequisite in the task's own namespace first, then outwards. */
function resolveNeed(need: string, from: string, names: ReadonlyMap<string, Task>): string {
  const scope = from.split(':').slice(0, -1);
  const candidates = scope.map((_, outward) => [...scope.slice(0, scope.length - outward), need].join(':'));
  return candidates.find((name) => name !== from && names.has(name)) ?? need;
}

export function rakeTasks(source: Source, directory: string): Task[] {
  const rakefile = firstFile(source, directory, ['Rakefile', 'rakefile', 'Rakefile.rb', 'rakefile.rb']);
  if (!rakefile) return [];
  const folders = TASK_FOLDERS.map((folder) => joinPath(directory, folder));
  const others = source.tree.files.filter(
    (file) => file.endsWith('.rake') && folders.some((folder) => isWithin(folder, file)),
  );
  const tasks = new Map<string, Task>();
  for (const file of [rakefile, ...others]) {
    const blocks = blocksOf(source.tree.read(file) ?? '');
    for (const task of blocks.flatMap((block) => tasksOf(block, { file, directory, namespace: '' }))) {
      // Defining a task again adds to it.
      const earlier = tasks.get(task.name);
      tasks.set(task.name, {
        ...(earlier ?? task),
        needs: [...(earlier?.needs ?? []), ...task.needs],
        script: [...(earlier?.script ?? []), ...task.script],
        opaque: task.opaque || (earlier?.opaque ?? false),
      });
    }
  }
  return [...tasks.values()].map((task) => ({
    ...task,
    needs: task.needs.map((need) => resolveNeed(need, task.name, tasks)),
  }));
}
