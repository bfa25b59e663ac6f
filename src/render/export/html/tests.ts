import { isFailure } from '../../../model/counts.js';
import type { Outcome, PageScreenshot, PageTest, TestDetail } from '../../../model/page-data.js';
import { firstLine, plainText } from '../../../model/plain-text.js';
import type { Finding } from '../../../model/record/findings.js';
import type { RunRecord } from '../../../model/record/record.js';
import type { TestResult } from '../../../model/record/tests.js';
import { fullTextOf, furtherErrors, gistOf, glanceOf } from '../../failure-text.js';
import type { Inventory } from '../../inventory.js';
import { placeUrl } from '../../links.js';
import { clip } from '../../shorten.js';
import { placeText } from '../../wording.js';

/** Characters for the diffs and stacks of all failures, so that the page opens quickly however many there are. */
const DETAIL_ROOM = 20_000_000;
const FURTHER_WIDTH = 400;
const GIST_WIDTH = 120;
const BASELINE_NOTES = { new: 'new', 'already-failing': 'already failing on the base' };

interface Sources {
  readonly record: RunRecord;
  readonly inventory: Inventory;
  readonly rows: Iterable<readonly TestResult[]>;
  readonly screenshots: readonly PageScreenshot[];
}

function outcomeOf(test: TestResult): Outcome {
  if (isFailure(test)) return 'failed';
  return test.flaky ? 'flaky' : test.status === 'SKIP' ? 'skipped' : 'passed';
}

function slugOf(text: string): string {
  return `-${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}-`.replace(/-+/g, '-');
}

/** Playwright and Cypress name a screenshot after its test. One that fits several tests goes with none. */
function screenshotsByTest({ record, screenshots }: Sources): Map<TestResult, number[]> {
  const byTest = new Map<TestResult, number[]>();
  if (screenshots.length === 0) return byTest;
  const named = record.test_results.map((test) => ({
    test,
    slug: slugOf(test.test_name.split(' > ').at(-1) ?? ''),
  }));
  for (const [index, { file, step }] of screenshots.entries()) {
    const path = slugOf(file.split('/').slice(2).join('/'));
    const [only, another] = named.filter(
      ({ test, slug }) => test.step === step && slug !== '-' && path.includes(slug),
    );
    if (only && !another) byTest.set(only.test, [...(byTest.get(only.test) ?? []), index]);
  }
  return byTest;
}

function detailOf(test: TestResult, finding: Finding | undefined, record: RunRecord): TestDetail {
  const { message, diff } = glanceOf({ test });
  const whole = plainText(fullTextOf(test));
  return {
    message,
    gist: gistOf({ message, diff }),
    diff,
    further: furtherErrors(test, message, FURTHER_WIDTH).join('\n') || undefined,
    output: test.output,
    source: finding?.excerpt && { excerpts: [finding.excerpt], marked: [finding.line ?? 0] },
    stack: whole === message ? undefined : whole,
    reproduce: test.reproduce,
    url: placeUrl(record, test) ?? undefined,
    note: test.baseline && BASELINE_NOTES[test.baseline],
  };
}

/** Every test, in batches: the failures in the order of the summary, then the flaky ones, then the rest. */
export function* pageTests(sources: Sources): Generator<PageTest[]> {
  const { record, inventory, rows } = sources;
  const steps = new Map(record.steps.map(({ id }, index) => [id, record.preparations.length + index]));
  const entry = (test: TestResult, detail: TestDetail | null): PageTest => {
    const head = [
      test.test_name,
      outcomeOf(test),
      test.duration_ms,
      steps.get(test.step ?? '') ?? -1,
      placeText(test),
    ] as const;
    return detail ? [...head, detail] : head;
  };
  const briefOf = ({ error_message: message }: TestResult): TestDetail | null =>
    message ? { message: clip(firstLine(message), GIST_WIDTH) } : null;

  const failures = inventory.groups.flatMap(({ causes }) => causes.flat());
  const findings = new Map(failures.flatMap(({ test, finding }) => (test ? [[test, finding] as const] : [])));
  const shared = inventory.groups.flatMap(({ causes }) => causes).filter((cause) => cause.length > 1);
  const causes = new Map(shared.flatMap((cause, index) => cause.map(({ test }) => [test, index] as const)));
  const screenshots = screenshotsByTest(sources);
  let room = DETAIL_ROOM;
  for (const test of new Set([...findings.keys(), ...record.test_results])) {
    const cause = causes.get(test);
    const detail = room > 0 && {
      cause,
      ...detailOf(test, findings.get(test), record),
      screenshots: screenshots.get(test),
    };
    if (detail) room -= JSON.stringify(detail).length;
    yield [
      entry(test, detail || { message: '', ...briefOf(test), cause, note: 'the rest is in results.json' }),
    ];
  }
  for (const batch of rows)
    yield batch.filter((test) => !isFailure(test) && !test.flaky).map((test) => entry(test, briefOf(test)));
}
