import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { shortCommand } from '../model/ci.js';
import { uniqueBy } from '../model/collections.js';
import type { Host } from '../model/host.js';
import { counted } from '../model/plain-text.js';
import { UsageProblem } from '../model/problem.js';
import {
  isChanged,
  type WorkflowChange,
  type Migrated,
  planMigration,
  UNKNOWN_ACTION,
  writeMigration,
} from '../onboarding/migrate.js';
import { line, paragraph } from '../render/terminal/layout.js';
import type { CommandLine } from './arguments.js';
import { write } from './terminal.js';

const CHECK_RUN =
  'Tiergate needs no new permission. With `checks: write`, it can show up to 1,000 annotations instead of 10 errors and 10 warnings. You can add that permission to these jobs:';

function diffOf({ path, before, text }: WorkflowChange): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${path}`, `b/${path}`, before, text, undefined, undefined, options);
}

function explanation({ workflows, broken, action }: Migrated, switches: CommandLine['switches']): string {
  const written = switches.has('write');
  const changed = workflows.filter(isChanged);
  const observed = changed.filter(({ jobs }) => jobs.length > 0);
  const jobs = counted(changed.flatMap((workflow) => workflow.jobs).length, 'job');
  const unobserved = workflows.flatMap(({ path, unobserved: checks }) =>
    checks.map(
      ({ line: number, what, why }) => `${path}:${number}  ${line(shortCommand(what), 60)}: ${why}.`,
    ),
  );
  const withoutCheckRun = uniqueBy(changed.flatMap((workflow) => workflow.withoutCheckRun));
  const outcome = [
    observed.length > 0 &&
      `Tiergate ${written ? 'now observes' : 'would observe'} ${jobs}, in ${observed.map(({ path }) => path).join(', ')}.`,
    ...changed.map(
      ({ path, gate, remarks = [] }) =>
        gate && [`Make the job ${gate} of ${path} a required check.`, ...remarks].join(' '),
    ),
    `The workflows reference the action as ${action}.`,
    action === UNKNOWN_ACTION &&
      'Replace OWNER with the account that hosts Tiergate, or give --action OWNER/REPO@REF.',
    !written &&
      `Nothing was changed. To apply this, run \`tiergate migrate ${switches.has('gate') ? '--gate ' : ''}--write\`.`,
  ];
  return [
    paragraph('These checks run as before, but Tiergate does not observe them', unobserved),
    broken.join('\n'),
    withoutCheckRun.length > 0 && `${CHECK_RUN} ${withoutCheckRun.join(', ')}.`,
    changed.length > 0 ? outcome.filter(Boolean).join('\n') : 'There is no job to change.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Gives the exit code. */
export async function runMigrate(
  { inputs, switches, action, problem }: CommandLine,
  host: Host,
): Promise<number> {
  if (problem) throw problem;
  if (action !== undefined && !/^(\.\/\S*|[\w.-]+\/[\w./-]+@\S+)$/.test(action))
    throw new UsageProblem(
      `"${action}" is not a reference to an action.`,
      'Give it as in `uses:`, such as acme/tiergate@v1.',
    );
  const migrated = await planMigration(inputs, host, { action, gate: switches.has('gate') });
  if (switches.has('write')) writeMigration(migrated);
  const diffs = migrated.workflows.filter(isChanged).map(diffOf);
  await write(process.stdout, `${[...diffs, explanation(migrated, switches)].join('\n')}\n`);
  return 0;
}
