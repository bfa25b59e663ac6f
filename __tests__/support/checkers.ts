import { expect, test } from '@jest/globals';
import { cliRecord } from './bundle.js';
import { workflowRunning } from './in-memory.js';
import { commit, project } from './project.js';
import { placesOf } from './shop.js';

export interface CheckerCase {
  /** Its id in the catalog. */
  tool: string;
  tier: string;
  /** As the project's CI runs it. */
  command: string;
  files?: Record<string, unknown>;
  /** The file that differs, with its clean and its faulty text. */
  file: string;
  clean: string;
  faulty: string;
  /** The line of the fault. Null if the tool names only the file, and absent if it names nothing that Tiergate reads. */
  line?: number | null;
}

/** A file whose `#` is one text when it is clean, and another when it is faulty. */
export function source(file: string, text: string, clean: string, faulty: string) {
  return { file, clean: text.replace('#', clean), faulty: text.replace('#', faulty) };
}

/** Tiergate must find the tool from CI, be green on the clean file, and be red on the faulty one. */
export function testCheckers(
  cases: CheckerCase[],
  { modules, env }: { modules?: string; env?: () => Record<string, string> } = {},
) {
  test.each(cases)('$tool', async ({ tier, command, files, file, clean, faulty, line }) => {
    const root = project(
      {
        ...workflowRunning(command),
        ...files,
        [file]: clean,
        '.gitignore': 'target\nbuild\n.gradle\n_build',
      },
      { modules },
    );
    commit(root);
    const run = () =>
      cliRecord(root, ['--tiers', tier], { env: { ASTRO_TELEMETRY_DISABLED: '1', ...env?.() } });
    const passing = await run();
    commit(root, { [file]: faulty });
    const failing = await run();

    const outcomeOf = ({ record, stderr }) => ({
      verdict: record.verdict,
      steps: record.steps.map(({ status }) => status),
      places: [...new Set(placesOf(record, 'diagnostic').map((place) => place.split(' ')[0]))],
      stderr,
    });
    expect(outcomeOf(passing)).toMatchObject({ verdict: 'green', steps: ['passed'], places: [] });
    expect(outcomeOf(failing)).toMatchObject({
      verdict: 'red',
      steps: ['failed'],
      places: line === undefined ? [] : [`${file}:${line}`],
    });
  });
}
