import { restoreCache, saveCache } from '@actions/cache';
import { HISTORY_PATH, PARTIAL } from './history-cache.js';

/** `restore PREFIX…` unpacks the newest entry of each prefix, one over the other. `save KEY` makes an entry. */
export async function runCache([verb, ...keys]: readonly string[]): Promise<number> {
  if (verb === 'save') return (await saveCache([HISTORY_PATH], keys.join())) === -1 ? 1 : 0;
  for (const prefix of keys)
    await restoreCache([HISTORY_PATH], `${prefix}newest`, [prefix, PARTIAL + prefix]);
  return 0;
}
