import { isAbsolute } from 'node:path';
import { toolById } from '../catalog/catalog.js';
import { LISTENERS } from '../catalog/listeners.js';
import { mayCheck, tierOf } from '../detect/ci-comparison/purpose.js';
import { runsTests, type Invocation } from '../detect/script/invocation.js';
import type { ScriptReader } from '../detect/script/reader.js';
import { uniqueBy } from '../model/collections.js';
import { isTestTier, type Tier } from '../model/tiers.js';
import type { Listened } from '../step/listening.js';
import { shownPath } from '../system/native-path.js';
import { startedPrograms, type RecordedStep } from './recorded.js';

const HAS_LISTENER = new Set(LISTENERS.flatMap(({ runners }) => runners));
/** Some programs that the catalog does not know start tests where no listener reaches, as in a container. */
const NAMES_TESTS = /test|spec|\b(tox|nox|check|e2e)\b/i;
/** A script that keeps or compares an exit code, in bash or in PowerShell. To print it is not to test for it. */
const READS_EXIT_CODE = /(?:=|\[ |test |case |if *\()\s*"?\$(?:\?|\{?PIPESTATUS|LASTEXITCODE)|\btry\s*\{/i;

/** What a step's script says that it calls, and what of that started. */
export interface StepTools {
  /** From the repository's root. */
  readonly directory: string;
  readonly written: readonly Invocation[];
  /** The calls that were seen to start, and those that a script which passed cannot have skipped. */
  readonly started: readonly Invocation[];
  /** The ids of the runners that a listener saw. */
  readonly runners: readonly string[];
}

export function directoryIn(root: string, path: string): string {
  const shown = shownPath(root, path);
  return shown && !isAbsolute(shown) && !shown.startsWith('..') ? shown : '.';
}

/** The ids of a call's tool and of those that lead to it or take part in it. */
export function toolIds({ chain }: Invocation): string[] {
  return chain.flatMap(({ tool, reading }) => [...(tool ? [tool.id] : []), ...(reading.alongWith ?? [])]);
}

function seenCalls(step: RecordedStep, read: ScriptReader, root: string): Invocation[] {
  return uniqueBy(startedPrograms(step), (program) => JSON.stringify(program))
    .flatMap(({ directory, words: [path = '', ...args] }) =>
      read([path.replace(/^.*[/\\]|\.[cm]?js$/g, ''), ...args], directoryIn(root, directory)),
    )
    .filter(({ tool, trail }) => tool !== null && trail.length === 0);
}

/** The calls that are in no branch, up to the first `exit` that may end the script well. */
function unconditional(written: readonly Invocation[]): Invocation[] {
  const exit = written.findIndex(
    ({ call, chain, optional }) =>
      optional && call.program === 'exit' && (call.args[0] ?? '0') === '0' && chain.length <= 2,
  );
  return written.slice(0, exit < 0 ? undefined : exit).filter(({ optional }) => !optional);
}

export function toolsOfStep(
  step: RecordedStep,
  files: Omit<Listened, 'process'>,
  { read, root }: { read: ScriptReader; root: string },
): StepTools {
  const directory = directoryIn(root, step.directory);
  const written = read(step.script.replaceAll('\r\n', '\n'), directory);
  const seen = seenCalls(step, read, root);
  const reported = [...files.files, ...files.exitRecords].map(({ runner }) => runner);
  const runners = uniqueBy([...reported, ...files.silent]).filter((id) => HAS_LISTENER.has(id));
  const wasSeen = ({ tool }: Invocation): boolean =>
    tool !== null && (runners.includes(tool.id) || seen.some((call) => call.tool === tool));
  const certain = unconditional(written);
  const passed = step.end?.exitCode === 0;
  const started = [
    ...written.filter((call) => wasSeen(call) || (passed && certain.includes(call))),
    // A build may run a formatter over the code that it generates, which checks nothing.
    ...seen.filter(({ tool, unfit }) => !unfit && !written.some((call) => call.tool === tool)),
  ];
  // A step that failed before any tool was seen got as far as its first call, which may be a missing program.
  const first = certain.find(({ role }) => role !== 'idle');
  const isUnseen = !passed && first !== undefined && !started.some(tierOf);
  return { directory, written, runners, started: isUnseen ? [...started, first] : started };
}

/** The calls that started and do the work of this tier. */
export function workOf({ started }: StepTools, tier: Tier): Invocation[] {
  return started.filter(
    (call) => call.role === tier && mayCheck(call) && (call.tool !== null || call.trail.length > 0),
  );
}

/** Whether its output is worth reading for tests. It is not if the script only asks, as `pytest --collect-only` does. */
export function mayHaveTested({ written, started, runners }: StepTools): boolean {
  const tests = [...written, ...started].filter(runsTests);
  if (tests.length > 0) return tests.some(mayCheck);
  const unknown = written.filter((call) => !call.understood && mayCheck(call));
  return (
    runners.length > 0 || unknown.some(({ call }) => NAMES_TESTS.test([call.path, ...call.args].join(' ')))
  );
}

/** The test tiers of a step that ran tests, the main one first. A script's name can move a runner from its usual tier. */
export function testTiers({ written, started, runners }: StepTools): [Tier, ...Tier[]] {
  const tests = started.filter((call) => runsTests(call) && mayCheck(call));
  const named = (tests.length > 0 ? tests : written.filter(runsTests).slice(0, 1)).flatMap(
    (call) => tierOf(call) ?? [],
  );
  const usual = runners.flatMap((id) => toolById(id)?.tiers.find(isTestTier) ?? []);
  const [first = 'unit', ...others] = uniqueBy(named.length > 0 ? named : usual);
  return [first, ...others];
}

/**
 * Whether the script tests for the failure of a call that runs tests, and hides that of no other. One that only keeps
 * the exit code may leave it to a later step to fail the job.
 */
export function expectsFailure({ written }: StepTools, script: string, jobPassed: boolean): boolean {
  const calls = written.filter((call) => runsTests(call) || (!call.understood && mayCheck(call)));
  const hidesAnother = calls.some((call) => runsTests(call) && call.swallowed && !call.tested);
  return (calls.some(({ tested }) => tested) && !hidesAnother) || (jobPassed && READS_EXIT_CODE.test(script));
}
