import { judgeProof } from '../../gate/proof.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import type { RunContext } from '../../step/context.js';

/** A leg leaves this to the merge, since another leg may hold the test that proves the change. */
export async function withProofJudged(results: Results, { host }: RunContext): Promise<Results> {
  const { proof } = results;
  if (proof?.status !== 'unproven' || results.run.leg) return results;
  const labels = proof.level === 'fail' ? await host.change?.labels() : undefined;
  const inMergeQueue = host.change?.event === 'merge-queue';
  return fold([results, judgeProof(proof, { labels: labels?.names ?? [], inMergeQueue })]);
}
