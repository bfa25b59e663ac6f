// jest's global set-up. Tests start the action and the CLI as processes, and must never meet an old bundle. So this
// bundles the current source as a release does. Run alone, it prints the build's folder.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(import.meta.url);
const REPOSITORY = join(dirname(SCRIPT), '..', '..');
const SOURCE = join(REPOSITORY, 'src');
const BUNDLE = join(REPOSITORY, '.ci', 'bundle');
const CACHE = join(REPOSITORY, 'node_modules', '.cache', 'tiergate');
const HOUR_MS = 3_600_000;

function filesUnder(folder) {
  const paths = fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => fs.statSync(path).isFile() && !path.endsWith('.pyc')).sort();
}

/** Each state of the source has a folder of its own, so that two test runs at once do not disturb each other. */
function currentBuild() {
  const hash = createHash('sha256');
  for (const file of [...filesUnder(SOURCE), BUNDLE, join(REPOSITORY, 'package-lock.json')])
    hash.update(file).update(fs.readFileSync(file));
  const folder = join(CACHE, hash.digest('hex').slice(0, 12));
  fs.mkdirSync(CACHE, { recursive: true });
  for (const old of fs.readdirSync(CACHE).map((name) => join(CACHE, name)))
    if (Date.now() - fs.statSync(old).mtimeMs > 24 * HOUR_MS)
      fs.rmSync(old, { recursive: true, force: true });
  if (fs.existsSync(folder)) return folder;
  const draft = fs.mkdtempSync(join(CACHE, 'draft-'));
  execFileSync('bash', [BUNDLE, draft], { stdio: ['ignore', 'ignore', 'inherit'] });
  if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  return folder;
}

export default function setUp() {
  process.env.CURRENT_BUILD = process.env.BUNDLE_UNDER_TEST ?? currentBuild();
}

if (process.argv[1] === SCRIPT) process.stdout.write(`${currentBuild()}\n`);
