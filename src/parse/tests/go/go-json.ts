import type { Emit } from '../../../model/observation.js';
import { textOf, type Table } from '../../../system/manifest/data.js';
import type { LineFormat } from '../../format.js';
import { appended } from '../../limits.js';
import { errorOutsideTests } from '../failure.js';
import { amountOf, secondsToMs } from '../fields.js';
import { readEvents, type EventHandler } from '../json-format.js';
import { describeBuildFailure } from './output.js';
import { PackageRun } from './package-run.js';

const EVENT = /"Action": ?"|^\{"(?:Time|Action|ImportPath)"/;
/** Before Go 1.24 a failed build is told in plain text. */
const BUILD_HEADING = /^# (\S+)/;
const BUILD_FAILED = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
const CACHED = /^ok\s+\S+\s+\(cached\)(?!.*\[no tests to run\])/;

/** `shop/price [shop/price.test]` is the package as built for its tests. */
function packageOf(importPath: string): string {
  return (importPath.split(' ', 1)[0] ?? '').replace(/[_.]test$/, '');
}

class GoReader implements EventHandler {
  private readonly runs = new Map<string, PackageRun>();
  private readonly buildOutput = new Map<string, string>();
  private readonly reportedBuilds = new Set<string>();
  /** Packages whose build failed, until their own closing event. */
  private readonly unbuilt = new Set<string>();
  private building = '';

  constructor(private readonly emit: Emit) {}

  event(event: Table): void {
    const action = textOf(event.Action);
    const importPath = textOf(event.ImportPath) ?? '';
    if (action === 'build-output') this.addBuildOutput(packageOf(importPath), textOf(event.Output) ?? '');
    else if (action === 'build-fail') this.failBuild(packageOf(importPath));
    else if (action) this.packageEvent(textOf(event.Package) ?? '', action, event);
  }

  stray(text: string): void {
    const failed = BUILD_FAILED.exec(text)?.[1];
    this.building = packageOf(BUILD_HEADING.exec(text)?.[1] ?? this.building);
    if (failed) this.failBuild(failed);
    else this.addBuildOutput(this.building, `${text}\n`);
  }

  end(): void {
    for (const [name, run] of this.runs) this.finish(name, run.verdict);
  }

  private packageEvent(name: string, action: string, event: Table): void {
    if (action === 'start') this.finish(name, undefined);
    const run = this.runs.get(name) ?? new PackageRun(name);
    this.runs.set(name, run);
    const test = textOf(event.Test);
    if (action === 'output') {
      const text = textOf(event.Output) ?? '';
      if (!test && BUILD_FAILED.test(text)) this.unbuilt.add(name);
      if (!test && CACHED.test(text)) this.emit({ kind: 'cached', name });
      run.print(test, text, textOf(event.OutputType)?.startsWith('error') === true);
    } else if (!test) {
      if (action === 'fail' && (this.unbuilt.delete(name) || event.FailedBuild)) {
        this.runs.delete(name);
        this.failBuild(packageOf(textOf(event.FailedBuild) ?? name));
      } else if (action === 'fail') this.finish(name, 'fail');
      else if (action === 'pass' || action === 'skip') this.finish(name, 'pass');
    } else if (action === 'run') run.begin(test);
    else if (action === 'pause') run.change(test, 'paused');
    else if (action === 'cont') run.change(test, 'running');
    else if (action === 'pass' || action === 'fail' || action === 'skip') {
      run.change(test, action, secondsToMs(amountOf(event.Elapsed)));
    }
  }

  private finish(name: string, ending: 'pass' | 'fail' | undefined): void {
    for (const test of this.runs.get(name)?.results(ending) ?? []) this.emit(test);
    this.runs.delete(name);
  }

  private addBuildOutput(name: string, text: string): void {
    this.buildOutput.set(name, appended(this.buildOutput.get(name) ?? '', text));
  }

  /** One error for a broken package, however many others import it. */
  private failBuild(name: string): void {
    if (this.reportedBuilds.has(name)) return;
    this.reportedBuilds.add(name);
    const output = this.buildOutput.get(name) ?? `${name} could not be built.`;
    this.emit(errorOutsideTests(name, { ...describeBuildFailure(output), container: name }));
  }
}

/** https://pkg.go.dev/cmd/test2json */
export const goJson: LineFormat = {
  id: 'go-json',
  kind: 'tests',
  recognises: (head) =>
    head.some(
      (line) =>
        line.startsWith('{"') && /"Action": ?"(?:start|run|output|build-\w+|pass|fail|skip)"/.test(line),
    ),
  start: (emit) => readEvents(EVENT, new GoReader(emit)),
};
