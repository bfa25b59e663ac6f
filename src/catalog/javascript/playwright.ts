import { commandText } from '../../model/command.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { hasFlag } from '../arguments.js';
import { cacheFolder } from './browsers.js';
import { execPrefix } from './package-manager.js';
import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { type NodeRunner, asFilters, NODE_RUNNER, readRunner, type RunnerFlags } from './runner.js';
import { configTextOf, stringsOf } from './tool-config.js';

const CONFIG = { files: /^playwright\.config\.[cm]?[jt]s$/ };
const FLAGS: RunnerFlags = {
  valued:
    '-c --config --project --reporter -g --grep --grep-invert -j --workers --retries --shard --trace'.split(
      ' ',
    ),
  incidental: /^(--(reporter|workers|retries|shard|trace|quiet|forbid-only|fail-on-flaky-tests)|-j$)/,
  watching: ['--ui', '--debug', '--headed'],
  updating: ['-u', '--update-snapshots'],
  byHistory: ['--only-changed'],
};
const OWN_BROWSER = /\b(channel|executablePath|connectOptions)\b/;
const USES_BROWSER = /\b(page|browser|context|mount)\b/;

export const playwright: NodeRunner = {
  ...NODE_RUNNER,
  id: 'playwright',
  name: 'Playwright',
  hooked: true,
  tiers: ['e2e'],
  programs: ['playwright'],
  evidence: ['test-results/**/*.{png,webm,zip}'],
  read(call, survey) {
    if (call.args[0] !== 'test') return null;
    const reading = readRunner(call.args, FLAGS, 1);
    const filters = asFilters(reading);
    const folders = stringsOf(configTextOf(call, CONFIG, survey), 'testDir');
    const unfit = hasFlag(call.args, '--ui', '--debug', '--headed') ? 'opens a window' : reading.unfit;
    return {
      ...reading,
      unfit,
      role: 'e2e',
      selects: filters.length > 0 || hasFlag(call.args, '-c', '--config') ? filters : folders,
    };
  },
  propose: proposeBy({ command: ['playwright', 'test'], tier: 'e2e', config: CONFIG }),
  lacks({ call, project }, survey) {
    const { machine, repo } = survey;
    const folder = machine.variable('PLAYWRIGHT_BROWSERS_PATH') ?? `${cacheFolder(machine)}/ms-playwright`;
    if (folder === '0' || machine.exists(folder) || OWN_BROWSER.test(configTextOf(call, CONFIG, survey)))
      return null;
    // Tests of an API need no browser.
    const files = project?.testFiles() ?? [];
    if (files.length > 0 && !files.some((file) => USES_BROWSER.test(repo.read(file) ?? ''))) return null;
    const install = commandText([
      ...execPrefix(project?.packageManager ?? null),
      'playwright',
      'install',
      '--with-deps',
    ]);
    return {
      what: "Playwright's browsers, which are not installed",
      remedy: `Run \`${install}\` in an earlier step.`,
    };
  },
  reproduce: rerun(['playwright', 'test'], {
    narrow: ({ name }) => ['-g', literalPattern(name)],
    shortFilters: ['-g', '-u'],
  }),
};
