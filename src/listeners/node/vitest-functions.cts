// Which functions of a Vitest test file never ran. V8 tells, so no code is changed:
// https://v8.dev/blog/javascript-code-coverage
import type { Profiler } from 'inspector';
import { CompiledCode, openSession, watchPrinting, type Range, type Scripts } from './selection-scripts.cjs';
import { isInstalled, pathOfModule } from './selection-uses.cjs';

/** V8 reports a function only once, so this serves a worker's first file. */
export class FunctionCoverage {
  private readonly session = openSession();
  /** Null for a module that was compiled in two ways. */
  private readonly compiled = new Map<string, string | null>();
  private readonly printed = new Set<string>();

  constructor(private readonly folder: string) {
    this.session.post('Profiler.enable');
    // Counting calls would turn the optimiser off.
    this.session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
    // A function that is turned into text may run elsewhere, as in a page or through `eval`.
    watchPrinting(Function.prototype, (text) => (this.printed.add(text), text));
  }

  note(name: string, code: string): void {
    const path = pathOfModule(name);
    if (!path || isInstalled(path)) return;
    this.compiled.set(path, this.compiled.has(path) && this.compiled.get(path) !== code ? null : code);
  }

  /** Ends a test file. A module that is missing from the result counts as a whole. */
  take(onScript: (url: string) => void): Scripts {
    let reported: Profiler.ScriptCoverage[] = [];
    this.session.post('Profiler.takePreciseCoverage', (_error, taken) => (reported = taken.result));
    const saved = new CompiledCode(this.folder);
    const lengths = new Set([...this.printed].map((text) => text.length));
    const scripts: Scripts = {};
    for (const { url, functions } of reported) {
      onScript(url);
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
      (scripts[path] ??= { code: saved.idOf(path, code), idle: [] }).idle.push(
        idle.filter((range) => !isPrinted(range)),
      );
    }
    return scripts;
  }
}
