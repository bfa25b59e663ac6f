import { getExecOutput } from '@actions/exec';
import type { GitLogin } from '../model/host.js';
import { messageOf } from '../model/problem.js';
import { GIT_SETTINGS, gitEnvironment } from './git-sync.js';

interface GitResult {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/**
 * Never throws: a missing git is a result that is not `ok`. Only for commands that read no input: giving exec an
 * `input` crashes the process when git exits before it is written.
 */
export async function git(
  root: string,
  args: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<GitResult> {
  try {
    const { exitCode, stdout, stderr } = await getExecOutput('git', [...GIT_SETTINGS, ...args], {
      cwd: root,
      env: { ...gitEnvironment(root), ...env },
      silent: true,
      ignoreReturnCode: true,
    });
    return { ok: exitCode === 0, stdout, stderr };
  } catch (error) {
    return { ok: false, stdout: '', stderr: messageOf(error) };
  }
}

/** In variables, which other users cannot list: https://git-scm.com/docs/git-config#ENVIRONMENT */
function loginVariables({ server, token }: GitLogin): Record<string, string> {
  const key = `http.${server}/.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value drops the headers that are configured already.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: '',
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  };
}

/** For a command that may ask the remote. If it fails with the checkout's own credentials, the login is tried. */
export async function gitOnline(root: string, args: readonly string[], login?: GitLogin): Promise<GitResult> {
  const result = await git(root, args);
  return result.ok || !login ? result : git(root, args, loginVariables(login));
}
