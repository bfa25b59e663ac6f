import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { flagValues, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import type { Survey } from '../survey.js';
import type { Tool, Usage } from '../tool.js';
import { callsIn, isLiteral } from '../usages.js';
import type { PythonProject } from './project.js';
import { dottedName, pythonUnder, unitProposal, variablesOf, type TestRun } from './test-proposal.js';
import { manageScript } from './test-runner.js';

const VALUED = [
  '-v',
  '--verbosity',
  '--parallel',
  '--settings',
  '--tag',
  '--exclude-tag',
  '-p',
  '--pattern',
  '-k',
];
const SAME_TESTS = /^(-v\d?|-b|--(verbosity|parallel|no-?input|keepdb|failfast|buffer|timing|force-color))$/;
const TEST_SETTINGS =
  /(^|\/)(tests?|testapp|test_?project)\/(\w+\/)?(test_)?settings\.py$|(^|\/)test_settings\.py$/;

function read({ program, path, args, directory }: Call, { repo }: Survey): Reading | null {
  // A reusable app often has a script that configures Django and starts its runner.
  const isOwnScript = program.startsWith('run');
  if (
    isOwnScript &&
    !/get_runner|DiscoverRunner|(_command_line|call_command)\(/.test(
      repo.read(joinPath(directory, path)) ?? '',
    )
  )
    return null;
  if (!isOwnScript && args[0] !== 'test') return null;
  const suite = withoutFlags(isOwnScript ? args : args.slice(1), SAME_TESTS, VALUED).filter(isLiteral);
  const labels = operandsOf(suite, VALUED).map((label) =>
    label.includes('/') || label === '.' ? label : `**/${label.replaceAll('.', '/')}{.py,/**}`,
  );
  return { role: 'unit', suite, selects: labels };
}

export function djangoRun(project: PythonProject, usages: readonly Usage[]): TestRun | null {
  const { directory, runner, sources } = project;
  const [seen] = callsIn(project, usages);
  const settings = sources
    .map((file) => relativePath(directory, file))
    .find((file) => TEST_SETTINGS.test(file));
  const fallback = settings
    ? { DJANGO_SETTINGS_MODULE: settings.replace(/\.py$/, '').replaceAll('/', '.') }
    : null;
  if (seen) {
    const { program, path, args } = seen.call;
    const isScript = program.endsWith('.py');
    const words = [...(isScript ? [joinPath(path)] : ['-m', 'django']), ...args.filter(isLiteral)];
    return {
      words,
      env: { ...(isScript ? {} : fallback), ...variablesOf(seen.call) },
      evidence: [seen.evidence],
    };
  }
  if (runner?.id !== 'django') return null;
  const evidence = [runner.evidence];
  const manage = manageScript(project);
  if (!manage) return fallback && { words: ['-m', 'django', 'test'], env: fallback, evidence };
  // Discovery starts in the working directory, not beside the script.
  const label = directoryOf(manage) === directory ? [] : [relativePath(directory, directoryOf(manage))];
  return { words: [relativePath(directory, manage), 'test', ...label], env: {}, evidence };
}

export const django: Tool<PythonProject> = {
  id: 'django',
  name: 'Django',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['python', '--version'],
  followsCi: true,
  programs: ['manage.py', 'django', 'django-admin', 'runtests.py', 'run_tests.py'],
  read,
  propose(project, _, usages) {
    const run = djangoRun(project, usages);
    return run ? [unitProposal(project, run)] : [];
  },
  reproduce(test, manager, command = '', started = []) {
    const name = dottedName(test);
    // Only a script is sure to find the settings by itself.
    const script = /\S*manage\.py/.exec(`${started.join(' ')} ${command}`)?.[0];
    const settings = flagValues(started, '--settings').map((module) => `--settings=${module}`);
    return name && script ? [...pythonUnder(manager), script, 'test', name, ...settings] : null;
  },
};
