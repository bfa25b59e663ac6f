// Stands in for `dotnet test`, and adds a TRX logger to whatever others there are.
import { randomBytes } from 'node:crypto';
import { copyFileSync, readdirSync, unlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { recordingExit, resultsFile, run, serve, textOf, type Settings } from './launch.cjs';

const USERS_TRX_LOGGER = /(^|\s)(--logger|-l)[\s:=]"?trx/i;
const PROJECT_FILE = /\.(slnx?|slnf|\w*proj)$/i;
const NAMED_RESULTS = /(?:^--results-directory[\n:=]|ResultsDirectory=)"?([^\n";]+)/gim;
const WITHOUT_RESULTS = /^(\.git|node_modules|obj)$/;

/** In that mode `dotnet test` refuses `--logger`. */
function usesTestingPlatform(directory: string): boolean {
  const choice = ['global.json', 'dotnet.config'].map((name) => textOf(join(directory, name))).join('');
  if (choice.includes('Microsoft.Testing.Platform')) return true;
  return dirname(directory) !== directory && usesTestingPlatform(dirname(directory));
}

function filesStarting(prefix: string, folder: string, isDeep: boolean): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) return entry.name.startsWith(prefix) ? [path] : [];
      return isDeep && !WITHOUT_RESULTS.test(entry.name) ? filesStarting(prefix, path, true) : [];
    });
  } catch {
    return [];
  }
}

/** The logger takes no folder in a prefix. It writes into the results directory, which stays the user's. */
function collectReports(prefix: string, args: readonly string[], settings: Settings): void {
  const projects = args.flatMap((arg) =>
    PROJECT_FILE.test(arg) ? dirname(arg) : /^\.\.[/\\]/.test(arg) ? arg : [],
  );
  const named = [...args.join('\n').matchAll(NAMED_RESULTS)].map(([, folder = '']) => folder);
  const reports = new Set([
    ...[...new Set(['.', ...projects])].flatMap((folder) => filesStarting(prefix, resolve(folder), true)),
    ...named.flatMap((folder) => filesStarting(prefix, resolve(folder), false)),
  ]);
  for (const report of reports) {
    copyFileSync(report, resultsFile(settings, 'dotnet-test', 'trx'));
    unlinkSync(report);
  }
}

serve(({ program, args, settings }) => {
  if (args[0] !== 'test') return null;
  const stepsAside = USERS_TRX_LOGGER.test(args.join(' ')) || usesTestingPlatform(process.cwd());
  // A prefix and not a name, so that each project and framework gets a file.
  const prefix = `tiergate-${randomBytes(6).toString('hex')}`;
  const logger = stepsAside ? [] : ['--logger', `trx;LogFilePrefix=${prefix}`];
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const all = [...args.slice(0, end), ...logger, ...args.slice(end)];
  return recordingExit(settings, 'dotnet-test', async () => {
    const exit = await run(program, all, { runsTests: true });
    if (!stepsAside) collectReports(prefix, args, settings);
    return exit;
  });
});
