import { parse, type ParserPlugin } from '@babel/parser';
import { TYPESCRIPT } from './file-kinds.js';
import { addPart, type ParsedPart } from './outline.js';

interface Node {
  readonly [key: string]: unknown;
  readonly type?: string;
  readonly start: number;
  readonly end: number;
}

type Program = ReturnType<typeof parse>['program'];

const FUNCTION =
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class(Private)?)Method)$/;
const POSITIONS = new Set(['start', 'end', 'loc', 'range', 'extra']);
const TYPE_FIELDS = new Set([
  'typeAnnotation',
  'returnType',
  'typeParameters',
  'superTypeParameters',
  'implements',
]);
const TYPE_NODE = /^TS(InterfaceDeclaration|TypeAliasDeclaration|DeclareFunction|DeclareMethod)$/;
/** A transformer acts on these as the module loads, even in a function that never runs. */
const HOISTED = /\bimport\s*[(.]|\bvi\.(mock|unmock|hoisted)\b/;
/** Decorators and macros may turn types into code. */
const USES_TYPES = /^\s*@\w|\btypia\b|\bmacro["']/m;

function isOnlyTypes(node: Node): boolean {
  return TYPE_NODE.test(node.type ?? '') || node.importKind === 'type' || node.exportKind === 'type';
}

function pluginsFor(path: string): ParserPlugin[] {
  if (!TYPESCRIPT.test(path)) return ['decorators-legacy', 'jsx'];
  return ['decorators-legacy', 'typescript', ...(path.endsWith('x') ? (['jsx'] as const) : [])];
}

/** TypeScript drops an import, and so its effects, if none of its names is used as a value. */
function importsInUse({ body }: Program, parts: readonly ParsedPart[]): string[] {
  const imports = body.filter((node) => node.type === 'ImportDeclaration');
  const isUsed = (word: string): boolean => parts.some(({ parent, words }) => parent && words.includes(word));
  return imports
    .filter(({ specifiers }) => specifiers.some(({ local }) => isUsed(JSON.stringify(local.name))))
    .map(({ source }) => source.value);
}

/** Hashes the syntax tree, so layout, comments and types do not count. Throws on a syntax error. */
export function outlineJavaScript(path: string, text: string): ParsedPart[] {
  const { program } = parse(text, {
    sourceType: 'unambiguous',
    plugins: pluginsFor(path),
    attachComment: false,
  });
  const dropsTypes = !USES_TYPES.test(text);
  const parts: ParsedPart[] = [];

  function ownerOfBody({ type, start, end }: Node, parent: ParsedPart): ParsedPart {
    if (HOISTED.test(text.slice(start, end))) return parent;
    const brace = type === 'BlockStatement' ? 1 : 0;
    return addPart(parts, parent, start + brace, end - brace);
  }

  function visit(value: unknown, part: ParsedPart): void {
    if (typeof value !== 'object' || value === null) return void part.words.push(JSON.stringify(value) ?? '');
    const node = value as Node;
    if (dropsTypes && isOnlyTypes(node)) return;
    const isFunction = FUNCTION.test(node.type ?? '');
    part.words.push('(');
    for (const key in node) {
      if (POSITIONS.has(key) || (dropsTypes && TYPE_FIELDS.has(key))) continue;
      visit(node[key], isFunction && key === 'body' ? ownerOfBody(node.body as Node, part) : part);
    }
    part.words.push(')');
  }

  const module = addPart(parts, null, 0, text.length);
  module.words.push(...(text.match(/@jsx\w*[^\n*]*/g) ?? []));
  visit(program, module);
  if (TYPESCRIPT.test(path)) module.words.push(...importsInUse(program, parts));
  return parts;
}
