import { counted, durationText } from '../../model/plain-text.js';
import type { JobStepResult } from '../../model/record/steps.js';
import { folded, text } from '../markdown.js';
import { clip } from '../shorten.js';
import { boundedTable, placeLink, type Page } from './page.js';

function endingOf({ state, exit_code: exitCode, signal }: JobStepResult): string {
  if (state === 'ended') return signal ? `ended by ${signal}` : `exit ${exitCode}`;
  return { unfinished: 'did not finish', skipped: 'skipped', 'not-observed': 'not observed' }[state];
}

/** For an observed job: its own steps, also those that are in no tier. */
export function jobSteps(page: Page): string {
  const steps = page.record.job_steps ?? [];
  const rows = steps.map((step) => [
    text(clip(step.name, page.detail.width)),
    step.tiers.join(', '),
    endingOf(step),
    step.duration_ms === null ? '' : durationText(step.duration_ms),
    placeLink(page, step),
  ]);
  return folded(
    `The job's ${counted(steps.length, 'step')}`,
    boundedTable(page, ['Step', 'Tier', 'Outcome', 'Time:', 'Where'], rows),
  );
}
