import { groupBy } from '../../model/collections.js';
import { memoise } from '../../model/memo.js';
import { directoryOf, fileNameOf } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { hasPlaceholder, ignoringFailure, literalVariables } from '../placeholder.js';
import { firstFile, type Source } from '../source.js';
import { escaped, expand, type Scope, withValues } from './make/expand.js';
import { stemOf } from './make/functions.js';
import { assigned, Makefile, type Rule } from './make/makefile.js';

const SPECIAL_TARGET = /^\.[A-Z_]+$/;
/** Pattern rules can make new names without end. */
const MAX_TARGETS = 2000;

const isPattern = (rule: Rule): boolean => rule.target.includes('%');

/** A makefile with its rules by target. */
interface Indexed {
  readonly makefile: Makefile;
  readonly byTarget: ReadonlyMap<string, readonly Rule[]>;
  readonly patterns: readonly Rule[];
}

/** The rules for one name; a pattern rule steps in where none of its own has a recipe. */
function rulesFor(name: string, { byTarget, patterns }: Indexed): readonly Rule[] {
  const own = byTarget.get(name) ?? [];
  if (own.some(({ recipe }) => recipe.length > 0)) return own;
  const canBeMade = (prerequisite: string): boolean => byTarget.has(prerequisite);
  const fitting = patterns.flatMap((rule) => {
    const stem = stemOf(rule.target, name);
    if (!stem || rule.recipe.length === 0) return [];
    const prerequisites = rule.prerequisites.map((pattern) => pattern.replace('%', () => stem));
    const applies = rule.target !== '%' || (prerequisites.length > 0 && prerequisites.every(canBeMade));
    return applies ? [{ ...rule, stem, prerequisites }] : [];
  });
  return [...own, ...fitting.sort((a, b) => a.stem.length - b.stem.length).slice(0, 1)];
}

/** With `%: common-%`, a rule for `common-lint` also offers `lint`. */
function namesOffered({ rules }: Makefile): string[] {
  const explicit = rules.filter((rule) => !isPattern(rule) && !SPECIAL_TARGET.test(rule.target));
  const forwarded = rules
    .flatMap(({ target, prerequisites }) =>
      target === '%' ? prerequisites.filter((name) => name.includes('%')) : [],
    )
    .flatMap((pattern) => explicit.map(({ target }) => stemOf(pattern, target) ?? ''));
  return [...explicit.map(({ target }) => target), ...forwarded.filter(Boolean)];
}

function scopeFor(name: string, rules: readonly Rule[], makefile: Makefile): Scope {
  const prerequisites = rules.flatMap((rule) => rule.prerequisites);
  const automatic = {
    '@': name,
    '<': prerequisites[0],
    '^': prerequisites.join(' '),
    '*': rules.at(-1)?.stem,
  };
  const values = new Map<string, string>();
  for (const [key, value = ''] of Object.entries(automatic)) {
    values.set(key, escaped(value)).set(`${key}D`, escaped(directoryOf(value)));
    values.set(`${key}F`, escaped(fileNameOf(value)));
  }
  const scope = withValues(makefile.scope, values);
  for (const assignment of makefile.targetVariables) {
    if (stemOf(assignment.target, name) !== null) values.set(assignment.name, assigned(assignment, scope));
  }
  return scope;
}

function shellLines(recipe: readonly string[], scope: Scope): string[] {
  return recipe
    .flatMap((line) => expand(line, scope).split('\n'))
    .flatMap((line) => {
      const [, prefix = '', command = ''] = /^([\s@+-]*)(.*)$/.exec(line) ?? [];
      if (!command || command.startsWith('#')) return [];
      return prefix.includes('-') ? ignoringFailure(command.trimEnd()) : command.trimEnd();
    });
}

function taskFor(name: string, indexed: Indexed): Task | null {
  const { makefile, byTarget } = indexed;
  const rules = rulesFor(name, indexed);
  // A later recipe replaces an earlier one.
  const main = rules.findLast(({ recipe }) => recipe.length > 0) ?? rules[0];
  if (!main) return null;
  const scope = scopeFor(name, rules, makefile);
  const lines = shellLines(main.recipe, scope);
  const oneShell = lines.length > 0 && byTarget.has('.ONESHELL');
  const ownExports = makefile.targetVariables.filter(({ exported, target }) => exported && target === name);
  const exported = [...makefile.exported, ...ownExports.map((assignment) => assignment.name)];
  return {
    runner: 'make',
    name,
    file: main.file,
    line: main.line,
    needs: [...new Set(rules.flatMap(({ prerequisites }) => prerequisites))],
    script: oneShell ? [lines.join('\n')] : lines,
    env: literalVariables(exported.map((variable) => [variable, expand(`$(${variable})`, scope)])),
    opaque: false,
  };
}

/** The default goal comes first. */
export function makeTasks(source: Source, directory: string): Task[] {
  const file = firstFile(source, directory, ['Makefile', 'GNUmakefile', 'makefile']);
  if (!file) return [];
  const makefile = new Makefile(source, directory);
  makefile.read(file);
  const patterns = makefile.rules.filter(isPattern);
  const indexed = { makefile, patterns, byTarget: groupBy(makefile.rules, ({ target }) => target) };

  const offered = new Set([expand('$(.DEFAULT_GOAL)', makefile.scope).trim(), ...namesOffered(makefile)]);
  const names = new Set(offered);
  const tasks = new Map<string, Task>();
  for (const name of names) {
    const task = taskFor(name, indexed);
    if (task) tasks.set(name, { ...task, internal: !offered.has(name) || hasPlaceholder(name) });
    if (names.size < MAX_TARGETS) task?.needs.forEach((need) => names.add(need));
  }
  // The other prerequisites are plain files.
  const named = [...tasks.values()].map((task) => ({
    ...task,
    needs: task.needs.filter((need) => tasks.has(need)),
  }));
  // One task stands for the patterns that make a name, such as `test-%`, and not a file.
  const pattern = patterns.find(({ target, recipe }) => /^[\w-]+%$/.test(target) && recipe.length > 0);
  if (!pattern) return named;
  const instance = memoise((name: string): Task | null => {
    const task = taskFor(name, indexed);
    return task && { ...task, internal: true };
  });
  const { target: name, line } = pattern;
  return [
    ...named,
    {
      runner: 'make',
      name,
      file: pattern.file,
      line,
      needs: [],
      script: [],
      internal: true,
      opaque: false,
      instance,
    },
  ];
}
