import { writeFileSync } from 'fs';
import { join } from 'path';
import { sha1, type Place, type Suite } from './selection.cjs';

export interface WorkerSettings extends Place {
  /** Coverage is carried for whole modules, and V8's belongs to the user. */
  readonly recordsFunctions: boolean;
}

export function workerSettings({ place, carriesCoverage }: Suite): WorkerSettings {
  return { ...place, recordsFunctions: !carriesCoverage };
}

/** Gives Node's arguments that make a worker record. The worker hides them from its tests. */
export function workerArguments(suite: Suite, recorder: string): string[] {
  const script = `const at = process.execArgv.indexOf(__filename);
if (at > 0) process.execArgv.splice(at - 1, 2);
try {
  require('./${recorder}.cjs').record(${JSON.stringify(workerSettings(suite))});
} catch {}
`;
  const path = join(__dirname, `worker-${sha1(script)}.cjs`);
  writeFileSync(path, script);
  return ['--require', path];
}
