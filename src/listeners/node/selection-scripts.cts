// Which modules a test file evaluated.
import * as fs from 'fs';
import { Session } from 'inspector';
import { syncBuiltinESMExports } from 'module';
import { join } from 'path';
import { beforeCalls } from './calls.cjs';
import { quietly } from './patch.cjs';
import type { Uses } from './selection-uses.cjs';

// Taken now, because tests replace them.
const { existsSync, readFileSync, writeFileSync } = fs;

export type Range = [start: number, end: number];
/** `CompiledScript` of `model/test-selection.ts`, by the path of its module. */
export type Scripts = Record<string, { code: string; idle: Range[][] }>;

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

export function openSession(): Session {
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

/** Calls `print` with the text of each function that is turned into text, and gives its result in that place. */
export function watchPrinting(prototype: object, print: (text: string) => string): void {
  const { apply } = Reflect;
  const toString: () => string = new Proxy(Reflect.get(prototype, 'toString') as () => string, {
    apply: (original, self) =>
      print(apply<unknown, [], string>(original, self === toString ? original : self, [])),
  });
  Reflect.defineProperty(prototype, 'toString', { value: toString });
}

/** Leaves the code that a runner compiled for Tiergate, which maps its ranges back to the source. */
export class CompiledCode {
  private readonly saved = new Map<string, { code: string; id: string }>();

  constructor(private readonly folder: string) {}

  /** Workers share the folder, and mostly compile the same code. */
  private save(code: string): string {
    const bytes = Buffer.from(code);
    for (let count = 0; ; count++) {
      const id = `${code.length}-${count}`;
      const file = join(this.folder, `${id}.js`);
      if (!existsSync(file)) quietly(() => writeFileSync(file, bytes, { flag: 'wx' }));
      if (readFileSync(file).equals(bytes)) return id;
    }
  }

  idOf(path: string, code: string): string {
    const known = this.saved.get(path);
    const id = known?.code === code ? known.id : this.save(code);
    this.saved.set(path, { code, id });
    return id;
  }
}
