import { writeFileSync } from 'fs';
import { join } from 'path';

let count = 0;

/** Gives Node's arguments that make a worker call `start` of one of our modules. The worker hides them from its tests. */
export function workerArguments(entry: string, settings?: object): string[] {
  const script = `const at = process.execArgv.indexOf(__filename);
if (at > 0) process.execArgv.splice(at - 1, 2);
try {
  require('./${entry}.cjs').start(${JSON.stringify(settings)});
} catch {}
`;
  const path = join(__dirname, `worker-${process.pid}-${count++}.cjs`);
  writeFileSync(path, script);
  return ['--require', path];
}
