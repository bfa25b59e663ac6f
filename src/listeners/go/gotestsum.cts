// `go run` and `go tool` put the real go first on their program's PATH, where gotestsum would pass the shim by.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { run, type Call, type Exit } from '../shims/launch.cjs';

const GOTESTSUM = /^(?:gotest\.tools\/)?gotestsum(?:@|$)/;

/** Null for any other call. */
export function runGotestsum({ args, folder }: Call): Promise<Exit> | null {
  const [command, ...rest] = args;
  const place = rest.findIndex((arg) => !arg.startsWith('-'));
  const path = `PATH=${folder}:${process.env.PATH}`;
  if (process.platform === 'win32' || path.includes("'") || !GOTESTSUM.test(rest[place] ?? '')) return null;
  if (command === 'run') return run('go', ['run', `-exec=env '${path}'`, ...rest]);
  if (command !== 'tool') return null;
  const built = spawnSync('go', ['tool', '-n', ...rest.slice(0, place + 1)], { encoding: 'utf8' });
  const program = built.stdout?.trim() ?? '';
  return existsSync(program) ? run('env', [path, program, ...rest.slice(place + 1)]) : null;
}
