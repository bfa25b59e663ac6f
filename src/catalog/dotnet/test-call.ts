import { directoryOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag, operandsOf } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { SOLUTION_FILE } from './msbuild.js';
import type { Solution } from './project.js';
import type { TestProject } from './test-project.js';

const VALUED =
  '-c --configuration -f --framework -l --logger -r --runtime -s --settings -v --verbosity -o --output -a --arch -e --environment --os --filter --collect --results-directory --blame-hang-timeout --coverage-output --coverage-output-format --coverage-settings --report-trx-filename'.split(
    ' ',
  );
const PROPERTY = /^(?:[-/]p|--?property):/i;

function propertyOf(args: readonly string[], name: string): string | undefined {
  const definitions = args
    .filter((each) => PROPERTY.test(each))
    .flatMap((each) => each.replace(PROPERTY, '').split(';'));
  return definitions
    .find((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}=`))
    ?.slice(name.length + 1);
}

/** The flags with which a call measures coverage, in a form whose report can be read. Empty if it does not. */
export function coverageFlags(args: readonly string[]): string[] {
  const collector = /--collect[ :=]((?:XPlat )?Code Coverage)/i.exec(args.join(' '))?.[1];
  const settings = flagValues(args, '-s', '--settings').flatMap((file) => ['--settings', file]);
  if (collector)
    return [
      '--collect',
      /^XPlat/i.test(collector) ? collector : `${collector};Format=cobertura`,
      ...settings,
    ];
  if (hasFlag(args, '--coverage')) return ['--coverage', '--coverage-output-format', 'cobertura'];
  if (propertyOf(args, 'CollectCoverage') !== 'true') return [];
  const kept = args.filter((each) => /^[-/]p:(Threshold|Exclude|Include)/i.test(each));
  return ['-p:CollectCoverage=true', '-p:CoverletOutputFormat=cobertura', ...kept];
}

/** The test projects that the call names, or all of them. */
function projectsRun({ args, directory }: Call, solution: Solution | null): readonly TestProject[] {
  const own = args.slice(1, args.includes('--') ? args.indexOf('--') : undefined);
  const [operand = '.'] = operandsOf(own, VALUED).filter((each) => !each.startsWith('/'));
  const target = joinPath(directory, operand.replaceAll('\\', '/'));
  const all = solution?.testProjects ?? [];
  if (SOLUTION_FILE.test(target) || target === solution?.directory) return all;
  return all.filter(({ file }) => isWithin(target, file));
}

function coverageOf({ args }: Call, projects: readonly TestProject[]): Reading {
  const isBuiltIn =
    projects.some(({ collectsCoverage }) => collectsCoverage) &&
    propertyOf(args, 'CollectCoverage') !== 'false';
  if (!isBuiltIn && coverageFlags(args).length === 0) return {};
  // Each project has its own threshold, so only the lowest is sure to hold for their sum.
  const own = isBuiltIn ? Math.min(...projects.map(({ threshold }) => threshold ?? 0)) : 0;
  return {
    measures: true,
    alongWith: ['coverlet'],
    threshold: parseFloat(propertyOf(args, 'Threshold') ?? '') || own || null,
  };
}

export function readTestCall(call: Call, solution: Solution | null): Reading {
  const { args, directory, path } = call;
  if (hasFlag(args, '--list-tests', '-t')) return { role: 'idle' };
  const projects = projectsRun(call, solution);
  const role =
    (['unit', 'integration', 'e2e'] as const).find((tier) => projects.some((each) => each.tier === tier)) ??
    'unit';
  const pathOf = ({ file }: TestProject): string => relativePath(directory, file);
  const own = projects.filter(({ tier }) => tier === role || tier === null);
  const others = projects.filter((project) => !own.includes(project));
  const framework = flagValue(args, '-f', '--framework');
  const omitted = [...new Set(own.flatMap(({ frameworks }) => frameworks))].filter(
    (name) => framework && name !== framework,
  );
  return {
    role,
    launches: others.map((project) => ({ words: [path, 'test', pathOf(project)] })),
    ...(own.length > 0 && { suite: [...own.map(pathOf), ...flagValues(args, '--filter')] }),
    selects: own.map((project) => directoryOf(pathOf(project))),
    ...(omitted.length > 0 && { leavesOut: `the target frameworks ${omitted.join(', ')}` }),
    ...coverageOf(call, own),
  };
}
