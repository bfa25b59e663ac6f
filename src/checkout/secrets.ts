import type { FileTree } from '../model/repo.js';
import { type Environment, variable } from '../system/environment.js';
import { isTrivial } from '../system/secrets/known-values.js';
import { workflowFiles } from './workflows.js';

/** The values of the variables that a workflow fills from secrets, and the secret parts of those values. */
export async function secretsInEnvironment(
  tree: FileTree,
  root: string,
  env: Environment,
): Promise<string[]> {
  const files = workflowFiles(root);
  // This saves loading the YAML parser.
  if (!files.some((file) => /\bsecrets\b|\bgithub\.token\b/i.test(tree.read(file) ?? ''))) return [];
  const { filledSecrets, workflowSecrets } = await import('../scan/ci/secrets.js');
  const secrets = workflowSecrets(tree, files);
  return secrets.assignments.flatMap(({ target, template, job }) => {
    const value = target.startsWith('env.') ? variable(env, target.slice('env.'.length)) : undefined;
    if (!value || !secrets.usesSecret(template)) return [];
    // Another job may use the same name for a plain value, such as `test`.
    const isWrittenOut = secrets.assignments.some(
      (other) => other.target === target && other.template === value,
    );
    const isThisJob = env.GITHUB_JOB !== undefined && (job ?? env.GITHUB_JOB) === env.GITHUB_JOB;
    if (isWrittenOut || /^(true|false)$/.test(value)) return [];
    const values = [value, ...(filledSecrets(template, value, secrets) ?? [])];
    return values.filter((each) => isThisJob || !isTrivial(each));
  });
}
