import { delimitedPattern } from '../../model/literal-pattern.js';
import { joinPath, relativePath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { callsIn, fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import { COVERAGE_DRIVER, COVERAGE_FLAG, lacksCoverageDriver } from './coverage-driver.js';
import { configIn, suitePaths } from './phpunit-config.js';
import type { PhpProject } from './project.js';

const VALUED = [
  ...'-c --configuration -d --bootstrap --testsuite --exclude-testsuite --group --exclude-group --filter --order-by'.split(
    ' ',
  ),
  ...'--log-junit --printer --min --processes --coverage-clover --coverage-cobertura --coverage-html --coverage-php --coverage-xml'.split(
    ' ',
  ),
];
const INCIDENTAL =
  /^(-[vd]|--((no-)?coverage.*|min|exactly|log-.*|colors|ansi|verbose|testdox|compact|ci|parallel|processes|display-.*))$/;

function readRun(call: Call, survey: Survey): Reading {
  const { args } = call;
  if (hasFlag(args, '--version', '--migrate-configuration', '--list-tests') || args[0] === 'install')
    return { role: 'idle' };
  if (hasFlag(args, '--mutate')) return { role: 'mutation' };
  if (hasFlag(args, '--type-coverage')) return { role: 'other' };
  if (hasFlag(args, '--watch')) return { role: 'unit', unfit: 'watches' };
  if (hasFlag(args, '--update-snapshots')) return { role: 'unit', unfit: 'rewrites files' };
  const paths = operandsOf(args, VALUED).filter(isLiteral);
  const measures = args.some((argument) => COVERAGE_FLAG.test(argument));
  return {
    role: 'unit',
    suite: withoutFlags(args, INCIDENTAL, VALUED),
    selects: paths.length > 0 ? paths : suitePaths(call, survey),
    ...(measures && {
      measures,
      threshold: Number(flagValue(args, '--min', '--exactly')) || null,
      env: { XDEBUG_MODE: 'coverage' },
    }),
  };
}

/** Symfony's bridge brings a PHPUnit of its own. */
function programOf(project: PhpProject): string {
  const isBridged =
    project.runner === 'phpunit' && !project.declares('phpunit') && project.declares('simple-phpunit');
  return project.locate(isBridged ? 'simple-phpunit' : project.runner);
}

/** What tells the runner where the tests are. Null if nothing does. */
function scopeOf(project: PhpProject, survey: Survey, usages: readonly Usage[]): string[] | null {
  const { directory, testFiles } = project;
  if (configIn(directory, survey)) return [];
  const named = callsIn(project, usages).flatMap(({ call }) =>
    flagValues(call.args, '-c', '--configuration'),
  );
  const inTests = configIn(joinPath(directory, 'tests'), survey);
  const config = named.find(isLiteral) ?? (inTests && relativePath(directory, inTests));
  if (config) return ['-c', config];
  const folder = testFiles
    .map((file) => /^[Tt]ests?(?=\/)/.exec(relativePath(directory, file))?.[0])
    .find(Boolean);
  // A folder of `*Test.php` files may be another framework's.
  const isPhpUnit =
    project.runner === 'pest' ||
    project.declares('phpunit') ||
    testFiles.slice(0, 5).some((file) => survey.repo.read(file)?.includes('PHPUnit'));
  return folder && isPhpUnit ? [folder] : null;
}

function propose(project: PhpProject, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const scope = scopeOf(project, survey, usages);
  if (!scope) return [];
  const command = [programOf(project), ...scope];
  const evidence = firstEvidence(
    usages.find(({ reading }) => reading?.role === 'unit')?.evidence,
    fileEvidence(configIn(project.directory, survey), 'configures the tests'),
    fileEvidence(project.testFiles[0] ?? project.manifest, 'holds PHP tests'),
  );
  const measured = usages.find((usage) => usage.measured);
  if (!measured) return [{ tier: 'unit', command, evidence }];
  const report = flagValue(measured.call?.args ?? [], '--coverage-clover');
  const flags = [
    project.runner === 'pest' ? '--coverage' : '--coverage-text',
    ...(report && isLiteral(report) ? [`--coverage-clover=${report}`] : []),
    ...(measured.reading?.threshold && project.runner === 'pest'
      ? [`--min=${measured.reading.threshold}`]
      : []),
  ];
  return [
    { tier: 'unit', command, evidence },
    { tier: 'coverage', command: [programOf(project), ...flags, ...scope], evidence: [measured.evidence] },
  ];
}

function testRunner(id: PhpProject['runner'], facts: Pick<Tool, 'name' | 'programs'>): Tool<PhpProject> {
  return {
    id,
    ...facts,
    tiers: ['unit', 'integration', 'e2e', 'coverage'],
    countsTests: true,
    runtimeVersion: ['php', '--version'],
    thresholdMissed: /Code coverage (below expected|not exactly)/,
    read: readRun,
    propose: (project, survey, usages) => (project.runner === id ? propose(project, survey, usages) : []),
    lacks: ({ call }, { machine }) =>
      call.args.some((argument) => COVERAGE_FLAG.test(argument)) && lacksCoverageDriver(machine)
        ? COVERAGE_DRIVER
        : null,
    reproduce({ name, file }, manager, command = '') {
      const isOwnCopy = manager === 'composer' && !command.startsWith(id);
      const filter = delimitedPattern(name.replace(/ with data set .*/s, ''));
      return [isOwnCopy ? `vendor/bin/${id}` : id, '--filter', filter, ...(file ? [file] : [])];
    },
  };
}

export const pest = testRunner('pest', { name: 'Pest', programs: ['pest'] });
export const phpunit = testRunner('phpunit', {
  name: 'PHPUnit',
  programs: ['phpunit', 'phpunit.phar', 'simple-phpunit', 'paratest'],
});
