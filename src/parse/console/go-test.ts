import type { Emit } from '../../model/observation.js';
import type { ConsoleReader, LineHandler } from '../format.js';
import { goJson } from '../tests/go/go-json.js';
import { countOf, readerOf } from './transcript.js';

const FAILURE = /^=== FAIL: (\S+) (\S+) \(/;
const SUMMARY = /^DONE (?:\d+ runs, )?(\d+ tests?.*) in [\d.]+s$/;

/** For the formats that hide go's own lines. Its totals count a test with subtests too. */
export const gotestsumReader = readerOf({
  id: 'go-test',
  start: (transcript) => (line) => {
    const [, container, name] = FAILURE.exec(line) ?? [];
    const summary = SUMMARY.exec(line)?.[1];
    if (container && name) transcript.failure({ name, suite: [container], container });
    else if (line.startsWith('=== ')) transcript.closeFailure();
    else if (summary) {
      const [failed, skipped] = [countOf('failure', summary), countOf('skipped', summary)];
      transcript.summary({ passed: countOf('test', summary) - failed - skipped, failed, skipped });
    } else return false;
    return true;
  },
});

const PACKAGE = /^(ok|FAIL) *\t(\S+)[\t ](.*)$/;
const PROGRESS = /^=== (RUN|PAUSE|CONT|NAME) +(\S*)/;
const VERDICT = /^( *)--- (PASS|FAIL|SKIP): (\S+) \(([\d.]+)s\)$/;
const BUILD_OUTPUT = /^# \S+|^(?:vet: )?\S+\.go:\d+:\d+: /;
/** Bounds memory where the output is not Go's at all. */
const MOST_LINES = 500_000;

interface GoEvent {
  readonly Action: string;
  readonly Test?: string;
  readonly Output?: string;
  readonly Elapsed?: number;
}

/** The events that `go test -json` would have given for one package's text. */
function eventsOf(lines: readonly string[]): GoEvent[] {
  const events: GoEvent[] = [];
  const running = new Set<string>();
  // In the text a test's verdict comes before its log and its subtests, and among events after them.
  let verdicts: GoEvent[] = [];
  let current: string | undefined;
  const settle = (): void => {
    for (const verdict of verdicts.reverse()) {
      events.push(verdict);
      running.delete(verdict.Test ?? '');
    }
    verdicts = [];
  };
  for (const line of lines) {
    const [, progress, announced] = PROGRESS.exec(line) ?? [];
    const [, indent, verdict, name = '', seconds] = VERDICT.exec(line) ?? [];
    const isOwn = verdict && (!indent || verdicts.some(({ Test: parent }) => name.startsWith(`${parent}/`)));
    if (progress || (isOwn && !indent)) settle();
    if (progress) {
      current = announced;
      if (progress === 'RUN' && current) running.add(current);
      if (progress !== 'NAME') events.push({ Action: progress.toLowerCase(), Test: current });
    } else if (isOwn) {
      current = name;
      if (!running.has(name)) events.push({ Action: 'run', Test: name });
      verdicts.push({ Action: verdict.toLowerCase(), Test: name, Elapsed: Number(seconds) });
    } else {
      const isTests = verdicts.length === 0 || line.startsWith(' ');
      events.push({ Action: 'output', Test: isTests ? current : undefined, Output: `${line}\n` });
    }
  }
  settle();
  return events;
}

class GoTestOutput implements LineHandler {
  private readonly events: LineHandler;
  private readonly gotestsum: LineHandler;
  private lines: string[] = [];
  private isSure = false;
  private isAnnounced = false;
  private hasUncounted = false;

  constructor(private readonly emit: Emit) {
    // Without a listener nothing can rerun a test.
    this.events = goJson.start((seen) =>
      emit(seen.kind === 'test' ? { ...seen, selector: undefined } : seen),
    );
    this.gotestsum = gotestsumReader.start(emit);
  }

  line(text: string): void {
    const [, verdict, name = '', remark = ''] = PACKAGE.exec(text) ?? [];
    const isJson = /^\{"(?:Time|Action|ImportPath)":.*"Action":/.test(text);
    const isBuild = remark.endsWith('failed]');
    // Without -v, go names no test that passed.
    const isQuiet =
      verdict === 'ok' &&
      !remark.includes('[no tests to run]') &&
      !this.lines.some((line) => PROGRESS.test(line));
    if (isQuiet) this.emit({ kind: 'uncounted' });
    else if (isJson || (verdict && !remark.includes('[no tests to run]'))) this.announce();
    this.isSure ||= Boolean(verdict);
    this.hasUncounted ||= isQuiet;
    if (isJson || isBuild || BUILD_OUTPUT.test(text)) this.events.line(text);
    else if (verdict) this.finishPackage(name, verdict === 'ok', remark);
    else if (this.lines.length < MOST_LINES) this.lines.push(text);
    if (!this.isSure) this.gotestsum.line(text);
  }

  end(): void {
    // To announce the runner is to say that its tests are counted, even if there are none.
    if (this.isSure && !this.hasUncounted) this.announce();
    if (this.isSure) this.events.end();
    else this.gotestsum.end();
  }

  private announce(): void {
    if (!this.isAnnounced) this.emit({ kind: 'runner', id: 'go-test' });
    this.isAnnounced = true;
    this.isSure = true;
  }

  private finishPackage(name: string, passed: boolean, remark: string): void {
    // In a package that passed, a failure is something that a test printed.
    const events = eventsOf(this.lines.filter((line) => !passed || !line.includes('--- FAIL: ')));
    this.lines = [];
    for (const event of [...events, { Action: passed ? 'pass' : 'fail' }]) {
      this.events.line(JSON.stringify({ ...event, Package: name }));
    }
    if (/^\(cached\)(?!.*\[no tests to run\])/.test(remark)) this.emit({ kind: 'cached', name });
  }
}

export const goTestReader: ConsoleReader = {
  tools: ['go-test'],
  start: (emit) => new GoTestOutput(emit),
};
