import { hasFlag, withoutFlags } from '../arguments.js';
import type { Tool } from '../tool.js';
import { cacheFolder } from './browsers.js';
import type { NodeProject } from './project.js';
import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { NODE_RUNNER } from './runner.js';
import { configTextOf } from './tool-config.js';

const CONFIG = { files: /^cypress\.(config\.[cm]?[jt]s|json)$/, flags: ['--config-file', '-C'] };
const VALUED = ['--key', '--group', '--tag', '--ci-build-id', '--reporter', '--browser'];
const INCIDENTAL =
  /^--(record|key|parallel|group|tag|ci-build-id|reporter|browser|headed|headless|e2e|quiet)/;
const LOCAL_ADDRESS = /baseUrl["']?\s*:[^\n]*?(https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?)/;

export const cypress: Tool<NodeProject> = {
  ...NODE_RUNNER,
  id: 'cypress',
  name: 'Cypress',
  tiers: ['e2e'],
  programs: ['cypress'],
  actions: ['cypress-io/github-action'],
  evidence: ['cypress/screenshots/**', 'cypress/videos/**'],
  read({ args: [verb, ...rest] }) {
    if (verb !== 'run' && verb !== 'open') return { role: 'install' };
    const suite = withoutFlags(rest, INCIDENTAL, VALUED);
    const unfit =
      verb === 'open' || hasFlag(rest, '--headed')
        ? 'opens a window'
        : hasFlag(rest, '--record')
          ? 'publishes'
          : undefined;
    return { role: 'e2e', suite, unfit, instead: ['run', ...suite], selects: ['**/cypress/**', '**/*.cy.*'] };
  },
  propose: proposeBy({ command: ['cypress', 'run'], tier: 'e2e', config: CONFIG }),
  lacks({ call, project, alone }, survey) {
    const { machine } = survey;
    const address = LOCAL_ADDRESS.exec(configTextOf(call, CONFIG, survey))?.[1];
    if (address && alone && !hasFlag(call.args, '--component')) {
      return {
        what: `a server at ${address}, which the command does not start`,
        remedy: 'Start it in `setup`.',
        unseen: true,
      };
    }
    const folder = machine.variable('CYPRESS_CACHE_FOLDER') ?? `${cacheFolder(machine)}/Cypress`;
    // Installing the package downloads the binary.
    if (project?.installRequired || machine.variable('CYPRESS_RUN_BINARY') || machine.exists(folder))
      return null;
    return {
      what: "Cypress's binary, which is not installed",
      remedy: 'Run `npx cypress install` in an earlier step.',
    };
  },
  reproduce: rerun(['cypress', 'run', '--spec']),
};
