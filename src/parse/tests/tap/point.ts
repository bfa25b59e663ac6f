import { isFailure } from '../../../model/counts.js';
import type { TestObservation } from '../../../model/observation.js';
import { errorOutsideTests, messageBeforeFrames } from '../failure.js';
import { amountOf } from '../fields.js';
import { asFile, isHookTitle } from '../titles.js';
import { describeDiagnostics, entriesOf } from './diagnostics.js';

/** An `ok` or `not ok` line, with what follows it. */
export interface Point {
  readonly ok: boolean;
  readonly name: string;
  /** The reason, for a point with a SKIP or TODO directive. */
  readonly excuse: string | undefined;
  readonly durationMs: number | undefined;
  /** Its subtests follow it, in braces. */
  readonly opens: boolean;
  yaml: string;
  comments: string;
  subtests: readonly TestObservation[];
}

const POINT = /^(not )?ok(?:\s+(\d+)\b)?(?:\s+-)?(?:\s+|$)/;
const DIRECTIVE = /(?<!\\)#\s?(?:skip\w*|todo)\b:?/i;
const TIME = /# time=([\d.]+)(ms|s)$/;

export function parsePoint(text: string, ordinal: number): Point | undefined {
  const [lead, not, number] = POINT.exec(text) ?? [];
  if (lead === undefined) return undefined;
  const opens = text.endsWith(' {');
  const rest = text.slice(lead.length, opens ? -2 : undefined);
  const time = TIME.exec(rest);
  const [description = '', ...reason] = rest.slice(0, time?.index).split(DIRECTIVE);
  return {
    ok: !not,
    name: description.trim().replace(/\\([#\\])/g, '$1') || `test ${number ?? ordinal}`,
    excuse: reason[0]?.trim(),
    durationMs: time ? amountOf(Number(time[1]) * (time[2] === 's' ? 1000 : 1)) : undefined,
    opens,
    yaml: '',
    comments: '',
    subtests: [],
  };
}

function within(parent: Point, test: TestObservation): TestObservation {
  const file = asFile(parent.name);
  const placed = file
    ? { ...test, file: test.file ?? file }
    : { ...test, suite: [parent.name, ...test.suite] };
  return parent.excuse !== undefined && isFailure(test) ? { ...placed, status: 'SKIP' } : placed;
}

/** Its leaves, and the point itself only if it has none or fails for a reason of its own. */
export function resultsOf(point: Point): TestObservation[] {
  const { ok, name, excuse, yaml, comments } = point;
  const entries = entriesOf(yaml);
  const subtests = point.subtests.map((test) => within(point, test));
  const durationMs = point.durationMs ?? amountOf(Number(entries.get('duration_ms')));
  const test = { kind: 'test', name, suite: [], durationMs } as const;
  // `type` and `failureType` are node:test's.
  const isGroup = subtests.length > 0 || entries.get('type') === 'suite';
  if (excuse !== undefined)
    return subtests.length > 0 ? subtests : [{ ...test, status: 'SKIP', message: excuse }];
  if (ok) return isGroup ? subtests : [{ ...test, status: 'PASS' }];

  const details = yaml
    ? describeDiagnostics(entries)
    : { message: messageBeforeFrames(comments), stack: comments };
  const failureType = entries.get('failureType');
  if (!isGroup) {
    if (isHookTitle(name)) return [errorOutsideTests(name, details)];
    return [
      { ...test, ...details, status: !failureType || failureType === 'testCodeFailure' ? 'FAIL' : 'ERROR' },
    ];
  }
  const onlySumsUp = (failureType ?? 'subtestsFailed') === 'subtestsFailed' && subtests.some(isFailure);
  return onlySumsUp ? subtests : [...subtests, errorOutsideTests(name, { ...details, durationMs })];
}
