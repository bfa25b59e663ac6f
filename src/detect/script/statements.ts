import { type Command, parse, type SyntaxNode } from 'unbash';
import { joinPath } from '../../model/paths.js';
import { type Failure, failuresIn } from './swallowed.js';

/** One simple command of a shell text. */
export interface Statement {
  /** Empty for a part that cannot be read. */
  readonly words: readonly string[];
  /** Its source from the program on. */
  readonly text: string;
  /** Relative to where the text starts. */
  readonly directory: string;
  readonly env: Readonly<Record<string, string>>;
  /** It may not run: it is in an `if`, or after `||`. */
  readonly inBranch: boolean;
  /** It is in a branch, or its failure is provided for. */
  readonly conditional: boolean;
  /** It is the condition of an `if` or a loop. */
  readonly isCondition?: boolean;
  /** A script that passes may have skipped it: it is in a branch, or follows a condition and `&&`. */
  readonly optional: boolean;
  /** The script asks whether it fails: it is the condition of an `if` or a loop, or follows `!`. */
  readonly tested: boolean;
  readonly failure: Failure;
  readonly background: boolean;
  /** The files that its output is redirected to. */
  readonly writes: readonly string[];
  /** It runs what `curl` or `wget` fetches. */
  readonly runsDownload: boolean;
}

/** What a subshell copies. */
interface Shell {
  directory: string;
  previous: string;
  exported: Record<string, string>;
  variables: Record<string, string>;
  functions: ReadonlyMap<string, SyntaxNode>;
}

type Mode = Pick<
  Statement,
  | 'inBranch'
  | 'conditional'
  | 'isCondition'
  | 'optional'
  | 'tested'
  | 'failure'
  | 'background'
  | 'writes'
  | 'runsDownload'
>;

const VARIABLE = /\$(?:\{(\w+)(?::?-([^}$]*))?\}|(\w+))/g;
const ARGUMENTS = /^\$\{?[@*]\}?$/;
const DECLARATIONS = ['export', 'local', 'declare', 'readonly'];
const CONDITION = /^(\[|test |command -v |which |type |hash |grep )/;
const FAILS_ON_SUCCESS = /&&\s*(?:[{(][^})]*)?(?:exit +[1-9]|false\b)/;
const DOWNLOADER = /^(sudo\s+)?(curl|wget)\b/;
const INTERPRETER =
  /^(sudo\s+(-\S+\s+)*)?(env\s+)?(\w+=\S*\s+)*(\S*\/)?((ba|z|da)?sh\b|(python3?|ruby|perl|node|php)(\s*$|\s+--?(\s|$)))/;
const SUBSTITUTED_DOWNLOAD = /^(sudo\s+)?(\S*\/)?((ba|z|da)?sh|eval|source|\.)\s.*([$<]\(|`)\s*(curl|wget)\b/;
/** Functions that call functions, and variables made of variables, can double with each line. */
const MAX_NODES = 20_000;
const MAX_VALUE_LENGTH = 20_000;

function expand(value: string, shell: Shell): string {
  const expanded = value.replace(
    VARIABLE,
    (whole: string, braced?: string, fallback?: string, bare?: string) =>
      shell.variables[braced ?? bare ?? ''] ?? fallback ?? whole,
  );
  return expanded.length > MAX_VALUE_LENGTH ? value : expanded;
}

function targetsOf(redirects: Command['redirects'], shell: Shell): string[] {
  return redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && redirect.operator.includes('>') && redirect.target
      ? expand(redirect.target.value, shell)
      : [],
  );
}

function assignmentsIn(nodes: readonly SyntaxNode[], shell: Shell): Record<string, string> {
  return Object.fromEntries(
    nodes.flatMap((node) =>
      node.type === 'Assignment' && node.value.type === 'Word'
        ? [[node.name, expand(node.value.value, shell)]]
        : [],
    ),
  );
}

function wordsOf({ name, args }: Command, shell: Shell): string[] {
  return [...(name ? [name] : []), ...args].flatMap((word) => {
    if (word.type !== 'Word') return [word.text];
    if (ARGUMENTS.test(word.value)) return [];
    const value = word.text.startsWith("'") ? word.value : expand(word.value, shell);
    return word.text.startsWith('$') && !value.includes('$') ? value.split(/\s+/).filter(Boolean) : [value];
  });
}

function changeDirectory(shell: Shell, target: string): void {
  const { directory, previous } = shell;
  shell.previous = directory;
  // A computed target is nearly always the script's way to the repository's root, where it already is.
  if (target === '-') shell.directory = previous;
  else if (!/^[/~]|[$`]/.test(target)) shell.directory = joinPath(directory, target);
}

/** The simple commands of a shell text, in order, with what `cd`, assignments and functions do to them. */
export function statementsOf(source: string): Statement[] {
  const statements: Statement[] = [];
  let nodes = 0;
  const unreadable = (text: string, mode: Mode): void =>
    void statements.push({ words: [], text, directory: '.', env: {}, ...mode });

  function command(node: Command, shell: Shell, mode: Mode): void {
    const words = wordsOf(node, shell);
    const [program = '', target = '-'] = words;
    const body = shell.functions.get(program);
    if (!node.name || DECLARATIONS.includes(program)) {
      const assigned = assignmentsIn([...node.prefix, ...node.args], shell);
      if (!mode.conditional) shell.variables = { ...shell.variables, ...assigned };
      if (program === 'export') shell.exported = { ...shell.exported, ...assigned };
    } else if (['cd', 'pushd', 'popd'].includes(program)) changeDirectory(shell, target);
    else if (body) {
      const others = [...shell.functions].filter(([name]) => name !== program);
      visit(body, { ...shell, functions: new Map(others) }, mode);
    } else {
      const env = { ...shell.exported, ...assignmentsIn(node.prefix, shell) };
      const text = source.slice(node.name.pos, node.end);
      const writes = [...mode.writes, ...targetsOf(node.redirects, shell)];
      const runsDownload = mode.runsDownload || SUBSTITUTED_DOWNLOAD.test(text);
      statements.push({ words, text, directory: shell.directory, env, ...mode, writes, runsDownload });
    }
  }

  function visit(node: SyntaxNode, shell: Shell, mode: Mode): void {
    if (++nodes > MAX_NODES) return;
    const maybe = { ...mode, inBranch: true, conditional: true, optional: true };
    const condition = { ...maybe, isCondition: true, optional: mode.optional, tested: true };
    const failures = mode.failure === 'swallowed' ? [] : failuresIn(node, source);
    const each = (children: readonly (SyntaxNode | undefined)[], how: Mode, first = 0): void =>
      children.forEach((child, index) => {
        const failure = failures[first + index] ?? 'counts';
        if (child) visit(child, shell, failure === 'counts' ? how : { ...how, failure });
      });
    switch (node.type) {
      case 'Command':
        return command(node, shell, mode);
      case 'Statement':
        return visit(node.command, shell, node.background ? { ...mode, background: true } : mode);
      case 'Script':
      case 'CompoundList':
        return each(node.commands, mode);
      case 'Pipeline': {
        const [first = '', ...rest] = node.commands.map(({ pos, end }) => source.slice(pos, end));
        const runsDownload = DOWNLOADER.test(first) && rest.some((text) => INTERPRETER.test(text));
        const tested = mode.tested || node.prefixes.some(({ type }) => type === 'Negation');
        return each(node.commands, { ...mode, tested, runsDownload: runsDownload || mode.runsDownload });
      }
      case 'AndOr': {
        const tried = node.operators.indexOf('||') + 1;
        const text = source.slice(node.pos, node.end);
        const first = {
          ...mode,
          optional: mode.optional || CONDITION.test(text),
          tested: mode.tested || FAILS_ON_SUCCESS.test(text),
        };
        if (tried === 0) return each(node.commands, first);
        each(node.commands.slice(0, tried), { ...first, conditional: true });
        return each(node.commands.slice(tried), maybe, tried);
      }
      case 'Subshell':
        return visit(node.body, { ...shell }, mode);
      case 'Redirected':
        return visit(node.command, shell, { ...mode, writes: targetsOf(node.redirects, shell) });
      case 'BraceGroup':
      case 'For':
      case 'ArithmeticFor':
        return visit(node.body, shell, mode);
      case 'While':
        visit(node.clause, shell, condition);
        return each([node.body], maybe);
      case 'If':
        visit(node.clause, shell, condition);
        return each([node.then, ...node.elif, node.else], maybe);
      case 'Elif':
        visit(node.clause, shell, condition);
        return each([node.then], maybe);
      case 'Function':
        shell.functions = new Map([...shell.functions, [node.name.value, node.body]]);
        return;
      case 'TestCommand':
      case 'ArithmeticCommand':
        return;
      default:
        // Such as `case`, whose branches are mostly subcommands of which only one runs.
        return unreadable(source.slice(node.pos, node.end), mode);
    }
  }

  const script = parse(source);
  const always: Mode = {
    inBranch: false,
    conditional: false,
    optional: false,
    tested: false,
    failure: 'counts',
    background: false,
    writes: [],
    runsDownload: false,
  };
  visit(script, { directory: '.', previous: '.', exported: {}, variables: {}, functions: new Map() }, always);
  if (script.errors?.length || nodes > MAX_NODES) unreadable(source, always);
  return statements;
}
