// Adds a reporter through `PW_TEST_REPORTER`:
// https://github.com/microsoft/playwright/blob/v1.55.0/packages/playwright/src/runner/reporters.ts
import { basename, join } from 'path';
import { openExitRecord } from './exit-record.cjs';
import { isInsideRunner } from './environment.cjs';
import type { Settings, Sighting } from './hook.cjs';
import { narrowingOf, titlesPattern } from './narrowing.cjs';
import { Reporter } from './playwright-reporter.cjs';

/** Playwright greps the project, the file and the titles, each followed by its tags. */
const TAGS = '(?: @\\S+)*';

function narrowingArguments(settings: Settings): string[] {
  const { rerun, shard, files } = narrowingOf(settings, 'playwright');
  const again = [
    '--shard=1/1',
    '--pass-with-no-tests',
    // A run empties its output folder, where the first attempt left its screenshots and traces.
    `--output=${join(settings.folder, 'playwright-rerun')}`,
  ];
  if (files) return [...again, ...files.map((file) => titlesPattern([[basename(file)]], ''))];
  if (!rerun) return shard ? [`--shard=${shard.index}/${shard.total}`, '--pass-with-no-tests'] : [];
  const paths = rerun.map(({ project, file, titles }) => [project, file, ...titles].filter(Boolean));
  return [`--grep=^\\s*${titlesPattern(paths, `${TAGS} +`)}${TAGS}$`, ...again];
}

export function listen(sighting: Sighting): void {
  const { argv, env } = process;
  const isRun = argv[2] === 'test' && !argv.includes('--list');
  if (!isRun || isInsideRunner()) return;
  openExitRecord(sighting.settings, 'playwright');
  Reporter.sighting = sighting;
  // Either the project names a reporter of its own, or Playwright has started itself again with our arguments.
  if (env.PW_TEST_REPORTER) return;
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  argv.splice(end, 0, ...narrowingArguments(sighting.settings));
  env.PW_TEST_REPORTER = require.resolve('./playwright-reporter.cjs');
}
