import { sumOf } from '../model/collections.js';
import { counted } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import { failedCommandsOf } from './failed-commands.js';
import { findingText, gistOf, glanceOf } from './failure-text.js';
import { inventoryOf, type Cause, type Inventory } from './inventory.js';
import { blocks, bullets, code, prose, text } from './markdown.js';
import { furtherReasons, furtherRisks, hasTierTable } from './remarks.js';
import { clip } from './shorten.js';
import { changeLines, title } from './summary/overview.js';
import { placeLink } from './summary/page.js';
import { ifAny, joined } from './wording.js';

/** A comment stays under these many characters. */
const LIMITS = { green: 800, red: 4000 };
const MOST_CAUSES = 5;
const WIDTH = { name: 100, sentence: 240 };

export interface CommentFrame {
  /** The hidden first line, by which a later run finds the comment. */
  readonly marker: string;
  readonly summaryUrl: string | null;
}

function causeLine(record: RunRecord, cause: Cause): string {
  const [{ finding, test }] = cause;
  const place = placeLink({ record }, finding);
  const others = cause.length > 1 && `and ${cause.length - 1} more`;
  if (!test) return joined([place, others, prose(clip(finding.message, WIDTH.sentence))]);
  const name = joined([code(clip(test.test_name, WIDTH.name)), others], ' ');
  const age = test.baseline === 'already-failing' && '_already failing on the base_';
  const gist = gistOf(glanceOf({ test }));
  // go test starts each message with its place, which the link already gives.
  const ownPlace = `${finding.file?.split('/').at(-1)}:${finding.line}: `;
  return joined([name, place, age, text(gist.startsWith(ownPlace) ? gist.slice(ownPlace.length) : gist)]);
}

/** Why the run is red, a line for each cause. The tiers take turns, so that many failed tests do not hide a type error. */
function causeLines(record: RunRecord, inventory: Inventory): string[] {
  const reasons = furtherReasons(record, inventory).map((reason) => prose(clip(reason, WIDTH.sentence)));
  const commands = failedCommandsOf(record).map(
    ({ label, output }) =>
      `${text(label)} ended with ${code(clip(output.trim().split('\n').at(-1) ?? '', WIDTH.sentence))}`,
  );
  const failures = inventory.groups
    .flatMap(({ causes }) => causes.slice(0, MOST_CAUSES).map((cause, turn) => ({ cause, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ cause }) => causeLine(record, cause));
  const guard = record.findings
    .filter(({ kind, level }) => kind === 'guard' && level === 'error')
    .map((one) => joined([placeLink({ record }, one), prose(clip(findingText(one), WIDTH.sentence))]));
  return [...guard, ...failures, ...reasons, ...commands];
}

/** What did not run, and what the summary has for a reviewer. */
function caveats(record: RunRecord): string {
  const unavailable = record.tiers.filter(({ status }) => status === 'unavailable').map(({ name }) => name);
  const toReview = record.findings.filter(({ kind, level }) => kind === 'guard' && level !== 'error');
  return joined([
    hasTierTable(record) && unavailable.length > 0 && `UNAVAILABLE: ${unavailable.join(', ')}`,
    ifAny(toReview.length, 'change to the tests for review', 'changes to the tests for review'),
    ifAny(furtherRisks(record).length, 'residual risk', 'residual risks'),
  ]);
}

/** The pull request's comment: the verdict, the first causes and what the change altered. The summary has the rest. */
export function renderComment(record: RunRecord, { marker, summaryUrl }: CommentFrame): string {
  const inventory = inventoryOf(record);
  const causes = record.verdict === 'red' ? causeLines(record, inventory) : [];
  const unlisted = sumOf(inventory.groups, (group) => Math.max(0, group.causes.length - MOST_CAUSES));
  const name = `Tiergate / ${text(clip(record.run.name, WIDTH.name))}`;
  const footer = `<sub>${joined([name, caveats(record), summaryUrl && `[Full summary](${summaryUrl})`])}</sub>`;

  function withLines(count: number, changes: readonly string[]): string {
    const rest = causes.length + unlisted - count;
    const listed = [...causes.slice(0, count), ...(rest > 0 ? [`… and ${counted(rest, 'more cause')}`] : [])];
    return `${marker}\n${blocks(title({ record, inventory }), bullets(listed), changes, footer)}\n`;
  }

  const changes = changeLines(record);
  let count = Math.min(causes.length, MOST_CAUSES);
  while (withLines(count, changes).length >= LIMITS[record.verdict] && count + changes.length > 0) {
    if (count > 0) count--;
    else changes.pop();
  }
  return withLines(count, changes);
}
