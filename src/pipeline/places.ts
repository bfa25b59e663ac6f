import type { FindingDraft } from '../model/record/findings.js';
import { excerptReader } from '../record/excerpts.js';
import type { Results } from '../record/part.js';
import type { RunContext } from '../step/context.js';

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

/** Adds to the findings what only the checkout knows: their source, and their places in a pull request's head. */
export async function withPlaces(results: Results, context: RunContext): Promise<Results> {
  const findings = withExcerpts(results.findings, context);
  const { change, cancel } = context.host;
  if (change?.event !== 'pull-request' || cancel.aborted) return { ...results, findings };
  const { placedOnHead } = await import('./base/head-places.js');
  return { ...results, findings: await placedOnHead(findings, context.root, change, context.host.gitLogin) };
}
