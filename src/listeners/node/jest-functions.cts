// Which functions a Jest test file ran. V8's coverage would slow down the whole worker, so each function sets a flag.
// The flags add no lines, and are left out of the columns in a stack and of a function's text.
import { createRequire } from 'module';
import { Script, type Context } from 'vm';
import { quietly } from './patch.cjs';
import { CompiledCode, watchPrinting, type Range, type Scripts } from './selection-scripts.cjs';

/** A variable at the top of the test's context, which is no property of its global object. */
const FLAGS = '__tiergateFlags';
const FLAG = /[;(]__tiergateFlags\[(\d+)\]=1[;,]|\/\*__tiergateFlags\*\/\)/g;
const MOST_FLAGS = 2 ** 21;
/** A larger module is mostly generated, and counts as a whole. */
const MOST_CHARACTERS = 3_000_000;
const FUNCTION =
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class(Private)?)Method)$/;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** Declares the flags in a test's context, and gives the parts of that context which must not show them. */
const SET_UP = new Script(
  `let ${FLAGS}; (flags) => ((${FLAGS} = flags), { functions: Function.prototype, errorClass: Error })`,
);

type SetUp = (flags: Uint8Array) => { functions: object; errorClass: ErrorConstructor };

interface Node {
  readonly [key: string]: unknown;
  readonly type?: string;
  readonly start: number;
  readonly end: number;
  readonly directives?: readonly Node[];
}

interface Parser {
  parse(code: string, options: object): { program: Node };
}

interface Flagged {
  readonly original: string;
  readonly code: string;
  readonly firstFlag: number;
  /** The function of each flag, in the original. */
  readonly ranges: readonly Range[];
  lines?: readonly string[];
}

interface Insertion {
  readonly at: number;
  readonly text: string;
}

type PrepareStack = (error: Error, frames: NodeJS.CallSite[]) => unknown;

/** Jest depends on Babel, whichever transformer the project uses. */
function parserOf(runtimeFile: string): Parser {
  const path = ['@jest/transform', '@babel/core'].reduce(
    (from, name) => createRequire(from).resolve(name),
    runtimeFile,
  );
  return createRequire(path)('@babel/parser') as Parser;
}

/** Outer functions come first. */
function functionsIn(code: string, parser: Parser): Node[] {
  const functions: Node[] = [];
  function visit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Node;
    if (FUNCTION.test(node.type ?? '')) functions.push(node);
    for (const key in node) if (key !== 'loc') visit(node[key]);
  }
  const options = { sourceType: 'unambiguous', allowReturnOutsideFunction: true, attachComment: false };
  visit(parser.parse(code, options).program);
  return functions;
}

function insertionsFor({ start, end, directives }: Node, flag: number): Insertion[] {
  const assignment = `${FLAGS}[${flag}]=1`;
  if (directives)
    return [{ at: directives[directives.length - 1]?.end ?? start + 1, text: `;${assignment};` }];
  return [
    { at: start, text: `(${assignment},` },
    { at: end, text: `/*${FLAGS}*/)` },
  ];
}

function withInsertions(code: string, insertions: Insertion[]): string {
  insertions.sort((a, b) => a.at - b.at);
  const pieces = insertions.map(
    ({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text,
  );
  return pieces.join('') + code.slice(insertions[insertions.length - 1]?.at);
}

/** https://v8.dev/docs/stack-trace-api */
function withoutFlags(frame: NodeJS.CallSite, flagged: Flagged): NodeJS.CallSite {
  flagged.lines ??= flagged.code.split(LINE_END);
  const line = flagged.lines[(frame.getLineNumber() ?? 0) - 1] ?? '';
  const column = frame.getColumnNumber() ?? 0;
  const added = line.slice(0, column).match(FLAG)?.join('').length;
  if (!added) return frame;
  return new Proxy(frame, {
    get(original, name) {
      if (name === 'getColumnNumber') return () => column - added;
      const member: unknown = Reflect.get(original, name);
      return typeof member === 'function' ? (member as () => unknown).bind(original) : member;
    },
  });
}

export class FunctionFlags {
  private readonly parser: Parser;
  private readonly saved: CompiledCode;
  private readonly known = new Map<string, Flagged | undefined>();
  /** Those of the current test file. Null for a module that was compiled in two ways. */
  private readonly compiled = new Map<string, Flagged | null>();
  private readonly latest = new Map<string, Flagged | null>();
  private readonly corrected = new WeakSet<object>();
  private errorClass: ErrorConstructor = Error;
  private readonly flags = new Uint8Array(MOST_FLAGS);
  private count = 0;

  constructor(folder: string, runtimeFile: string) {
    this.parser = parserOf(runtimeFile);
    this.saved = new CompiledCode(folder);
    this.hideFlags(Function.prototype);
  }

  /** A function that is turned into text may run elsewhere, where there are no flags. */
  private hideFlags(prototype: object): void {
    watchPrinting(prototype, (text) =>
      text.replace(FLAG, (_, flag?: string) => {
        if (flag) this.flags[Number(flag)] = 1;
        return '';
      }),
    );
  }

  begin(context: Context): void {
    const { functions, errorClass } = (SET_UP.runInContext(context) as SetUp)(
      this.flags.fill(0, 0, this.count),
    );
    this.hideFlags(functions);
    this.errorClass = errorClass;
  }

  private withFlags(original: string): Flagged | undefined {
    if (original.length > MOST_CHARACTERS) return undefined;
    const functions = functionsIn(original, this.parser);
    const firstFlag = this.count;
    if (firstFlag + functions.length > MOST_FLAGS) return undefined;
    this.count += functions.length;
    const insertions = functions.flatMap(({ body }, index) => insertionsFor(body as Node, firstFlag + index));
    const ranges = functions.map(({ start, end }): Range => [start, end]);
    return { original, code: withInsertions(original, insertions), firstFlag, ranges };
  }

  /** Jest sets this hook once the runtime exists, and applies source maps in it. */
  private correctStacks(errorClass: { prepareStackTrace?: PrepareStack }): void {
    const prepare = errorClass.prepareStackTrace;
    if (!prepare || this.corrected.has(errorClass)) return;
    this.corrected.add(errorClass);
    errorClass.prepareStackTrace = (error, frames) =>
      prepare(
        error,
        frames.map((frame) => {
          const flagged = this.latest.get(frame.getFileName() ?? '');
          return flagged ? withoutFlags(frame, flagged) : frame;
        }),
      );
  }

  compile(path: string, code: string): string {
    if (!this.known.has(code))
      this.known.set(
        code,
        quietly(() => this.withFlags(code)),
      );
    const flagged = this.known.get(code) ?? null;
    this.compiled.set(path, this.compiled.has(path) && this.compiled.get(path) !== flagged ? null : flagged);
    this.latest.set(path, flagged);
    this.correctStacks(Error);
    this.correctStacks(this.errorClass);
    return flagged?.code ?? code;
  }

  /** Ends a test file. A module that is missing from the result counts as a whole. */
  take(): Scripts {
    const scripts: Scripts = {};
    for (const [path, flagged] of this.compiled) {
      if (!flagged) continue;
      const idle: Range[] = [];
      flagged.ranges.forEach((range, index) => {
        const [start, end] = idle[idle.length - 1] ?? [0, 0];
        const isCovered = start <= range[0] && range[1] <= end;
        if (!isCovered && !this.flags[flagged.firstFlag + index]) idle.push(range);
      });
      scripts[path] = { code: this.saved.idOf(path, flagged.original), idle: [idle] };
    }
    this.compiled.clear();
    return scripts;
  }
}
