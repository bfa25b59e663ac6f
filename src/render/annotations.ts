import { groupsOf } from '../model/collections.js';
import { plainText } from '../model/plain-text.js';
import type { Finding } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import { diffText, furtherErrors, glanceOf, outputText } from './failure-text.js';
import { causeOf, failuresOf, type Failure } from './inventory.js';
import { isInRepository } from './links.js';
import { clip, lastLines, oneLine } from './shorten.js';
import { ownFramesFirst } from './stacks.js';
import { joined, placeText } from './wording.js';

const TITLE_WIDTH = 255;
const DIFF = { lines: 24, width: 240 };
const OUTPUT = { lines: 10, width: 200 };
const LEVELS = ['error', 'warning', 'notice'] as const;

export interface Annotation {
  readonly level: Finding['level'];
  readonly title: string;
  readonly message: string;
  /** The stack, for an outlet that can fold it. */
  readonly details: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly endLine: number | null;
  /** Only within a single line. */
  readonly column: number | null;
}

function causeText(failure: Failure): string {
  const { finding, step, test } = failure;
  const whole = plainText(finding.message).trim() || oneLine(finding.title);
  if (finding.kind === 'run' && step?.output_tail)
    return `${whole}\n\n${lastLines(step.output_tail, OUTPUT)}`;
  const { message, diff } = glanceOf(failure);
  const first = diff.length > 0 ? joined([message, diffText(diff, DIFF).join('\n')], '\n\n') : whole;
  return joined([first, furtherErrors(test, first, DIFF.width).join('\n'), outputText(test, OUTPUT)], '\n\n');
}

function messageOf(failure: Failure): string {
  const { finding, test } = failure;
  return joined(
    [
      test?.baseline === 'already-failing' && 'This test is already failing on the base.',
      Boolean(test?.history?.flaky) && 'This test is flaky: it has also passed on the same inputs.',
      finding.on_head?.line === null &&
        finding.line !== null &&
        `At ${placeText(finding)} of the merge with the base. That line is not in this branch.`,
      causeText(failure),
    ],
    '\n',
  );
}

function annotationOf(failure: Failure): Annotation {
  const { finding, test } = failure;
  const place = finding.on_head ?? finding;
  const file = place.file && isInRepository(place.file) ? place.file : null;
  const line = file && place.line && place.line > 0 ? place.line : null;
  const endLine = line && Math.max(line, place.end_line ?? line);
  return {
    level: finding.level,
    title: clip(oneLine(finding.title), TITLE_WIDTH),
    message: messageOf(failure),
    details:
      plainText(
        joined(
          [ownFramesFirst(test?.stack_trace ?? ''), test?.reproduce && `Reproduce: ${test.reproduce}`],
          '\n\n',
        ),
      ) || null,
    file,
    line,
    endLine,
    column: line && endLine === line && finding.column && finding.column > 0 ? finding.column : null,
  };
}

/** One from each tier in turn, so that a hundred type errors leave room for a failing test. */
function inTurns(failures: readonly Failure[]): Failure[] {
  return groupsOf(failures, ({ finding, step }) =>
    finding.kind === 'guard' ? 'guard' : (step?.tier ?? finding.kind),
  )
    .flatMap((queue) => queue.map((failure, turn) => ({ failure, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ failure }) => failure);
}

function byUse(failures: readonly Failure[]): Failure[] {
  const distance = ({ finding, inChangedFile }: Failure): number =>
    finding.on_changed_line ? 0 : inChangedFile ? 1 : 2;
  return groupsOf(
    failures.toSorted((a, b) => distance(a) - distance(b)),
    distance,
  ).flatMap((some) => {
    const roots = new Set(groupsOf(some, causeOf).map(([first]) => first));
    return [...inTurns([...roots]), ...inTurns(some.filter((failure) => !roots.has(failure)))];
  });
}

/** Every finding once, the most useful first: by level, then those on changed lines and in changed files, then one for each cause. */
export function annotationsOf(record: RunRecord): Annotation[] {
  const failures = failuresOf(record);
  const ordered = LEVELS.flatMap((level) => byUse(failures.filter(({ finding }) => finding.level === level)));
  const alike = groupsOf(ordered.map(annotationOf), (one) =>
    [one.file, one.line, one.title, one.message].join('\n'),
  );
  return alike.map(([first]) => first);
}
