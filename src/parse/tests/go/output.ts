import type { TestObservation } from '../../../model/observation.js';

const FRAMING =
  /^(?:[ \t]{0,80}(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP|BENCH): )|(?:PASS|FAIL)$|(?:ok {2}|FAIL|\? {3})\t|coverage: )/;
const CRASH = /^(?:panic: |fatal error: )/m;
const GOROUTINES = /^goroutine \d+ /m;
const COMPILER_PLACE = /^(?:vet: )?(\S[^:\n]*\.go):(\d+):\d+: /m;

/** Lines by which `go test` marks its own progress. */
export function isFraming(line: string): boolean {
  return FRAMING.test(line.trimEnd());
}

/** The part of the output from a panic or a fatal error onwards. */
export function crashIn(output: string): string | undefined {
  const start = output.search(CRASH);
  return start < 0 ? undefined : output.slice(start);
}

export function describeOutput(output: string): Pick<TestObservation, 'message' | 'stack'> {
  const text = output.replace(/^ {4}/gm, '');
  const goroutines = text.search(GOROUTINES);
  return goroutines > 0 ? { message: text.slice(0, goroutines), stack: text } : { message: text };
}

export function describeBuildFailure(output: string): Partial<TestObservation> {
  const [, file, line] = COMPILER_PLACE.exec(output) ?? [];
  return { message: output.replace(/^# .*\n/gm, ''), file, failedLine: line ? Number(line) : undefined };
}
