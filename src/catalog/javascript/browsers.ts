import type { Machine } from '../../model/repo.js';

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
