import { delimitedPattern } from '../../model/literal-pattern.js';
import { flagValue, operandsOf } from '../arguments.js';
import { isNamedAsTest } from '../languages/test-files.js';
import type { Call, Reading } from '../program.js';
import type { Survey } from '../survey.js';
import type { Proposal, Tool, Usage } from '../tool.js';
import { fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import type { RubyProject } from './project.js';
import { databaseSetUp, railsCommand, railsLacks } from './rails.js';
import { measuring } from './simplecov.js';
import type { Suite } from './suites.js';
import { suiteProposals } from './test-proposals.js';

const RUBY_VALUED = ['-I', '-r', '-e', '-n', '--name', '--seed', '-C'];
const LOADS_THE_SUITE = /^(spec|tests?)\/(all|run|run[-_]tests?)\.rb$/;
const ALL_BUT_SYSTEM = ['test/*', 'test/!(system)/**'];

function readRuby({ args }: Call): Reading | null {
  const loaded = /\bDir(?:\[|\.glob[ (])["']([^"']*\b(?:tests?|spec)\/[^"']*)/.exec(
    flagValue(args, '-e') ?? '',
  )?.[1];
  const paths = loaded ? [loaded] : operandsOf(args, RUBY_VALUED);
  const folder = LOADS_THE_SUITE.exec(paths.find(isLiteral) ?? '')?.[1];
  if (folder) return { role: 'unit', suite: [folder], selects: [folder] };
  if (!loaded && !args.includes('-rminitest/autorun') && !isNamedAsTest(paths[0] ?? '', 'ruby')) return null;
  // What a Rakefile computes arrives here in pieces, which say nothing of the files.
  const isKnown = paths.every((path) => isLiteral(path) && /\/.*(\.rb|\*)$/.test(path));
  return { role: 'unit', suite: paths, selects: isKnown ? paths : ['test', 'tests', 'spec'] };
}

function readRails({ args: [task = '', ...args] }: Call): Reading | null {
  const paths = operandsOf(args, ['-n', '--name', '-e', '--seed']);
  const [isTest, part] =
    /^(?:t|test(?::(system|all|models|controllers|integration|jobs|mailers|helpers|channels))?)$/.exec(
      task,
    ) ?? [];
  // Further tasks may follow, which the Rails program takes one by one.
  if (!isTest || paths.some((path) => !path.includes('/') && path !== 'test')) return null;
  if (part === 'all') return { role: 'e2e', selects: ['test'] };
  const selects = part ? [`test/${part}`] : paths.length > 0 ? paths : ALL_BUT_SYSTEM;
  return {
    role: selects.every((path) => path.startsWith('test/system')) ? 'e2e' : 'unit',
    suite: selects,
    selects,
  };
}

function readRun(call: Call, project: RubyProject | null): Reading | null {
  const reading = call.program === 'rails' ? readRails(call) : readRuby(call);
  // System tests alone would measure a part and call it the whole.
  return reading?.role === 'unit' ? { ...reading, ...measuring(call, project?.simpleCov) } : reading;
}

/** Neither framework has a program that finds the tests. */
function loaderCommand({ bundled }: RubyProject, { folder }: Suite, library: string): string[] {
  const names = folder === 'spec' ? '*_spec,spec_*' : '*_test,test_*';
  const code = `require "${library}"; Dir["${folder}/**/{${names}}.rb"].sort.each { |file| require File.expand_path(file) }`;
  return [...bundled, 'ruby', '-Ilib', `-I${folder}`, '-e', code];
}

function railsProposals(
  project: RubyProject,
  survey: Survey,
  run: { suite: Suite; usages: readonly Usage[] },
): Proposal[] {
  const rails = railsCommand(project, survey);
  const system = run.suite.files.filter((file) => /(^|\/)test\/system\//.test(file));
  const unit =
    system.length < run.suite.files.length
      ? suiteProposals(project, survey, { ...run, command: [...rails, 'test'] })
      : [];
  if (system.length === 0) return unit;
  const seen = run.usages.find(({ reading }) => reading?.role === 'e2e');
  const evidence = firstEvidence(seen?.evidence, fileEvidence(system[0], 'holds Rails system tests'));
  const command = [...rails, ...(project.rails === 'app' ? ['test:system'] : ['test', 'test/system'])];
  return [...unit, { tier: 'e2e', command, evidence, prerequisites: databaseSetUp(project, survey) }];
}

function usesTestUnit(project: RubyProject | null): boolean {
  return project?.suites.some(({ framework }) => framework === 'test-unit') ?? false;
}

export const minitest: Tool<RubyProject> = {
  id: 'minitest',
  name: 'minitest',
  tiers: ['unit', 'integration', 'e2e'],
  countsTests: true,
  runtimeVersion: ['ruby', '--version'],
  evidence: ['tmp/screenshots/**'],
  programs: ['ruby', 'rails'],
  read: (call, _, project) => (usesTestUnit(project) ? null : readRun(call, project)),
  propose(project, survey, usages) {
    const suite = project.suites.find(({ framework }) => framework === 'minitest');
    if (!suite) return [];
    if (project.rails && suite.folder === 'test') return railsProposals(project, survey, { suite, usages });
    return suiteProposals(project, survey, {
      suite,
      usages,
      command: loaderCommand(project, suite, 'minitest/autorun'),
    });
  },
  lacks: railsLacks,
  reproduce({ file, name }, manager) {
    if (!file) return null;
    const folder = file.startsWith('spec/') ? 'spec' : 'test';
    return [
      ...(manager === 'bundler' ? ['bundle', 'exec'] : []),
      'ruby',
      '-Ilib',
      `-I${folder}`,
      file,
      '-n',
      `/${delimitedPattern(name)}$/`,
    ];
  },
};

/** It has no listener, so its console is read. */
export const testUnit: Tool<RubyProject> = {
  id: 'test-unit',
  name: 'test-unit',
  tiers: ['unit'],
  countsTests: true,
  programs: ['ruby'],
  read: (call, _, project) => readRun(call, project),
  propose(project, survey, usages) {
    const suite = project.suites.find(({ framework }) => framework === 'test-unit');
    return suite
      ? suiteProposals(project, survey, {
          suite,
          usages,
          command: loaderCommand(project, suite, 'test/unit'),
        })
      : [];
  },
};
