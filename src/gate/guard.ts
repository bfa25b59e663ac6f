import type { FindingDraft } from '../model/record/findings.js';
import type { Config } from '../model/settings.js';
import { PASS, allOf, red, risk, type Judgement } from './judgement.js';

export const ACCEPT_LABEL = 'tiergate:accept';

export function isAccepted(labels: readonly string[]): boolean {
  return labels.some((label) => label.toLowerCase() === ACCEPT_LABEL);
}

interface GuardTerms {
  /** The base's, so that a change cannot switch the guard off for itself. Null if its config is broken. */
  readonly setting: Exclude<Config['guard'], 'off'> | null;
  /** The change adds Tiergate's step or config, and the base has neither. */
  readonly adopts: boolean;
  readonly inMergeQueue: boolean;
  readonly labels: readonly string[];
  /** The token may not read the labels, so a re-run would not see a new one. */
  readonly labelsForbidden?: boolean;
}

function whyOnlyWarnings({ setting, adopts, inMergeQueue, labels }: GuardTerms): string | null {
  if (isAccepted(labels)) return `the label ${ACCEPT_LABEL} accepts it`;
  if (inMergeQueue) return 'a merge queue has no labels with which to accept it';
  if (adopts) return 'this change adopts Tiergate';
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
      weakenings.map((finding) =>
        risk('guard', `${said(finding)} This is only a warning, because ${excuse}.`),
      ),
    ),
  };
}

interface MissedBase {
  readonly ref: string;
  readonly why: string;
  readonly gatesChangedLines: boolean;
}

/** A warning that is annotated, so that it is seen in a green run too. */
export function judgeNoBase({
  ref,
  why,
  gatesChangedLines,
}: MissedBase): Judgement & { findings: FindingDraft[] } {
  const [cause = ''] = why.trim().split('\n', 1);
  const message = `Tiergate could not fetch the base commit ${ref}, so the guard did not run and changed lines were not measured. ${cause.replace(/^(?:fatal|error):/, 'git says:').replace(/\.?$/, '.')} The job needs git, a checkout, and \`contents: read\` or \`fetch-depth: 0\`.`;
  const title = 'The change was not compared with its base';
  return {
    ...allOf([
      risk('no-base', message),
      gatesChangedLines
        ? red(
            'no-base',
            `coverage.changed-lines cannot be checked without the base ${ref}. Fetch the base, or remove the target.`,
          )
        : PASS,
    ]),
    findings: [
      {
        kind: 'run',
        level: 'warning',
        severity: 'Medium',
        rule: 'no-base',
        title,
        message,
        file: null,
        line: null,
        step: null,
      },
    ],
  };
}
