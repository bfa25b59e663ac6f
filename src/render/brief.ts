import { groupsOf } from '../model/collections.js';
import { quoteWord } from '../model/command.js';
import { plainText } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import { failedCommandsOf } from './failed-commands.js';
import { diffText, findingText, furtherErrors, glanceOf } from './failure-text.js';
import { causeOf, failuresOf, inventoryOf, type Cause } from './inventory.js';
import { clip, firstFew, firstLines, lastLines } from './shorten.js';
import { joined } from './wording.js';

/** In characters of JSON. */
const ROOM = { causes: 4000, sentences: 1200 };
const LONGEST = { message: 800, sentence: 400, name: 120, command: 600 };
const MESSAGE = { lines: 4, width: 200 };
const DETAIL = { lines: 10, width: 120 };
const MOST_TESTS = 3;

interface BriefCause {
  readonly count: number;
  readonly message: string;
  readonly file: string | null;
  readonly line: number | null;
  /** The names of the first few. */
  readonly tests: readonly string[];
  readonly reproduce: string | null;
}

/** The first, and as many more as fit. */
function fitting<T>(items: readonly T[], room: number): readonly T[] {
  let used = 0;
  const end = items.findIndex((item, index) => (used += JSON.stringify(item).length) > room && index > 0);
  return end < 0 ? items : items.slice(0, end);
}

function sentences(all: readonly string[]): string[] {
  const short = all.map((sentence) => clip(plainText(sentence), LONGEST.sentence));
  return firstFew(short, fitting(short, ROOM.sentences).length, String);
}

/** A command that is cut short would run something else. */
function whole(command: string | undefined): string | null {
  return command !== undefined && command.length <= LONGEST.command ? command : null;
}

function commandOf({ directory, command }: { directory: string; command: string }): string {
  return directory === '.' ? command : `cd ${quoteWord(directory)} && ${command}`;
}

function ofFailures(cause: Cause): BriefCause {
  const [first] = cause;
  const { finding, test, step } = first;
  const { message, diff } = test ? glanceOf(first) : { message: plainText(findingText(finding)), diff: [] };
  return {
    count: cause.length,
    message: clip(
      joined(
        [
          firstLines(message, MESSAGE),
          ...diffText(diff, DETAIL),
          ...furtherErrors(test, message, DETAIL.width),
        ],
        '\n',
      ),
      LONGEST.message,
    ),
    file: finding.file,
    line: finding.line,
    tests: cause
      .slice(0, MOST_TESTS)
      .flatMap((one) => (one.test ? clip(one.test.test_name, LONGEST.name) : [])),
    reproduce: whole(test?.reproduce ?? (step && commandOf(step))),
  };
}

function causesOf(record: RunRecord): BriefCause[] {
  const failures = [
    ...inventoryOf(record).groups.flatMap(({ causes }) => causes.flat()),
    ...failuresOf(record).filter(({ finding }) => finding.kind === 'guard' && finding.level === 'error'),
  ];
  const commands = groupsOf(failedCommandsOf(record), ({ output }) => output).map((same): BriefCause => {
    const [{ label, ending, output }] = same;
    const message = `${label} (${ending}):\n${lastLines(output, DETAIL).slice(-LONGEST.message)}`;
    return {
      count: same.length,
      message,
      file: null,
      line: null,
      tests: [],
      reproduce: whole(commandOf(same[0])),
    };
  });
  // A failed install or build explains the most, so many failed tests must not push it out.
  return [...commands, ...groupsOf(failures, causeOf).map(ofFailures)];
}

/** What `--brief` prints: a few kilobytes, however large the run. */
export function briefOf(record: RunRecord, resultsFile: string): object {
  const { total_tests: total, passed, failed, errors, skipped, flaky } = record.execution_summary;
  const all = causesOf(record);
  const causes = fitting(all, ROOM.causes);
  return {
    verdict: record.verdict,
    totals: { total_tests: total, passed, failed, errors, skipped, flaky },
    tiers: record.tiers,
    reasons: sentences(record.reasons),
    risks: sentences(record.risks),
    causes,
    more_causes: all.length - causes.length,
    results_file: resultsFile,
  };
}
