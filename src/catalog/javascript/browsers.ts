import type { Machine } from '../../model/repo.js';
import type { Program } from '../program.js';
import { angularBuilder } from './angular.js';

const BROWSERS = {
  Chrome: {
    variables: ['CHROME_BIN', 'CHROMIUM_BIN'],
    programs: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'],
    paths: ['/Applications/Google Chrome.app', 'C:/Program Files/Google/Chrome'],
  },
  Firefox: {
    variables: ['FIREFOX_BIN'],
    programs: ['firefox'],
    paths: ['/Applications/Firefox.app', 'C:/Program Files/Mozilla Firefox'],
  },
} as const;

export function hasBrowser(name: keyof typeof BROWSERS, machine: Machine): boolean {
  const { variables, programs, paths } = BROWSERS[name];
  return (
    variables.some((variable) => machine.variable(variable)) ||
    programs.some((program) => machine.which(program)) ||
    paths.some((path) => machine.exists(path))
  );
}

/** Where tools keep what they download for the user. */
export function cacheFolder(machine: Machine): string {
  const home = machine.variable('HOME') ?? '';
  if (machine.platform === 'win32') return machine.variable('LOCALAPPDATA') ?? '';
  if (machine.platform === 'darwin') return `${home}/Library/Caches`;
  return machine.variable('XDG_CACHE_HOME') ?? `${home}/.cache`;
}

/** Browser suites whose results are not read: they are judged by their exit code. */
export const browserDrivers: Program = {
  programs: ['protractor', 'wdio', 'nightwatch', 'testcafe', 'ng'],
  read(call, survey) {
    if (call.program !== 'ng') return { role: 'e2e' };
    return call.args[0] === 'e2e' && angularBuilder(call, survey) !== '' ? { role: 'e2e' } : null;
  },
};
