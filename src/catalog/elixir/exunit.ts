import type { Preparation } from '../../model/harness.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { fileNameOf, joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import { readJson } from '../../system/manifest/json.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { ciMentions, evidenceAt, filesOutsideNested, type Survey } from '../survey.js';
import type { Lack, Proposal, Tool, Usage } from '../tool.js';
import { fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import type { MixProject } from './project.js';

const SET_UP_TASKS = ['test.setup', 'ecto.setup', 'ecto.create', 'ecto.load', 'ecto.migrate'];

/** The tasks with which CI makes the test database, unless the `test` alias does so itself. */
export function databaseSetUp({ directory, dependencies }: MixProject, { repo }: Survey): Preparation[] {
  const aliases = repo.tasksIn(directory).filter(({ runner }) => runner === 'mix');
  const isSelfServed = aliases.some(
    ({ name, script }) => name === 'test' && /ecto\.|setup/.test(script.join()),
  );
  if (isSelfServed || !dependencies.has('ecto_sql')) return [];
  return SET_UP_TASKS.filter((task) => !task.endsWith('.setup') || aliases.some(({ name }) => name === task))
    .filter((task) => ciMentions(repo, new RegExp(String.raw`\bmix\b.*\b${literalPattern(task)}\b`)))
    .map((task) => ({ directory, command: ['mix', task], env: { MIX_ENV: 'test' } }));
}

const VALUED =
  '--only --include --exclude --seed --max-cases --max-failures --timeout --partitions --slowest --formatter --export-coverage'.split(
    ' ',
  );
const INCIDENTAL =
  /^(-u|--(cover|export-coverage|umbrella|trace|color|seed|slowest|formatter|max-cases|warnings-as-errors))$/;
const UPLOADS = /^coveralls\.(github|post|travis|circle|semaphore|drone|gitlab)$/;
const DATABASE_DRIVERS = ['postgrex', 'myxql', 'tds'];
const DATABASE: Lack = {
  what: 'a database server',
  remedy: 'Give this job the database as a service.',
  unseen: true,
};
const MIX_THRESHOLD = 90;

function coverageOf({ args, directory }: Call, { repo }: Survey, project: MixProject | null): Reading {
  if (args[0] === 'test' && !hasFlag(args, '--cover')) return {};
  const source = project?.source ?? '';
  if (args[0] === 'test' && !source.includes('ExCoveralls'))
    return {
      measures: true,
      threshold: /summary: *false/.test(source)
        ? null
        : Number(/\bthreshold: *([\d.]+)/.exec(source)?.[1] ?? MIX_THRESHOLD),
    };
  const minimum = textAt(
    readJson(repo, joinPath(directory, 'coveralls.json'))?.data,
    'coverage_options',
    'minimum_coverage',
  );
  return {
    measures: true,
    threshold: Number(minimum) || null,
    alongWith: ['excoveralls'],
    env: { MIX_ENV: 'test' },
  };
}

/** A project in a folder such as `integration_test` holds nothing but that tier's tests. */
function tierOf(directory: string): 'unit' | 'integration' | 'e2e' {
  const name = fileNameOf(directory);
  return /^integration([-_]tests?)?$/.test(name)
    ? 'integration'
    : /^e2e([-_]tests?)?$/.test(name)
      ? 'e2e'
      : 'unit';
}

function read(call: Call, survey: Survey, project: MixProject | null): Reading | null {
  const [task = '', ...args] = call.args;
  if (task !== 'test' && !/^coveralls(\.\w+)?$/.test(task)) return null;
  const paths = operandsOf(args, VALUED).filter(isLiteral);
  const isElsewhere = project?.absorbsMembers === true || project?.source.includes('test_paths:') === true;
  return {
    role: tierOf(call.directory),
    suite: withoutFlags(args, INCIDENTAL, VALUED),
    selects: paths.length > 0 || isElsewhere ? paths : ['test'],
    ...(UPLOADS.test(task) && { unfit: 'publishes' }),
    ...(hasFlag(args, '--listen-on-stdin') && { unfit: 'watches' }),
    ...coverageOf(call, survey, project),
  };
}

function coverageProposal(project: MixProject, { repo }: Survey, usages: readonly Usage[]): Proposal[] {
  const hasCoveralls = project.dependencies.has('excoveralls') && project.source.includes('ExCoveralls');
  const evidence = firstEvidence(
    usages.find(({ measured }) => measured)?.evidence,
    (hasCoveralls || /\btest_coverage:.*?\bthreshold:/s.test(project.source)) &&
      evidenceAt(repo, project.manifest, { text: 'test_coverage', what: 'configures coverage' }),
  );
  const command = hasCoveralls
    ? ['mix', 'coveralls', ...(project.absorbsMembers ? ['--umbrella'] : [])]
    : ['mix', 'test', '--cover'];
  return evidence.length > 0 ? [{ tier: 'coverage', command, evidence }] : [];
}

function propose(project: MixProject, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const { directory, members = [], dependencies } = project;
  const file = [directory, ...members]
    .flatMap((each) => filesOutsideNested(survey, each, /^mix\.exs$/))
    .find((path) => path.endsWith('_test.exs'));
  if (!file) return [];
  const tier = tierOf(directory);
  const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(file, 'holds ExUnit tests'));
  const prerequisites = databaseSetUp(project, survey);
  const tests = { tier, command: ['mix', 'test'], evidence, prerequisites };
  if (tier === 'unit')
    return [
      tests,
      ...coverageProposal(project, survey, usages).map((proposal) => ({ ...proposal, prerequisites })),
    ];
  // Where CI is seen to run them, its job's services tell what they need.
  const isUnserved =
    !usages.some(({ inCi }) => inCi) && DATABASE_DRIVERS.some((name) => dependencies.has(name));
  return [isUnserved ? { ...tests, lacks: DATABASE } : tests];
}

export const exunit: Tool<MixProject> = {
  id: 'exunit',
  name: 'ExUnit',
  tiers: ['unit', 'integration', 'e2e', 'coverage'],
  countsTests: true,
  runtimeVersion: ['elixir', '--short-version'],
  thresholdMissed: /Coverage test failed, threshold not met/,
  programs: ['mix'],
  read,
  propose,
  reproduce({ file, name, suite }) {
    // The tag holds the test's kind, its `describe` and its name. A doctest's name has its kind already.
    const tag = [...(/^(doctest|property) /.test(name) ? [] : ['test']), ...suite.slice(1), name].join(' ');
    return file ? ['mix', 'test', file, '--only', `test:${tag}`] : null;
  },
};

export const excoveralls: Tool<MixProject> = {
  id: 'excoveralls',
  name: 'ExCoveralls',
  tiers: ['coverage'],
  thresholdMissed: /FAILED: Expected minimum coverage of/,
  programs: [],
  read: () => null,
};
