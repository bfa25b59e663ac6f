import type { FileChange } from '../model/change.js';
import type { ChangeContext, GitLogin } from '../model/host.js';
import type { FindingDraft } from '../model/record/findings.js';
import { parseDiff } from '../parse/diff.js';
import { excerptReader } from '../record/excerpts.js';
import type { Amendment, Results } from '../record/part.js';
import { diffTo } from '../scan/merge-base.js';
import type { RunContext } from '../step/context.js';
import { headCommit } from '../system/git-sync.js';
import { DIFF } from './change.js';

const LINES_AROUND = 2;
const MOST_EXCERPTS = 1000;

function withExcerpts(findings: readonly FindingDraft[], { tree, redactor }: RunContext): FindingDraft[] {
  const read = excerptReader(tree, redactor);
  let room = MOST_EXCERPTS;
  return findings.map((finding) => {
    const { kind, file, line } = finding;
    if (kind !== 'test' || file === null || line === null || room-- <= 0) return finding;
    const excerpt = read(file, { first: line - LINES_AROUND, last: line + LINES_AROUND });
    return excerpt && excerpt.first_line + excerpt.lines.length > line ? { ...finding, excerpt } : finding;
  });
}

/** Adds to the findings what only the checkout knows: their source, and their lines in a pull request's head. */
export async function placeFindings(results: Results, context: RunContext): Promise<Amendment> {
  if (results.findings.every(({ file }) => file === null)) return {};
  const findings = withExcerpts(results.findings, context);
  const { change, cancel, gitLogin } = context.host;
  const { root } = context;
  const isTestMerge =
    change?.event === 'pull-request' &&
    (context.change?.isTestMerge || headCommit(root)?.parents[1] === change.headSha);
  if (!isTestMerge || cancel.aborted) return { replace: { findings } };
  return { replace: { findings: await placedOnHead(findings, root, change, gitLogin) } };
}

/** Where a line stands after a change. Null if the change replaces it. */
function movedLine(line: number, { hunks }: FileChange): number | null {
  let shift = 0;
  for (const { oldLine, removed, added } of hunks) {
    if (line < oldLine || (line === oldLine && removed.length === 0)) break;
    if (line < oldLine + removed.length) return null;
    shift += added.length - removed.length;
  }
  return line + shift;
}

function moved(finding: FindingDraft, change: FileChange): FindingDraft {
  const move = (line: number | null = null): number | null =>
    line === null || change.path === null ? null : movedLine(line, change);
  const place = {
    file: change.path,
    line: move(finding.line),
    end_line: move(finding.end_line) ?? undefined,
  };
  const isSame =
    place.file === finding.file && place.line === finding.line && place.end_line === finding.end_line;
  return isSame ? finding : { ...finding, on_head: place };
}

/** GitHub checks out a pull request merged with its base, but draws annotations on its head. */
async function placedOnHead(
  findings: readonly FindingDraft[],
  root: string,
  event: ChangeContext,
  login?: GitLogin,
): Promise<readonly FindingDraft[]> {
  const diff = await diffTo({ root, login }, event.headSha, [...DIFF, 'HEAD']);
  if (!diff) return findings;
  const changes = new Map(parseDiff(diff).map((change) => [change.oldPath, change]));
  return findings.map((finding) => {
    const change = finding.file !== null && changes.get(finding.file);
    return change ? moved(finding, change) : finding;
  });
}
