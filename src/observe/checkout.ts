import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { workflowFiles } from '../checkout/workflows.js';
import type { Environment } from '../system/environment.js';
import { namesIn } from '../system/files.js';
import { gitBytes, headCommit } from '../system/git-sync.js';
import { shownPath } from '../system/native-path.js';

const DEEPEST = 4;

function checkoutsIn(folder: string, depth: number): string[] {
  const isCheckout = existsSync(join(folder, '.git'));
  // Another repository may be checked out at the root, with this one inside it.
  if (depth === DEEPEST || (isCheckout && depth > 0)) return isCheckout ? [folder] : [];
  const inner = namesIn(folder).filter((name) => !['.git', 'node_modules'].includes(name));
  return [
    ...(isCheckout ? [folder] : []),
    ...inner.flatMap((name) => checkoutsIn(join(folder, name), depth + 1)),
  ];
}

/** The folder of the workspace that holds the workflow's own repository, since `actions/checkout` takes a `path`. */
export function findCheckout(workspace: string, env: Environment): string {
  const isOwn = (folder: string): boolean => {
    const origin = gitBytes(folder, ['config', 'remote.origin.url'])?.toString().trim() ?? '';
    const name = origin
      .replace(/\.git$/, '')
      .split(/[/:]/)
      .slice(-2)
      .join('/');
    return (
      name.toLowerCase() === env.GITHUB_REPOSITORY?.toLowerCase() ||
      headCommit(folder)?.sha === env.GITHUB_SHA
    );
  };
  if (existsSync(join(workspace, '.git')) && isOwn(workspace)) return '.';
  const all = checkoutsIn(workspace, 0);
  const found = all.find(isOwn) ?? [workspace, ...all].find((folder) => workflowFiles(folder).length > 0);
  return found ? shownPath(workspace, found) || '.' : '.';
}
