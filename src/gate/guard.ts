import type { FindingDraft } from '../model/record/findings.js';
import type { Config } from '../model/settings.js';
import { allOf, red, risk, type Judgement } from './judgement.js';

const ACCEPT_LABEL = 'tiergate:accept';

interface GuardTerms {
  /** The base's, so that a change cannot switch the guard off for itself. Null if its config is broken. */
  readonly setting: Exclude<Config['guard'], 'off'> | null;
  /** The base has a Tiergate step or config. */
  readonly adopted: boolean;
  readonly inMergeQueue: boolean;
  readonly labels: readonly string[];
  /** The token may not read the labels, so a re-run would not see a new one. */
  readonly labelsForbidden?: boolean;
}

function whyOnlyWarnings({ setting, adopted, inMergeQueue, labels }: GuardTerms): string | null {
  if (labels.some((label) => label.toLowerCase() === ACCEPT_LABEL))
    return `the label ${ACCEPT_LABEL} accepts it`;
  if (inMergeQueue) return 'a merge queue has no labels that could accept it';
  if (!adopted) return 'this change adopts Tiergate';
  if (setting === null) return "the base's config is broken";
  return setting === 'warn' ? 'the base sets guard to warn' : null;
}

/** A weakening is red, or else a warning that stays on the record. */
export function judgeGuard(
  found: readonly FindingDraft[],
  terms: GuardTerms,
): { findings: FindingDraft[]; judgement: Judgement } {
  const weakenings = found.filter(({ level }) => level === 'error');
  const excuse = whyOnlyWarnings(terms);
  const where = ({ file, line }: FindingDraft): string =>
    file === null ? '' : ` (${file}${line === null ? '' : `:${line}`})`;
  const said = (finding: FindingDraft): string => `guard: ${finding.title}${where(finding)}.`;
  if (excuse === null) {
    const remedy = terms.labelsForbidden
      ? `Undo it, or accept it with the label ${ACCEPT_LABEL} and push again. A re-run cannot see the label until the job has the permission \`pull-requests: read\`.`
      : `Undo it, or accept it with the label ${ACCEPT_LABEL} and run the job again.`;
    return {
      findings: [...found],
      judgement: allOf(weakenings.map((finding) => red('guard', `${said(finding)} ${remedy}`))),
    };
  }
  return {
    findings: found.map((finding) =>
      finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Medium' } : finding,
    ),
    judgement: allOf(
      weakenings.map((finding) => risk('guard', `${said(finding)} It is only a warning: ${excuse}.`)),
    ),
  };
}
