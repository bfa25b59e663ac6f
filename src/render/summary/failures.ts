import { sumOf } from '../../model/collections.js';
import { counted, firstLine } from '../../model/plain-text.js';
import type { Finding } from '../../model/record/findings.js';
import { failedCommandsOf } from '../failed-commands.js';
import { groupTitle, type Cause, type FailureGroup } from '../inventory.js';
import { blocks, bullets, code, fence, folded, prose, section, text } from '../markdown.js';
import { furtherReasons } from '../remarks.js';
import { clip, firstFew, lastLines } from '../shorten.js';
import { joined } from '../wording.js';
import { boundedList, placeLink, type Page } from './page.js';
import { briefTestFailure, flakyTest, testFailure } from './test-failure.js';

/** In view, so that the table of tiers stays near. */
const OPEN_TESTS = 3;
const OPEN_GROUPS = 4;
const OPEN_PLACES = 3;

function diagnosticText({ detail }: Page, { message, rule }: Finding): string {
  return joined([prose(clip(firstLine(message), detail.width)), rule && code(clip(rule, detail.width))], ' ');
}

function diagnosticLine(page: Page, finding: Finding): string {
  return joined([placeLink(page, finding), diagnosticText(page, finding)], ' ');
}

function diagnostics(page: Page, cause: Cause): string {
  const [{ finding }] = cause;
  if (cause.length === 1) return diagnosticLine(page, finding);
  const places = firstFew(cause, page.detail.rows, (one) => placeLink(page, one.finding)).filter(Boolean);
  const rest = folded(
    counted(cause.length - OPEN_PLACES, 'more place'),
    places.slice(OPEN_PLACES).join(', '),
  );
  const first = `**${counted(cause.length, 'time')}:** ${diagnosticText(page, finding)}`;
  return joined(
    [joined([first, places.slice(0, OPEN_PLACES).join(', ')]), rest.replace(/^(?=.)/gm, '  ')],
    '\n',
  );
}

function tests(page: Page, causes: readonly Cause[]): string {
  const { failures, rows } = page.detail;
  const whole = causes.slice(0, failures).map((cause) => testFailure(page, cause));
  const brief = firstFew(causes.slice(failures), rows, (cause) => briefTestFailure(page, cause));
  const open = Math.min(Math.ceil(OPEN_TESTS / page.inventory.groups.length), failures);
  const later = sumOf(causes.slice(open), (cause) => cause.length);
  return blocks(
    whole.slice(0, open),
    folded(counted(later, 'more failure'), whole.slice(open), bullets(brief)),
  );
}

function group(page: Page, own: FailureGroup): string {
  const { kind, step, causes } = own;
  const project = step && step.project !== '.' && code(step.project);
  const body =
    kind === 'test' ? tests(page, causes) : boundedList(page, causes, (cause) => diagnostics(page, cause));
  // The headline and the table say all that its title would.
  if (
    page.inventory.groups.length === 1 &&
    !project &&
    furtherReasons(page.record, page.inventory).length === 0
  )
    return body;
  return section(joined([groupTitle(own, page.inventory), project]), body);
}

/** The inventory. Its groups share the room equally. */
export function failures(page: Page): string {
  const { detail, inventory } = page;
  const share = (room: number): number => Math.ceil(room / inventory.groups.length);
  const shared = {
    ...page,
    detail: { ...detail, failures: share(detail.failures), rows: share(detail.rows) },
  };
  const groups = firstFew(inventory.groups, detail.rows, (one) => group(shared, one));
  const open = groups.length > OPEN_GROUPS + 1 ? OPEN_GROUPS : groups.length;
  const later = sumOf(inventory.groups.slice(open), ({ count }) => count);
  return blocks(
    groups.slice(0, open),
    folded(`${counted(later, 'more failure')} in other steps`, groups.slice(open)),
  );
}

export function failedCommands({ record, detail }: Page): string {
  const whereIs = (log: string): string =>
    record.run.job ? "the whole output is in the job's log" : `the full log is ${code(log)}`;
  const shown = firstFew(
    failedCommandsOf(record),
    detail.failures,
    ({ label, command, ending, output, log }) =>
      section(
        `Last output of ${text(label)}`,
        joined([code(clip(command, detail.width)), ending, log && whereIs(log)]),
        fence(lastLines(output, detail)),
      ),
  );
  return blocks(shown);
}

export function flakyTests(page: Page): string {
  const flaky = page.record.test_results.filter((test) => test.flaky);
  return section(
    `${counted(flaky.length, 'flaky test')}: both passed and failed`,
    boundedList(page, flaky, (test) => flakyTest(page, test)),
  );
}

export function warnings(page: Page): string {
  const found = page.inventory.warnings;
  const lines = firstFew(found, page.detail.rows, (finding) => diagnosticLine(page, finding));
  return folded(`${counted(found.length, 'warning')} from linters and compilers`, bullets(lines));
}
