import { distinct, groupsOf, uniqueBy } from '../model/collections.js';
import type { ChangeContext } from '../model/host.js';
import { counted } from '../model/plain-text.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { Proof, ProvenTest } from '../model/record/proof.js';
import { ACCEPT_LABEL, isAccepted } from './guard.js';
import { PASS, red, risk, type Judgement } from './judgement.js';

export function notApplicable(level: Proof['level'], reason: string): Proof {
  return { status: 'not-applicable', reason, level, tests: [] };
}

/**
 * One failure is enough: a change may also add tests of what worked before. Passing tests show nothing if the change
 * also edits `keptFiles`, which stay in place on the base.
 */
export function proofOf(
  level: Proof['level'],
  tests: readonly ProvenTest[],
  keptFiles: readonly string[] = [],
): Proof {
  const has = (status: ProvenTest['on_base']): boolean =>
    tests.some(({ on_base: onBase }) => onBase === status);
  const isWeak = has('ERROR') || !has('PASS') || keptFiles.length > 0;
  const status = has('FAIL') ? 'proven' : isWeak ? 'weak' : 'unproven';
  return {
    status,
    reason: null,
    level,
    ...(keptFiles.length > 0 && { kept_files: [...keptFiles] }),
    tests: [...tests],
  };
}

/** Each matrix job has tried the tests of its own steps. */
export function joinProofs(all: readonly Proof[]): Proof | undefined {
  const level = all.some((proof) => proof.level === 'fail') ? 'fail' : 'warn';
  const tests = uniqueBy(
    all.flatMap((proof) => proof.tests),
    (test) => JSON.stringify(test),
  );
  return tests.length > 0
    ? proofOf(level, tests, distinct(all.flatMap((proof) => proof.kept_files ?? [])))
    : all[0];
}

interface ProofTerms {
  readonly labels: readonly string[];
  readonly inMergeQueue: boolean;
}

function whyOnlyWarning({ level }: Proof, { labels, inMergeQueue }: ProofTerms): string | null {
  if (level === 'warn') return 'prove is set to warn';
  if (isAccepted(labels)) return `the label ${ACCEPT_LABEL} accepts it`;
  return inMergeQueue ? 'a merge queue has no labels with which to accept it' : null;
}

function unprovenFinding(tests: readonly [ProvenTest, ...ProvenTest[]], isRed: boolean): FindingDraft {
  const [{ file, line, test_name: name }] = tests;
  const subject =
    tests.length === 1 ? `"${name}" does` : `${counted(tests.length, 'new test')} of this file do`;
  return {
    kind: 'proof',
    severity: isRed ? 'High' : 'Medium',
    level: isRed ? 'error' : 'warning',
    title: 'No new test fails without this change',
    message: `${subject} not fail with the base's source. Add a test that fails there.`,
    file,
    line,
    step: null,
  };
}

/** The cases of a parameterised test share a line, and so a finding. */
function passingFindings({ tests, kept_files: [kept] = [] }: Proof): FindingDraft[] {
  const passing = tests.filter(({ added, on_base: onBase }) => added && onBase === 'PASS');
  const advice = kept
    ? `The change also edits ${kept}, which stayed in place, so the test may depend on that edit.`
    : 'If it is meant to test this change, make it check the new behaviour.';
  return groupsOf(passing, ({ file, line }) => `${file}:${line}`).map(
    ([{ file, line, test_name: name }]) => ({
      kind: 'proof',
      severity: 'Low',
      level: kept ? 'notice' : 'warning',
      title: 'This new test also passes without the change',
      message: `"${name}" passes with the base commit's source. ${advice}`,
      file,
      line,
      step: null,
    }),
  );
}

export async function judgeProof(
  proof: Proof | undefined,
  change: ChangeContext | null,
): Promise<Judgement & { findings?: FindingDraft[] }> {
  if (proof?.status !== 'unproven') return { ...PASS, findings: proof && passingFindings(proof) };
  const labels = proof.level === 'fail' ? await change?.labels() : undefined;
  const terms = { labels: labels?.names ?? [], inMergeQueue: change?.event === 'merge-queue' };
  const excuse = whyOnlyWarning(proof, terms);
  const said = 'prove: No new test fails without this change.';
  const remedy = `Add one that does. If the change keeps all behaviour, accept it with the label ${ACCEPT_LABEL}.`;
  return {
    ...(excuse === null
      ? red('unproven', `${said} ${remedy}`)
      : risk('unproven', `${said} This is only a warning, because ${excuse}.`)),
    findings: groupsOf(proof.tests, ({ file, line, added }) => (added ? `${file}:${line}` : file)).map(
      (tests) => unprovenFinding(tests, excuse === null),
    ),
  };
}
