import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '../checkout/settings.js';
import type { Host } from '../model/host.js';
import type { RawInputs } from '../model/settings.js';
import { SELECTION_FOLDER } from '../observe/job-folder.js';
import type { AmendParts } from '../observe/job.js';
import type { ModeContext } from './context.js';

// `affected: tests` for `mode: observe`. A job without it loads nothing of the history here.

/** In the main step. A wrong config is left for the post step to report. */
export async function prepareSelection(
  raw: RawInputs,
  openHost: () => Promise<Host>,
  jobFolder: string,
): Promise<void> {
  const directory = process.env.GITHUB_WORKSPACE || process.cwd();
  const { settings } = await loadSettings(raw, { directory }).catch(() => ({ settings: null }));
  if (settings?.config.affected !== 'tests') return;
  const host = await openHost();
  const { store } = await (
    await import('../history/earlier-runs.js')
  ).openEarlierRuns({ host, settings }, null);
  const { leaveRecords } = await import('../history/tests/observed.js');
  if (store) leaveRecords(join(jobFolder, SELECTION_FOLDER), store.folder, { settings, host });
}

/** In the post step. */
export function selectionAmendment(job: string, context: ModeContext): AmendParts {
  return async (parts, stepFolder) => {
    const [jobFolder, folder] = [join(job, SELECTION_FOLDER), join(stepFolder, SELECTION_FOLDER)];
    const history = existsSync(join(folder, 'request.json'))
      ? (await context.history.earlierRuns()).folder
      : null;
    if (!history) return parts;
    return (await import('../history/tests/observed.js')).finishScript(
      parts,
      { jobFolder, folder, history },
      context,
    );
  };
}
