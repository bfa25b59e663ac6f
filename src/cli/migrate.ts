import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { shortCommand } from '../model/ci.js';
import type { Host } from '../model/host.js';
import { counted } from '../model/plain-text.js';
import { UsageProblem } from '../model/problem.js';
import {
  type FileEdit,
  type Migrated,
  planMigration,
  UNKNOWN_ACTION,
  writeMigration,
} from '../onboarding/migrate.js';
import { line, paragraph } from '../render/terminal/layout.js';
import type { CommandLine } from './arguments.js';
import { write } from './terminal.js';

function diffOf({ path, before, after }: FileEdit): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(
    before === null ? '/dev/null' : `a/${path}`,
    `b/${path}`,
    before ?? '',
    after,
    undefined,
    undefined,
    options,
  );
}

function explanation({ edits, checks, kept, broken, action, projects }: Migrated, written: boolean): string {
  const files = edits.map(({ path }) => path).join(', ');
  const stays = kept.map(
    ({ file, line: number, what, why }) => `${file}:${number}  ${line(shortCommand(what), 60)}: ${why}.`,
  );
  const outcome = [
    `${written ? 'Moved' : 'This would move'} ${counted(checks.length, 'check')} to Tiergate, in ${files}.`,
    `The workflows reference the action as ${action}.`,
    action === UNKNOWN_ACTION &&
      'Replace OWNER with the account that hosts Tiergate, or give --action OWNER/REPO@REF.',
    projects > 1 &&
      'This repository has several projects. Consider `affected: true` and `concurrency: auto` in tiergate.yml.',
    !written && 'Nothing was changed. To apply this, run `tiergate migrate --write`.',
  ];
  return [
    paragraph('These stay as they are', stays),
    broken.join('\n'),
    edits.length > 0 ? outcome.filter(Boolean).join('\n') : 'There is no step to move.',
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
  const migrated = await planMigration(inputs, host, action);
  if (switches.has('write')) writeMigration(migrated);
  await write(
    process.stdout,
    `${[...migrated.edits.map(diffOf), explanation(migrated, switches.has('write'))].join('\n')}\n`,
  );
  return 0;
}
