import type { Evidence } from '../../model/harness.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Reading } from '../program.js';
import { ancestorsOf, evidenceAt, type Survey } from '../survey.js';
import type { FailedTest } from '../tool-facts.js';
import type { Proposal, Sighting } from '../tool.js';
import { execPrefix } from './package-manager.js';
import type { NodeProject } from './project.js';
import { configEvidence, configIn, type ConfigPlaces } from './tool-config.js';
import { dependenciesOf } from './workspace.js';

export const NODE_RUNNER = {
  countsTests: true,
  tiers: ['unit'],
  runtimeVersion: ['node', '--version'],
} as const;

/** The flags of a test runner. */
export interface RunnerFlags {
  /** Those whose value may be the next argument. */
  readonly valued: readonly string[];
  /** Those that do not change which tests run. */
  readonly incidental: RegExp;
  readonly watching?: readonly string[];
  readonly updating?: readonly string[];
  readonly byHistory?: readonly string[];
}

/** A file that probably loads the others. */
const ENTRY_FILE = /(^|\/)(index|all|run\w*|main|tests?)\.\w+$/;

/** What every runner's call says. The first `skip` arguments are a subcommand. */
export function readRunner(args: readonly string[], flags: RunnerFlags, skip = 0): Reading {
  const { valued, incidental, watching = ['--watch'], updating = [], byHistory = [] } = flags;
  const unwanted = new RegExp(`^(${[...watching, ...updating, ...byHistory].join('|')})$`);
  const instead = withoutFlags(args, unwanted, valued);
  const suite = withoutFlags(instead.slice(skip), incidental, valued);
  const operands = operandsOf(suite, valued);
  // Compiled tests run from another place than their sources.
  const isTraceable = operands.every(
    (path) => !ENTRY_FILE.test(path) && !/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(path),
  );
  const reading = { role: 'unit', suite, selects: isTraceable ? operands : [] } as const;
  if (hasFlag(args, ...watching)) return { ...reading, unfit: 'watches', instead };
  if (hasFlag(args, ...updating)) return { ...reading, unfit: 'rewrites files', instead };
  return hasFlag(args, ...byHistory) ? { ...reading, unfit: 'selects by git history', instead } : reading;
}

/** For a runner whose operands are parts of a path rather than paths. */
export function asFilters({ selects = [] }: Reading): string[] {
  const isLiteral = selects.every((filter) => /^[\w./-]+$/.test(filter));
  return isLiteral
    ? selects
        .map((filter) => filter.replace(/^\.\/|\/$/g, ''))
        .flatMap((part) => [`**/*${part}*`, `**/*${part}*/**`])
    : [];
}

/** How a tool is found where no script runs it. */
export interface Signs {
  /** The program with its subcommand. */
  readonly command: readonly string[];
  readonly tier?: Proposal['tier'];
  readonly config?: ConfigPlaces;
  /** For a runner that is built in: what its test files hold. */
  readonly inTestFiles?: RegExp;
  /** Which flag makes it measure coverage, and which setting asks for that. */
  readonly coverage?: { readonly flag: string; readonly setting?: RegExp };
}

const FILES_TO_SAMPLE = 5;

function unitEvidence(signs: Signs, project: NodeProject, survey: Survey): Evidence | null {
  const [program = ''] = signs.command;
  const { inTestFiles } = signs;
  const hasScript = project.scripts.test !== undefined && !project.scripts.test.startsWith('echo');
  if (inTestFiles) {
    const isPartOfPackage =
      !project.manifest.endsWith('package.json') &&
      ancestorsOf(project.directory).some((above) => survey.namesIn(above).includes('package.json'));
    const sample = hasScript || isPartOfPackage ? [] : project.testFiles().slice(0, FILES_TO_SAMPLE);
    const file = sample.find((path) => inTestFiles.test(survey.repo.read(path) ?? ''));
    return file
      ? evidenceAt(survey.repo, file, {
          text: inTestFiles,
          what: `holds tests for ${signs.command.join(' ')}`,
        })
      : null;
  }
  if (hasScript || !dependenciesOf(project.data).includes(program) || project.testFiles().length === 0)
    return null;
  return evidenceAt(survey.repo, project.manifest, {
    text: `"${program}"`,
    what: `declares ${program}, and there are test files`,
  });
}

/** The tool's plain command, with the arguments that chose its work where it was seen. */
export function proposeBy(signs: Signs) {
  return (project: NodeProject, survey: Survey, sightings: readonly Sighting[]): Proposal[] => {
    const { command: words, tier = 'unit', coverage } = signs;
    const [program = ''] = words;
    const config =
      signs.config && project.provides(program) ? configIn(project.directory, signs.config, survey) : null;
    const seen = sightings.find(
      ({ call, reading }) => !call || (call.directory === project.directory && reading?.role === tier),
    );
    // At a workspace's root, a runner's config may be only the base of its members' configs.
    const isBase =
      tier === 'unit' && config && project.testFiles().length === 0 && !/\bprojects\b/.test(config.text);
    const evidence =
      seen?.evidence ??
      (config && !isBase
        ? configEvidence(config, program, survey)
        : tier === 'unit'
          ? unitEvidence(signs, project, survey)
          : null);
    if (!evidence) return [];
    const suite = seen?.reading?.suite ?? [];
    const start =
      seen?.call && seen.call.program !== program && tier === 'unit' && seen.call.args[0] === 'test'
        ? [seen.call.program, 'test']
        : words;
    const args = suite.some((word) => word.includes('$')) ? [] : suite;
    const command = [...project.execPrefix(start[0] ?? ''), ...start, ...args];
    const measuring =
      sightings.find(({ reading }) => reading?.measures)?.evidence ??
      (config && coverage?.setting?.test(config.text) ? configEvidence(config, program, survey) : null);
    const covering =
      coverage && measuring
        ? [{ tier: 'coverage' as const, command: [...command, coverage.flag], evidence: [measuring] }]
        : [];
    return [{ tier, command, evidence: [evidence] }, ...covering];
  };
}

export function escapePattern(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** A pattern for the test's title with its suites, as most runners match it. */
export function titlePattern({ suite, name }: FailedTest): string {
  return `^${escapePattern([...suite, name].join(' '))}$`;
}

/** The command that runs one test file with an installed runner. */
export function rerun(words: readonly string[], narrow: (test: FailedTest) => readonly string[] = () => []) {
  return (test: FailedTest, manager: string | null): string[] | null =>
    test.file === null
      ? null
      : [...execPrefix(manager), ...words, test.file, ...(test.name === test.file ? [] : narrow(test))];
}
