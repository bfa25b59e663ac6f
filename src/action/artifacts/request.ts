import { spawn } from 'node:child_process';
import { firstLine } from '../../model/plain-text.js';

// `@actions/artifact` cannot be cancelled, retries for minutes and fills the log. So it runs in a process of its own.

export const RECORD_PREFIX = 'tiergate-record';

/** Without `zipAs`, the artifact is the file itself and has its name. */
interface Upload {
  readonly path: string;
  readonly zipAs?: string;
}

export type ArtifactRequest = { readonly upload: readonly Upload[] } | { readonly downloadTo: string };

interface Transferred {
  readonly name: string;
  readonly id: number;
}

/** One for each artifact that has arrived, and then one with the outcome. */
export type ArtifactEvent = Transferred | { readonly fault: string | null };

export interface ArtifactService {
  readonly env: NodeJS.ProcessEnv;
  /** Absolute: `dist/artifacts.js`. */
  readonly launcher: string;
  readonly cancel: AbortSignal;
}

interface Outcome {
  readonly transferred: readonly Transferred[];
  /** The end of a sentence. */
  readonly fault: string | null;
}

export function isJobRecord(name: string): boolean {
  return new RegExp(`^${RECORD_PREFIX}-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(name);
}

function faultText(message: string): string {
  if (message.includes('GHES')) return 'GitHub Enterprise Server does not have this artifact service';
  if (message.includes('Unable to get the ACTIONS_')) return 'this job has no artifact service';
  // The query of an address holds its signature.
  return firstLine(message).replace(/\?\S*|\.$/g, '');
}

/** Gives up once `patienceMs` pass in which no artifact arrives. Never throws. */
export function callArtifacts(
  request: ArtifactRequest,
  { env, launcher, cancel }: ArtifactService,
  patienceMs: number,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const transferred: Transferred[] = [];
    const child = spawn(process.execPath, [launcher, JSON.stringify(request)], {
      env,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      signal: cancel,
      killSignal: 'SIGKILL',
    });
    let fault: string | null | undefined;
    const timer = setTimeout(() => {
      if (fault === undefined) fault = 'the artifact service did not answer in time';
      child.kill('SIGKILL');
    }, patienceMs);
    child.on('message', (event: ArtifactEvent) => {
      if ('fault' in event) fault = event.fault && faultText(event.fault);
      else transferred.push(event);
      timer.refresh();
    });
    child.on('error', ({ message }) => (fault = cancel.aborted ? 'the run was cancelled' : message));
    child.on('close', () => {
      clearTimeout(timer);
      resolve({ transferred, fault: fault === undefined ? 'the transfer ended early' : fault });
    });
  });
}
