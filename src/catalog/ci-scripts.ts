import type { Repo } from '../model/repo.js';

/** Whether the script of some CI step holds such text. */
export function ciMentions(repo: Repo, text: RegExp): boolean {
  return repo.ciJobs().some(({ steps }) => steps.some(({ run }) => run !== null && text.test(run)));
}
