import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { toolById } from '../catalog/catalog.js';
import { isNamedAsTest } from '../catalog/languages/test-files.js';
import type { RunnerExit } from '../gate/runners.js';
import type { RunnerCall } from '../model/execution.js';
import { isWithin } from '../model/paths.js';
import { parseJson } from '../parse/json.js';
import { isTable, tableAt, textOf, textsAt, textTableAt, type Table } from '../system/manifest/data.js';
import { shownPath } from '../system/native-path.js';
import type { RunContext } from './context.js';
import type { Listened } from './listening.js';

function entryIn(path: string): Record<string, unknown> {
  const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  return Object.fromEntries(lines.flatMap((line) => Object.entries(tableAt(parseJson(line)))));
}

const numberOr = (value: unknown): number | null => (typeof value === 'number' ? value : null);

function callIn(entry: Table): RunnerCall | undefined {
  const [directory, command] = [textOf(entry.directory), textsAt(entry.command)];
  if (directory === undefined || command.length === 0) return undefined;
  return { directory, command, ...(isTable(entry.env) && { env: textTableAt(entry.env) }) };
}

/** What the listeners noted of each runner process: see `listeners/node/events.cts`. */
export function readRunnerExits({ exitRecords }: Listened, { root, tree }: RunContext): RunnerExit[] {
  const entries = exitRecords.map(({ runner, path }) => ({ runner, entry: entryIn(path) }));
  const parents = new Set(entries.map(({ entry }) => entry.parent));
  const hasTestFiles = (directory: string): boolean =>
    tree.files.some((file) => isWithin(directory, file) && isNamedAsTest(file));
  return entries.map(({ runner, entry }) => {
    const shown = typeof entry.directory === 'string' ? shownPath(root, entry.directory) : '';
    const directory = shown && !isAbsolute(shown) ? shown : '.';
    const tests = numberOr(entry.tests);
    const startsItselfAgain = tests === null && entry.pid !== undefined && parents.has(entry.pid);
    return {
      runner,
      directory,
      exitCode: numberOr(entry.exitCode),
      tests,
      failures: numberOr(entry.failures) ?? 0,
      unaffected: numberOr(entry.unaffected) ?? 0,
      call: callIn(entry),
      pid: numberOr(entry.pid) ?? undefined,
      wraps: startsItselfAgain || !toolById(runner)?.countsTests,
      hadNothingToFind: tests === 0 && !hasTestFiles(directory),
    };
  });
}
