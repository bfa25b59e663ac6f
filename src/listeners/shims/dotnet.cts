// Stands in for `dotnet test`, and adds a TRX logger to whatever others there are.
import { dirname, join } from 'node:path';
import { accounted, resultsFile, run, serve, textOf } from './launch.cjs';

const USERS_TRX_LOGGER = /(^|\s)(--logger|-l)[\s:=]"?trx/i;

/** In that mode `dotnet test` refuses `--logger`. */
function usesTestingPlatform(directory: string): boolean {
  const choice = ['global.json', 'dotnet.config'].map((name) => textOf(join(directory, name))).join('');
  if (choice.includes('Microsoft.Testing.Platform')) return true;
  return dirname(directory) !== directory && usesTestingPlatform(dirname(directory));
}

serve(({ program, args, settings }) => {
  if (args[0] !== 'test') return null;
  const stepsAside = USERS_TRX_LOGGER.test(args.join(' ')) || usesTestingPlatform(process.cwd());
  // A prefix and not a name, so that each project and framework gets a file; and absolute, so that the
  // results directory, where coverage goes, stays the user's.
  const logger = stepsAside
    ? []
    : ['--logger', `trx;LogFilePrefix=${resultsFile(settings, 'dotnet-test', 'run')}`];
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const all = [...args.slice(0, end), ...logger, ...args.slice(end)];
  return accounted(settings, 'dotnet-test', () => run(program, all, { runsTests: true }));
});
