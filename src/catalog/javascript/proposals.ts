import type { Evidence } from '../../model/harness.js';
import type { Checker } from '../checker.js';
import { isLiteral } from '../usages.js';
import { ancestorsOf, evidenceAt, type Survey } from '../survey.js';
import type { Proposal, Usage } from '../tool.js';
import type { NodeProject } from './project.js';
import { configEvidence, configIn, type ConfigPlaces, type ToolConfig } from './tool-config.js';
import { dependenciesOf } from './workspace.js';

/** How a tool is found where no script runs it. */
interface Signs {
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

/** A Deno config inside a package is for that package's scripts to use. */
function isPartOfPackage({ manifest, directory }: NodeProject, survey: Survey): boolean {
  const holdsPackage = (folder: string): boolean => survey.namesIn(folder).includes('package.json');
  return !manifest.endsWith('package.json') && ancestorsOf(directory).some(holdsPackage);
}

/** Test files for the runner, in a project that has no test script. */
function testFileEvidence(
  { command, inTestFiles }: Signs,
  project: NodeProject,
  survey: Survey,
): Evidence | null {
  const { repo } = survey;
  const [program = ''] = command;
  if (project.scripts.test?.startsWith('echo') === false || isPartOfPackage(project, survey)) return null;
  if (inTestFiles) {
    const file = project
      .testFiles()
      .slice(0, FILES_TO_SAMPLE)
      .find((path) => inTestFiles.test(repo.read(path) ?? ''));
    return file
      ? evidenceAt(repo, file, { text: inTestFiles, what: `contains tests for ${command.join(' ')}` })
      : null;
  }
  if (!dependenciesOf(project.data).includes(program) || project.testFiles().length === 0) return null;
  return evidenceAt(repo, project.manifest, {
    text: `"${program}"`,
    what: `declares ${program}, and there are test files`,
  });
}

function ownConfig(
  { config: places, command: [program = ''], tier = 'unit' }: Signs,
  project: NodeProject,
  survey: Survey,
): ToolConfig | null {
  const config = places && project.provides(program) ? configIn(project.directory, places, survey) : null;
  if (!config || tier !== 'unit' || !project.members?.length) return config;
  // At a workspace's root, a runner's config may be only the base of its members' configs.
  return /\bprojects\b/.test(config.text) || project.testFiles().length > 0 ? config : null;
}

/** The plain command, through the same toolkit and with the arguments that chose its work where it was seen. */
function commandFor(words: readonly string[], seen: Usage | undefined, project: NodeProject): string[] {
  const call = seen?.call;
  const start = call && call.program !== words[0] && call.args[0] === 'test' ? [call.program, 'test'] : words;
  const suite = seen?.reading?.suite ?? [];
  return [...project.execPrefix(start[0] ?? ''), ...start, ...(suite.join().includes('$') ? [] : suite)];
}

/** How a linter or type checker with these words is started and found in a JavaScript project. */
export function inPackage(
  words: readonly string[],
  config?: ConfigPlaces,
): Pick<Checker<NodeProject>, 'start' | 'argsOf' | 'configuration'> {
  const [program = ''] = words;
  return {
    start: (project) => [...project.execPrefix(program), ...words],
    argsOf: ({ call, reading: { suite } }) =>
      call.program === program && suite?.every(isLiteral) ? suite : null,
    configuration(project, survey) {
      const found = ownConfig({ command: words, tier: 'lint', config }, project, survey);
      return found && configEvidence(found, program, survey);
    },
  };
}

/** A test runner's or mutation tool's `propose`. */
export function proposeBy(signs: Signs) {
  const { command: words, tier = 'unit', coverage } = signs;
  return (project: NodeProject, survey: Survey, usages: readonly Usage[]): Proposal[] => {
    const seen = usages.find(
      ({ call, reading }) => !call || (call.directory === project.directory && reading?.role === tier),
    );
    const config = ownConfig(signs, project, survey);
    const configured = config && configEvidence(config, words[0] ?? '', survey);
    const evidence =
      seen?.evidence ?? configured ?? (tier === 'unit' ? testFileEvidence(signs, project, survey) : null);
    if (!evidence) return [];
    const command = commandFor(words, seen, project);
    const proposal = { tier, command, evidence: [evidence] };
    const measuring =
      usages.find(({ reading }) => reading?.measures)?.evidence ??
      (coverage?.setting?.test(config?.text ?? '') ? configured : null);
    return coverage && measuring
      ? [proposal, { tier: 'coverage', command: [...command, coverage.flag], evidence: [measuring] }]
      : [proposal];
  };
}
