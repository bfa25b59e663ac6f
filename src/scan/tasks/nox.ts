import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { hasPlaceholder, literalVariables, shellWord } from '../placeholder.js';
import type { Source } from '../source.js';
import { itemsOf, type Statement, statementsOf, stringsOf } from './nox/python-source.js';

// https://nox.thea.codes/en/stable/config.html

interface PythonFunction {
  readonly name: string;
  readonly line: number;
  readonly decorators: readonly string[];
  readonly body: Statement[];
}

type Names = Map<string, string>;

const KEYWORD_ARGUMENT = /^(\w+\s*=|\*\*)/;

function noteAssignment({ text }: Statement, names: Names): void {
  const [, name, value] = /^(\w+)\s*(?::[^=]+)?=\s*(.+)$/.exec(text) ?? [];
  if (name && value) names.set(name, value);
}

function functionsOf(code: string, globals: Names): PythonFunction[] {
  const functions: PythonFunction[] = [];
  let decorators: string[] = [];
  let body: Statement[] = [];
  for (const statement of statementsOf(code)) {
    const name = /^def (\w+)/.exec(statement.text)?.[1];
    if (statement.indent > 0) body.push(statement);
    else if (statement.text.startsWith('@')) decorators.push(statement.text);
    else {
      body = [];
      if (name) functions.push({ name, line: statement.line, decorators, body });
      else noteAssignment(statement, globals);
      decorators = [];
    }
  }
  return functions;
}

/** A function's statements, with those of the file's functions that it hands the session to. */
function inlined(caller: PythonFunction, others: readonly PythonFunction[]): Statement[] {
  const rest = others.filter((other) => other !== caller);
  return caller.body.flatMap((statement) => {
    const callee = rest.find(({ name }) => statement.text.startsWith(`${name}(`));
    return callee ? inlined(callee, rest) : statement;
  });
}

/** `["-r", "dev.txt", "pytest"]` is two things to install. */
function requirementsOf(words: readonly string[]): string[] {
  const joined = words
    .join('\n')
    .replace(/^(-[rce]|--(?:group|only-binary|no-binary|\S*index-url))[\n=]?/gm, '$1 ');
  return joined.split('\n').filter((requirement) => requirement && !hasPlaceholder(requirement));
}

function variablesOf(args: readonly string[], names: Names): [string, string][] {
  const written = args.find((argument) => /^env\s*=/.test(argument))?.replace(/^env\s*=\s*/, '') ?? '';
  return itemsOf((names.get(written) ?? written).slice(1)).flatMap((entry): [string, string][] => {
    const [, key, value] = /^["'](\w+)["']\s*:(.*)$/.exec(entry) ?? [];
    return key && value ? [[key, stringsOf(value, names).join(' ')]] : [];
  });
}

function readSession(
  statements: readonly Statement[],
  names: Names,
): Pick<Task, 'script' | 'installs' | 'env' | 'opaque'> {
  const script: string[] = [];
  const installs: string[] = [];
  const variables: [string, string][] = [];
  let changeDirectory = '';
  let opaque = false;
  for (const statement of statements) {
    noteAssignment(statement, names);
    const [, method, rest = ''] =
      /\b(?:session|s)\.(run\w*|install|notify|chdir|cd)\((.*)/.exec(statement.text) ?? [];
    opaque ||= /\b(subprocess\.\w+|os\.system)\(|^[\w.]+\(session\b/.test(statement.text);
    if (!method) continue;
    const args = itemsOf(rest);
    const words = args
      .filter((item) => !KEYWORD_ARGUMENT.test(item))
      .flatMap((item) => stringsOf(item, names));
    const command = words.map(shellWord).join(' ');
    variables.push(...variablesOf(args, names));
    if (method === 'install') installs.push(...requirementsOf(words));
    else if (method === 'notify') script.push(`nox -s ${words[0]}`);
    else if (method.startsWith('run')) script.push(changeDirectory + command);
    else changeDirectory = `cd ${command} && `;
  }
  return { script, installs, env: literalVariables(variables), opaque };
}

/** Every command of a session is given, whatever condition it stands under. */
export function noxTasks(source: Source, directory: string): Task[] {
  const file = joinPath(directory, 'noxfile.py');
  const globals: Names = new Map();
  const functions = functionsOf(source.tree.read(file) ?? '', globals);
  return functions.flatMap((definition): Task[] => {
    const decorator = definition.decorators.find((text) => /^@(\w+\.)?session\b/.test(text));
    if (!decorator) return [];
    const name = /\bname\s*=\s*["']([^"']+)/.exec(decorator)?.[1] ?? definition.name;
    const required = /\brequires\s*=\s*(\[.*?\])/.exec(decorator)?.[1] ?? '[]';
    const session = readSession(inlined(definition, functions), new Map(globals));
    return [
      { runner: 'nox', name, file, line: definition.line, needs: stringsOf(required, globals), ...session },
    ];
  });
}
