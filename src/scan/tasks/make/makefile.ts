import { joinPath, relativePath } from '../../../model/paths.js';
import { hasPlaceholder, placeholder } from '../../placeholder.js';
import { logicalLines, type Source } from '../../source.js';
import { escaped, expand, indexOutsideBrackets, splitArguments, type Scope } from './expand.js';
import { stemOf, wordsOf } from './functions.js';

const DIRECTIVE = /^(?:(endif)|(else)\b\s*)?(?:(ifn?eq|ifn?def)\b\s*(.*))?$/;
/** What a makefile that asks about its host will most likely be told. */
const USUAL_HOST = /^(linux|amd64|x86_64)$/i;

function areEqual(operands: string, scope: Scope): boolean {
  const quoted = /^["'](.*?)["']\s+["'](.*)["']$/.exec(operands)?.slice(1);
  const sides = (quoted ?? splitArguments(operands.slice(1, -1))).map((side) => expand(side, scope).trim());
  return sides[0] === sides[1] || (sides.some(hasPlaceholder) && sides.some((side) => USUAL_HOST.test(side)));
}

function holds(test: string, operands: string, scope: Scope): boolean {
  const outcome = test.endsWith('eq')
    ? areEqual(operands, scope)
    : Boolean(scope.valueOf(expand(operands, scope)));
  return outcome !== test.startsWith('ifn');
}

/** Follows the nesting of `ifeq`, `ifdef`, `else` and `endif` through a makefile. */
export class Conditionals {
  private readonly branches: ('taken' | 'waiting' | 'over')[] = [];

  get active(): boolean {
    return this.branches.every((branch) => branch === 'taken');
  }

  /** False if the line is no conditional directive. */
  follow(line: string, scope: Scope): boolean {
    const [whole, endif, otherwise, test, operands = ''] = DIRECTIVE.exec(line) ?? [];
    if (!whole) return false;
    const before = endif || otherwise ? this.branches.pop() : 'waiting';
    if (endif) return true;
    if (before !== 'waiting') this.branches.push('over');
    else this.branches.push(!test || holds(test, operands, scope) ? 'taken' : 'waiting');
    return true;
  }
}

export interface Rule {
  /** A name, or a pattern with `%`. */
  readonly target: string;
  readonly file: string;
  readonly line: number;
  readonly prerequisites: readonly string[];
  /** Not yet expanded. The rules of one line share it. */
  readonly recipe: readonly string[];
  /** What `%` stood for in a static pattern rule. */
  readonly stem: string;
}

interface Assignment {
  readonly name: string;
  readonly operator: string;
  readonly value: string;
  readonly exported: boolean;
}

const ASSIGNMENT = /^((?:(?:export|override|private)\s+)*)([^\s:=#]+?)\s*(:{1,3}=|[?+!]?=)\s*(.*)$/s;
const BUILT_IN = { MAKE: 'make', CURDIR: '.', PWD: '.', CI: 'true', RM: 'rm -f', CC: 'cc', CXX: 'c++' };

function assignmentIn(text: string): Assignment | null {
  const [, modifiers = '', name, operator, value = ''] = ASSIGNMENT.exec(text) ?? [];
  return name && operator ? { name, operator, value, exported: modifiers.includes('export') } : null;
}

/** The variable's text after the assignment. */
export function assigned({ name, operator, value }: Assignment, scope: Scope): string {
  const before = scope.valueOf(name);
  if (operator === '?=') return before ?? value;
  if (operator === '+=') return before ? `${before} ${value}` : value;
  if (operator === '!=') return escaped(placeholder(name));
  return operator === '=' ? value : escaped(expand(value, scope));
}

/** The rules and variables of a makefile and of those that it includes. */
export class Makefile {
  readonly rules: Rule[] = [];
  readonly targetVariables: (Assignment & { readonly target: string })[] = [];
  readonly exported = new Set<string>();
  readonly scope: Scope;
  private readonly variables = new Map(Object.entries(BUILT_IN));
  private readonly files: string[] = [];
  /** Where lines that start with a tab go. */
  private recipe: string[] | null = null;

  constructor(
    private readonly source: Source,
    private readonly directory: string,
  ) {
    this.scope = {
      valueOf: (name) => this.variables.get(name),
      hasFile: (path) => source.tree.has(joinPath(directory, path)),
      open: [],
    };
  }

  read(file: string): void {
    if (this.files.includes(file)) return;
    this.files.push(file);
    this.variables.set(
      'MAKEFILE_LIST',
      this.files.map((path) => relativePath(this.directory, path)).join(' '),
    );
    const conditionals = new Conditionals();
    let definition: { name: string; lines: string[] } | null = null;
    for (const { text, number } of logicalLines(this.source.tree.read(file) ?? '')) {
      const statement = text.replace(/(?<!\\)#.*/, '').trim();
      const defines = /^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(statement)?.[1];
      if (definition && statement === 'endef') {
        if (conditionals.active) this.variables.set(definition.name, definition.lines.join('\n'));
        definition = null;
      } else if (definition) definition.lines.push(text);
      else if (this.recipe && text.startsWith(this.variables.get('.RECIPEPREFIX') || '\t')) {
        if (conditionals.active) this.recipe.push(text.slice(1));
      } else if (defines) definition = { name: defines, lines: [] };
      else if (statement && !conditionals.follow(statement, this.scope) && conditionals.active) {
        this.readStatement(statement, file, number);
      }
    }
  }

  private readStatement(statement: string, file: string, line: number): void {
    this.recipe = null;
    const assignment = assignmentIn(statement);
    const [, directive, operands = ''] = /^([-s]?include|export)\s+(.*)/.exec(statement) ?? [];
    if (assignment) {
      const name = expand(assignment.name, this.scope);
      this.variables.set(name, assigned({ ...assignment, name }, this.scope));
      if (assignment.exported) this.exported.add(name);
    } else if (directive) {
      for (const word of wordsOf(expand(operands, this.scope))) {
        if (directive === 'export') this.exported.add(word);
        else this.include(word, directive === 'include' ? file : null);
      }
    } else this.readRule(statement, file, line);
  }

  private include(pattern: string, requiredBy: string | null): void {
    const path = joinPath(this.directory, pattern);
    const { tree, warn } = this.source;
    const fits = (file: string): boolean => stemOf(path.replace('*', '%'), file)?.includes('/') === false;
    const files = path.includes('*') ? tree.files.filter(fits) : [path].filter((file) => tree.has(file));
    if (files.length === 0 && requiredBy) warn(`${requiredBy} includes ${pattern}, which could not be read.`);
    for (const file of files) this.read(file);
  }

  private readRule(statement: string, file: string, line: number): void {
    const colon = indexOutsideBrackets(statement, ':');
    if (colon < 0) return;
    const targets = wordsOf(expand(statement.slice(0, colon).replace(/&$/, ''), this.scope));
    const rest = statement.slice(colon).replace(/^:+\s*/, '');
    const assignment = assignmentIn(rest);
    if (assignment) {
      this.targetVariables.push(...targets.map((target) => ({ ...assignment, target })));
      return;
    }
    const semicolon = indexOutsideBrackets(rest, ';');
    const recipe = semicolon < 0 ? [] : [rest.slice(semicolon + 1)];
    const head = expand(semicolon < 0 ? rest : rest.slice(0, semicolon), this.scope);
    const [, pattern, names = head] = /^(\S*%\S*?)\s*:(.*)$/s.exec(head) ?? [];
    for (const target of targets) {
      const stem = pattern ? (stemOf(pattern, target) ?? '') : '';
      const prerequisites = wordsOf(names.replace('|', ' ')).map((name) =>
        pattern ? name.replace('%', stem) : name,
      );
      this.rules.push({ target, file, line, prerequisites, recipe, stem });
    }
    this.recipe = recipe;
  }
}
