import { existsSync, realpathSync } from 'node:fs';
import type { Workspace } from '../model/repo.js';
import { enclosingCheckout, gitBytes } from '../system/git-sync.js';
import { pathWithin } from '../system/native-path.js';

function within(root: string, directory: string): Workspace | null {
  const base = pathWithin(root, directory);
  return base === null ? null : { root, base };
}

function isIgnored({ root, base }: Workspace): boolean {
  return base !== '.' && gitBytes(root, ['check-ignore', '--quiet', '--', `./${base}`]) !== null;
}

/**
 * The root is the enclosing git checkout, unless that ignores the directory; else the host's directory, if it
 * holds the directory and is not that same checkout; else the directory itself.
 */
export function findWorkspace(directory: string, hostDirectory: string): Workspace {
  const real = realpathSync(directory);
  const alone = { root: real, base: '.' };
  const checkout = enclosingCheckout(real);
  const inCheckout = checkout === null ? null : within(checkout, real);
  if (inCheckout && !isIgnored(inCheckout)) return inCheckout;
  const inHost = existsSync(hostDirectory) ? within(realpathSync(hostDirectory), real) : null;
  // Seen from a root that git lists, an ignored directory would be empty.
  return inHost && !(inCheckout && isIgnored(inHost)) ? inHost : alone;
}
