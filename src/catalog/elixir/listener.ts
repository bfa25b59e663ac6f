import { join } from 'node:path';
import spawn from 'cross-spawn';
import { installListeners, writePlainSettings } from '../listener-settings.js';
import type { Listener } from '../listener.js';

const COMPILE_TIMEOUT_MS = 60_000;
const OUTER_FLAGS = /-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;

/** Loaded by hand, since Mix prunes the code path. The path is given as numbers, which need no quoting. */
function bootFlags(module: string): string {
  const path = [...module].map((character) => character.codePointAt(0)).join(',');
  return `-eval "catch(begin code:load_abs([${path}]), 'Elixir.TiergateListener':install() end)"`;
}

export const exunitListener: Listener = {
  runners: ['exunit'],
  onlyWhenKnown: true,
  attach(attachment): Record<string, string> {
    const inherited = (attachment.env.ERL_AFLAGS ?? '').replace(OUTER_FLAGS, '').trim();
    const folder = installListeners('elixir', attachment);
    writePlainSettings(folder, attachment);
    // Compiled here, because a module fits only the Erlang that the project's directory selects.
    const { status } = spawn.sync('elixirc', ['-o', folder, join(folder, 'formatter.ex')], {
      cwd: attachment.directory,
      env: { ...attachment.env, ERL_AFLAGS: inherited },
      stdio: 'ignore',
      timeout: COMPILE_TIMEOUT_MS,
    });
    if (status !== 0) return {};
    return { ERL_AFLAGS: `${bootFlags(join(folder, 'Elixir.TiergateListener'))} ${inherited}`.trim() };
  },
};
