import { succeeded, type ProcessResult } from '../model/execution.js';
import type { Progress } from '../model/host.js';
import { messageOf } from '../model/problem.js';
import { endTree } from '../system/process/tree.js';
import { Redactor } from '../system/redaction.js';
import { Journal, redactorOf, type JournalEntry } from './journal.js';
import { Executor } from './executor.js';

const PATIENCE_MS = 2000;

interface Finisher {
  readonly env: NodeJS.ProcessEnv;
  readonly output: Progress['output'];
}

async function endRecorded(trees: JournalEntry['trees']): Promise<void> {
  const isOverdue = (waitedMs: number): boolean => waitedMs >= PATIENCE_MS;
  await Promise.all(trees.map((tree) => endTree(tree, { isOverdue, reach: 'proven' })));
}

function faultOf(result: ProcessResult): string {
  if (result.startError) return `could not start (${result.startError.replace(/\.$/, '')})`;
  if (result.timedOut) return 'timed out';
  return result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}`;
}

async function finishEntry(
  entry: JournalEntry,
  journal: Journal,
  { env, output }: Finisher,
): Promise<string[]> {
  const redactor = redactorOf(journal.file) ?? Redactor.fromEnvironment(env, entry.secretNames, []);
  // The teardown may need what the set-up started, but must not race with the tests or with itself.
  await endRecorded(entry.trees.filter(({ phase }) => phase !== 'setup' || !entry.owed.teardown));
  const executor = new Executor(entry, {
    env,
    redactor,
    mask: () => undefined,
    journal,
    logs: entry.folder,
    output,
  });
  const { teardown, verifyTeardown, keptFolder } = await executor.cleanUp(new AbortController().signal);
  await endRecorded(entry.trees);
  return Object.entries({ teardown, 'verify-teardown': verifyTeardown }).flatMap(([name, result]) =>
    result && !succeeded(result)
      ? [
          `The ${name} of ${entry.id} ${faultOf(result)}, so something may remain. Its folder is kept: ${keptFolder}.`,
        ]
      : [],
  );
}

/** Does what a killed or cancelled run left undone. Gives a sentence for each teardown that failed. */
export async function finishTeardowns(journalFile: string, finisher: Finisher): Promise<string[]> {
  const journal = new Journal(journalFile);
  const failures: string[] = [];
  for (const entry of journal.list().reverse()) {
    const unexpected = (error: unknown): string[] => [
      `The teardown of ${entry.id} could not run: ${messageOf(error)}.`,
    ];
    failures.push(...(await finishEntry(entry, journal, finisher).catch(unexpected)));
  }
  return failures;
}
