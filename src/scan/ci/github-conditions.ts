import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import {
  ContextAccess,
  FunctionCall,
  Grouping,
  IndexAccess,
  Literal,
  Logical,
  Unary,
  Binary,
} from '@actions/expressions/ast';
import { memoise } from '../../model/memo.js';
import { type Table, tableAt, valueAt } from '../../system/manifest/data.js';

// Evaluates what can be known of an expression before a workflow runs. Undefined is a value that only running would tell.
// https://docs.github.com/actions/reference/workflows-and-actions/expressions

const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
/** In a run where all has passed so far. */
const STATUS: Readonly<Record<string, boolean>> = {
  success: true,
  always: true,
  failure: false,
  cancelled: false,
};
const FUNCTIONS = [...Object.keys(STATUS), 'hashFiles'].map((name) => ({ name, minArgs: 0, maxArgs: 255 }));

const parse = memoise((source: string): Expr | undefined => {
  try {
    return new Parser(new Lexer(source).lex().tokens, CONTEXTS, FUNCTIONS).parse();
  } catch {
    return undefined;
  }
});

function pathOf(expr: Expr): string[] | null {
  if (expr instanceof ContextAccess) return [expr.name.lexeme.toLowerCase()];
  if (!(expr instanceof IndexAccess)) return null;
  const start = pathOf(expr.expr);
  // What follows `.*` is looked up in each item of a list that is known as a whole.
  return (
    start &&
    (expr.index instanceof Literal && !start.includes('*')
      ? [...start, expr.index.literal.coerceString()]
      : [...start, '*'])
  );
}

function isKnown(expr: Expr, contexts: Table): boolean {
  const path = pathOf(expr)?.filter((key) => key !== '*');
  if (path) {
    const value = valueAt(contexts, ...path);
    // A key that only some matrix jobs of a known matrix have is null in the others.
    if (value === undefined)
      return path[0] === 'matrix' && Object.keys(tableAt(contexts, 'matrix')).length > 0;
    return !JSON.stringify(value).includes('${');
  }
  const all = (parts: readonly Expr[]): boolean => parts.every((part) => isKnown(part, contexts));
  if (expr instanceof FunctionCall)
    return !FUNCTIONS.some(({ name }) => name === expr.functionName.lexeme) && all(expr.args);
  if (expr instanceof Logical) return all(expr.args);
  if (expr instanceof Binary) return all([expr.left, expr.right]);
  if (expr instanceof Grouping) return all([expr.group]);
  return expr instanceof Unary ? all([expr.expr]) : expr instanceof Literal;
}

function valueOf(expr: Expr | undefined, contexts: Table): data.ExpressionData | undefined {
  if (!expr || !isKnown(expr, contexts)) return undefined;
  try {
    return new Evaluator(
      expr,
      JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary,
    ).evaluate();
  } catch {
    return undefined;
  }
}

function truthOf(expr: Expr | undefined, contexts: Table): boolean | undefined {
  if (expr instanceof Grouping) return truthOf(expr.group, contexts);
  if (expr instanceof FunctionCall && expr.functionName.lexeme in STATUS)
    return STATUS[expr.functionName.lexeme];
  if (expr instanceof Logical) {
    const decisive = expr.operator.lexeme === '||';
    const parts = expr.args.map((part) => truthOf(part, contexts));
    return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
  }
  if (expr instanceof Unary) {
    const inner = truthOf(expr.expr, contexts);
    return inner === undefined ? undefined : !inner;
  }
  const value = valueOf(expr, contexts);
  if (!value) return undefined;
  return value.kind === data.Kind.String ? value.coerceString() !== '' : value.number() !== 0;
}

/** The truth of an `if:` or a `continue-on-error:`, with or without `${{ }}`. */
export function holds(condition: string, contexts: Table): boolean | undefined {
  if (condition === '') return undefined;
  return truthOf(parse(condition.trim().replace(/^\$\{\{(.*)\}\}$/s, '$1')), contexts);
}

export function expressionText(expression: string, contexts: Table): string | undefined {
  return valueOf(parse(expression), contexts)?.coerceString();
}
