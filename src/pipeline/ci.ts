import { asItRan, judgeCi, startedSteps } from '../gate/ci.js';
import { hintsFor } from '../measure/hints.js';
import type { FileTree } from '../model/repo.js';
import { vouchingSteps } from '../model/test-files.js';
import { fold } from '../record/fold.js';
import type { Results } from '../record/part.js';

/** Settles the account of the repository's CI once the steps are in. A leg leaves that to the merge. */
export function withCiAccount(results: Results, tree: FileTree): Results {
  if (!results.ci) return results;
  const notes = hintsFor({ ...results, ci: results.ci, tests: results.tests?.notable ?? [] }, tree);
  // What CI does first is the fuller hint.
  const earlier = results.notes.filter(
    ({ code, step }) => code !== 'hint' || !notes.some((note) => note.step === step),
  );
  const hinted = { ...results, notes: [...earlier, ...notes] };
  if (results.run.leg) return hinted;
  const ci = asItRan(results.ci, startedSteps(vouchingSteps(results)));
  return fold([{ ...hinted, ci }, judgeCi(ci)]);
}
