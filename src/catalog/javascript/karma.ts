import { joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import { flagValue, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call } from '../program.js';
import type { Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { angularBuilder, angularTarget } from './angular.js';
import { hasBrowser } from './browsers.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { NODE_RUNNER } from './runner.js';
import { configAt, configIn, isOn, stringsOf } from './tool-config.js';

const CONFIG = { files: /^karma\.conf(ig)?\.[cm]?[jt]s$/ };
const VALUED = ['--browsers', '--reporters', '--configuration', '-c'];
const REPLACED = /^--(no-)?(watch|auto-watch|single-run|browsers)$/;

function configOf(call: Call, survey: Survey): string {
  const named =
    call.program === 'ng'
      ? textAt(angularTarget(call, survey), 'options', 'karmaConfig')
      : operandsOf(call.args, VALUED)[1];
  return (
    (named ? configAt(joinPath(call.directory, named), survey) : configIn(call.directory, CONFIG, survey))
      ?.text ?? ''
  );
}

function browsersOf(call: Call, config: string): string[] {
  return flagValue(call.args, '--browsers')?.split(',') ?? stringsOf(config, 'browsers');
}

export const karma: Tool<NodeProject> = {
  ...NODE_RUNNER,
  id: 'karma',
  name: 'Karma',
  tiers: ['unit', 'coverage'],
  programs: ['karma', 'ng'],
  read(call, survey) {
    const { args } = call;
    const isAngular = call.program === 'ng';
    if (
      args[0] !== (isAngular ? 'test' : 'start') ||
      (isAngular && /jest|unit-test|vitest/.test(angularBuilder(call, survey)))
    )
      return null;
    const config = configOf(call, survey);
    const settings = JSON.stringify(isAngular ? (angularTarget(call, survey) ?? {}) : {});
    const runsOnce = isAngular
      ? args.some((flag) => /^--(no-watch|watch=false)$/.test(flag)) || settings.includes('"watch":false')
      : hasFlag(args, '--single-run', '--singleRun') ||
        (isOn(config, 'singleRun') && !hasFlag(args, '--no-single-run'));
    const browsers = browsersOf(call, config);
    const isHeaded =
      browsers.length > 0
        ? browsers.every((name) => /^(Chrome|Firefox)$/.test(name))
        : isAngular && config === '';
    const chosen = isHeaded
      ? (browsers.length > 0 ? browsers : ['Chrome']).map((name) => `${name}Headless`)
      : flagValue(args, '--browsers')?.split(',');
    const kept = withoutFlags(args, REPLACED, VALUED);
    return {
      role: 'unit',
      suite: withoutFlags(kept.slice(1), /coverage|reporters|progress/, VALUED),
      measures: isAngular
        ? hasFlag(args, '--code-coverage', '--coverage') || isOn(settings, 'codeCoverage')
        : /['"](karma-)?coverage(-istanbul)?['"]/.test(config),
      unfit: runsOnce ? (isHeaded ? 'opens a window' : undefined) : 'watches',
      instead: [
        ...kept,
        isAngular ? '--watch=false' : '--single-run',
        ...(chosen ? [`--browsers=${chosen.join()}`] : []),
      ],
    };
  },
  propose: (project, survey, usages) =>
    proposeBy({ command: ['karma', 'start', '--single-run'], config: CONFIG })(
      project,
      survey,
      usages.filter(({ call }) => call?.program !== 'ng'),
    ),
  lacks({ call, project }, survey) {
    const names = browsersOf(call, configOf(call, survey)).join();
    const needed = (['Chrome', 'Firefox'] as const).filter((name) => names.includes(name));
    const bringsOwn = project?.declares('puppeteer') === true || project?.declares('playwright') === true;
    if (bringsOwn || needed.length === 0 || needed.some((name) => hasBrowser(name, survey.machine)))
      return null;
    return {
      what: `${needed.join(' or ')}, which is not installed`,
      remedy: 'Install the browser in an earlier step.',
    };
  },
};
