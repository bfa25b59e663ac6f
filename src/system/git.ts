import { getExecOutput } from '@actions/exec';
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
export async function git(root: string, args: readonly string[]): Promise<GitResult> {
  try {
    const { exitCode, stdout, stderr } = await getExecOutput('git', [...GIT_SETTINGS, ...args], {
      cwd: root,
      env: gitEnvironment(),
      silent: true,
      ignoreReturnCode: true,
    });
    return { ok: exitCode === 0, stdout, stderr };
  } catch (error) {
    return { ok: false, stdout: '', stderr: messageOf(error) };
  }
}
