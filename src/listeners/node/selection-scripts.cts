// Which modules a test file evaluated, and which of their functions never ran. V8 tells, so no code is changed:
// https://v8.dev/blog/javascript-code-coverage
import * as fs from 'fs';
import { Session, type Profiler } from 'inspector';
import { syncBuiltinESMExports } from 'module';
import { join } from 'path';
import { quietly } from './patch.cjs';
import { beforeCalls } from './selection-access.cjs';
import { isInstalled, pathOfModule, type Uses } from './selection-uses.cjs';
import { sha1 } from './selection.cjs';

// Taken now, because tests replace it.
const { writeFileSync } = fs;

type Range = [start: number, end: number];

/** Jest and Vitest evaluate every module through `vm`. `onScript` may give other code to compile. */
export function watchScripts(onScript: (name: string, code: string) => string | void): void {
  const entries = { Script: 1, runInThisContext: 1, compileFunction: 2, SourceTextModule: 1 };
  for (const [entry, position] of Object.entries(entries))
    beforeCalls(module.require('vm') as object, entry, (args) => {
      const options = args[position] as { filename?: string; identifier?: string } | undefined;
      const name = options?.filename ?? options?.identifier;
      if (name && typeof args[0] === 'string') args[0] = onScript(name, args[0]) ?? args[0];
    });
  syncBuiltinESMExports();
}

function openSession(): Session {
  const session = new Session();
  session.connect();
  return session;
}

/** Also finds ES modules, which `require.cache` does not list. */
export function addLoadedScripts(uses: Uses): void {
  const session = openSession();
  session.on('Debugger.scriptParsed', ({ params }) => uses.loaded(params.url));
  session.post('Debugger.enable');
  session.disconnect();
}

export class FunctionRecorder {
  private readonly session = openSession();
  /** Null for a module that was compiled in two ways. */
  private readonly compiled = new Map<string, string | null>();
  private readonly saved = new Map<string, { code: string; id: string }>();
  private readonly printed = new Set<string>();
  private files = 0;

  constructor(private readonly folder: string) {
    this.session.post('Profiler.enable');
    // Counting calls would turn the optimiser off.
    this.session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
  }

  /** V8 reports a function once, and shares it between equal scripts. A comment makes each test file's its own. */
  compile(name: string, code: string): string {
    const path = pathOfModule(name);
    if (!path || isInstalled(path)) return code;
    this.compiled.set(path, this.compiled.has(path) && this.compiled.get(path) !== code ? null : code);
    return `${code}\n//${this.files}`;
  }

  /** A function that is turned into text may run elsewhere, as in a page or through `eval`. */
  watchPrinting(prototype: object): void {
    const { printed } = this;
    const { apply } = Reflect;
    const toString: () => string = new Proxy(Reflect.get(prototype, 'toString') as () => string, {
      apply(original, self): string {
        const text = apply<unknown, [], string>(original, self === toString ? original : self, []);
        printed.add(text);
        return text;
      },
    });
    Reflect.defineProperty(prototype, 'toString', { value: toString });
  }

  private idOf(path: string, code: string): string {
    const known = this.saved.get(path);
    if (known?.code === code) return known.id;
    const id = sha1(code);
    quietly(() => writeFileSync(join(this.folder, `${id}.js`), code, { flag: 'wx' }));
    this.saved.set(path, { code, id });
    return id;
  }

  /** Ends a test file. A module that is missing from the result counts as a whole. */
  take(onScript?: (url: string) => void): Record<string, { code: string; idle: Range[][] }> {
    let reported: Profiler.ScriptCoverage[] = [];
    this.session.post('Profiler.takePreciseCoverage', (_error, taken) => (reported = taken.result));
    const lengths = new Set([...this.printed].map((text) => text.length));
    const scripts: Record<string, { code: string; idle: Range[][] }> = {};
    for (const { url, functions } of reported) {
      onScript?.(url);
      const path = pathOfModule(url) ?? '';
      const code = this.compiled.get(path);
      const ranges = functions.flatMap((each) => each.ranges);
      // The top level of an earlier file's script has been reported already.
      if (!code || ranges[0]?.startOffset !== 0 || !ranges[0].count) continue;
      const isPrinted = ([start, end]: Range): boolean =>
        lengths.has(end - start) && this.printed.has(code.slice(start, end));
      const idle = ranges
        .filter(({ count }) => count === 0)
        .map((range): Range => [range.startOffset, range.endOffset]);
      (scripts[path] ??= { code: this.idOf(path, code), idle: [] }).idle.push(
        idle.filter((range) => !isPrinted(range)),
      );
    }
    this.compiled.clear();
    this.printed.clear();
    this.files += 1;
    return scripts;
  }
}
