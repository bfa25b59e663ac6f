import picomatch from 'picomatch';
import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { flagValue, flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call } from '../program.js';
import { isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import type { RubyProject } from './project.js';
import { railsLacks } from './rails.js';
import { measuring } from './simplecov.js';
import { suiteProposals } from './test-proposals.js';

const VALUED =
  '-f --format -o --out -r --require -I -t --tag -e --example -P --pattern --exclude-pattern --order --seed -O --options --default-path -n'.split(
    ' ',
  );
const INCIDENTAL =
  /^(-[fobcwp]\w*|--(format|out|(force-|no-)?colou?r|tty|backtrace|profile|order|seed|warnings))$/;

/** An example without a description is named after its last matcher, which `-e` cannot find. */
const UNDESCRIBED = /^(is expected |should |example at )/;

/** What RSpec runs when it is given no path: its folder, less what the project's settings exclude. */
function defaultScope({ args, directory }: Call, survey: Survey): string[] {
  const read = (file: string): string => survey.repo.read(joinPath(directory, file)) ?? '';
  const options = [...read('.rspec').replace(/["']/g, '').split(/\s+/), ...args];
  const folder = flagValue(options, '--default-path') ?? 'spec';
  const configured = /^[^#\n]*\.exclude_pattern *= *["']([^"']+)/m.exec(
    read(`${folder}/spec_helper.rb`),
  )?.[1];
  const excluded = flagValue(options, '--exclude-pattern') ?? configured;
  if (!excluded) return [folder];
  const isExcluded = picomatch(
    excluded.split(/,\s*(?![^{]*\})/).flatMap((glob) => [glob, `${folder}/${glob}`]),
  );
  const files = survey.filesUnder(joinPath(directory, folder)).map((file) => relativePath(directory, file));
  const touched = new Set(files.filter((file) => isExcluded(file)).map(directoryOf));
  const kept = files.filter((file) => !isExcluded(file));
  return [...new Set(kept.map((file) => (touched.has(directoryOf(file)) ? file : `${directoryOf(file)}/*`)))];
}

export const rspec: Tool<RubyProject> = {
  id: 'rspec',
  name: 'RSpec',
  tiers: ['unit', 'integration', 'e2e'],
  countsTests: true,
  runtimeVersion: ['ruby', '--version'],
  evidence: ['tmp/capybara/**', 'tmp/screenshots/**'],
  programs: ['rspec', 'parallel_rspec', 'turbo_tests'],
  read(call, survey, project) {
    const { args } = call;
    if (hasFlag(args, '--version', '-v', '--init', '--dry-run')) return { role: 'idle' };

    const paths = [...operandsOf(args, VALUED), ...flagValues(args, '--pattern', '-P')];

    const isUsual = (path: string): boolean =>
      /^(\.\/)?spec(\/|\/\*\*.*)?$/.test(path) || path === '--pattern';
    return {
      role: paths.length > 0 && paths.every((path) => /\bspec\/(system|e2e)\b/.test(path)) ? 'e2e' : 'unit',
      suite: withoutFlags(args, INCIDENTAL, VALUED).filter((argument) => !isUsual(argument)),
      selects: paths.length > 0 && paths.every(isLiteral) ? paths : defaultScope(call, survey),
      ...measuring(call, project?.simpleCov),
    };
  },
  propose(project, survey, usages) {
    const suite = project.suites.find(({ framework }) => framework === 'rspec');
    if (!suite) return [];
    const command = [...project.bundled, 'rspec', ...(suite.folder === 'spec' ? [] : [suite.folder])];
    return suiteProposals(project, survey, { suite, command, usages });
  },
  lacks: railsLacks,
  reproduce({ file, name }, manager) {
    const filter = UNDESCRIBED.test(name) ? [] : ['-e', name];
    return file ? [...(manager === 'bundler' ? ['bundle', 'exec'] : []), 'rspec', file, ...filter] : null;
  },
  onlyTests: (tests, args) =>
    tests.some(({ name }) => UNDESCRIBED.test(name))
      ? null
      : [...args, ...tests.flatMap(({ name }) => ['-e', name])],
};
