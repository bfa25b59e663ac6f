import { joinPath, relativePath } from '../../model/paths.js';
import { listAt, textAt } from '../../system/manifest/data.js';
import { readJson } from '../../system/manifest/json.js';
import { flagValue, hasFlag, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import type { CmakeProject } from './project.js';
import { enablesTesting, registersTests, testOptions } from './test-options.js';
import { scriptShim } from '../listener-shim.js';
import type { Listener } from '../listener.js';

/** Without a number, Make would start every job at once. */
const PARALLEL = ['--parallel', '4'];
const PLATFORM_WORDS = { win32: /win|msvc|vs20/i, darwin: /mac|osx|xcode/i, linux: /linux|ubuntu/i };

interface Recipe {
  readonly configure: readonly string[];
  readonly build: readonly string[];
  readonly test: readonly string[];
}

/** A preset that the project itself configures, builds and tests with. It may name a toolchain that is needed. */
function presetRecipe({ directory }: CmakeProject, survey: Survey, usages: readonly Usage[]): Recipe | null {
  const presets = readJson(survey.repo, joinPath(directory, 'CMakePresets.json'))?.data;
  const isComplete = (name: string): boolean =>
    ['configurePresets', 'buildPresets'].every((kind) =>
      listAt(presets, kind).some((each) => textAt(each, 'name') === name),
    );
  const isForeign = (name: string): boolean =>
    Object.entries(PLATFORM_WORDS).some(
      ([platform, words]) => platform !== survey.machine.platform && words.test(name),
    );
  const name = usages
    .flatMap(({ call }) => flagValue(call?.args ?? [], '--preset') ?? [])
    .find((each) => isComplete(each) && !isForeign(each));
  return name ? { configure: ['--preset', name], build: ['--preset', name], test: ['--preset', name] } : null;
}

function plainRecipe({ directory, invocations, buildDirectory }: CmakeProject, { machine }: Survey): Recipe {
  const options = testOptions(invocations).needed.map((option) => `-D${option}=ON`);
  // ctest finds tests only from the directory that enables them.
  const enabled = invocations.filter(enablesTesting).map((each) => relativePath(directory, each.directory));
  const testDirectory = joinPath(buildDirectory, enabled.includes('.') ? '.' : (enabled[0] ?? '.'));
  const isMultiConfig = machine.platform === 'win32';
  return {
    configure: ['-S', '.', '-B', buildDirectory, ...options],
    build: [buildDirectory, ...(isMultiConfig ? ['--config', 'Debug'] : [])],
    test: ['--test-dir', testDirectory, ...(isMultiConfig ? ['-C', 'Debug'] : [])],
  };
}

function propose(project: CmakeProject, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const { directory, invocations } = project;
  const registration = invocations.find(registersTests);
  const seen = usages.find(({ reading }) => reading?.role === 'unit');
  const found = registration && {
    file: registration.file,
    line: registration.line(),
    what: `calls ${registration.name}`,
  };
  const evidence = seen?.evidence ?? (invocations.some(enablesTesting) ? found : undefined);
  if (!evidence) return [];
  const { configure, build, test } = presetRecipe(project, survey, usages) ?? plainRecipe(project, survey);
  const prerequisites = [
    { directory, command: ['cmake', ...configure] },
    { directory, command: ['cmake', '--build', ...build, ...PARALLEL] },
  ];
  return [
    { tier: 'unit', command: ['ctest', ...test, '--output-on-failure'], evidence: [evidence], prerequisites },
  ];
}

function read({ args }: Call, _: Survey, project: CmakeProject | null): Reading {
  if (hasFlag(args, '-N', '--show-only', '--version', '--list-presets')) return { role: 'idle' };
  // Only of its own build does Tiergate know the options.
  const isOurs = project && flagValue(args, '--test-dir')?.split('/')[0] === project.buildDirectory;
  const leftOff = isOurs ? testOptions(project.invocations).leftOff : [];
  return {
    role: 'unit',
    suite: withoutFlags(args, /^(-j\d*|-V+|--(parallel|verbose|progress|output-.*))$/, [
      '-j',
      '--parallel',
      '--output-junit',
    ]),
    ...(leftOff.length > 0 && { leavesOut: `any tests that need ${leftOff.join(' or ')} to be on` }),
  };
}

export const ctest: Tool<CmakeProject> = {
  id: 'ctest',
  name: 'CTest',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['cmake', '--version'],
  followsCi: true,
  programs: ['ctest'],
  read,
  propose,
};

export const ctestListener: Listener = {
  runners: ['ctest'],
  attach: (attachment) => scriptShim({ program: 'ctest', script: 'shims/ctest.cjs' }, attachment),
};
