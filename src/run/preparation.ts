import { resolve } from 'node:path';
import type { ProcessResult } from '../model/execution.js';
import type { Preparation } from '../model/harness.js';
import type { Progress } from '../model/host.js';
import type { Session } from './session.js';
import { Worksite } from './worksite.js';

interface PreparationRequest {
  /** Names its log. */
  readonly id: string;
  readonly preparation: Preparation;
  readonly timeoutMs: number;
  readonly output: Progress['output'];
}

/** Runs an install or a build. */
export async function runPreparation(
  { id, preparation, timeoutMs, output }: PreparationRequest,
  session: Session,
): Promise<ProcessResult> {
  const directory = resolve(session.root, preparation.directory);
  const additions = { variables: preparation.env ?? {}, path: [] };
  const site = Worksite.open({ id, directory, additions, timeoutMs, owed: {} }, session, output);
  try {
    return await site.run('run', preparation.command, { cancel: session.cancel });
  } finally {
    await site.cleanUp(session.cancel);
  }
}
