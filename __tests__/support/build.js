// jest's global set-up. Tests start the action and the CLI as processes, and must never meet an old bundle. So this
// builds the current source, with esbuild because ncc takes half a minute. Run alone, it prints the build's folder.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SCRIPT = fileURLToPath(import.meta.url);
const REPOSITORY = join(dirname(SCRIPT), '..', '..');
const SOURCE = join(REPOSITORY, 'src');
const CACHE = join(REPOSITORY, 'node_modules', '.cache', 'tiergate');
const HOUR_MS = 3_600_000;

function filesUnder(folder) {
  const paths = fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => fs.statSync(path).isFile() && !path.endsWith('.pyc')).sort();
}

async function buildInto(out) {
  const common = { platform: 'node', target: 'node20', logLevel: 'error' };
  const banner = {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  };
  await build({
    ...common,
    banner,
    entryPoints: [join(SOURCE, 'index.ts')],
    outdir: join(out, 'bundle'),
    format: 'esm',
    bundle: true,
    splitting: true,
  });
  const page = ['main.ts', 'style.css'].map((file) => join(SOURCE, 'page', file));
  await build({
    entryPoints: page,
    outdir: join(out, 'page'),
    format: 'esm',
    bundle: true,
    logLevel: 'error',
  });
  const listeners = join(SOURCE, 'listeners');
  fs.cpSync(listeners, join(out, 'listeners'), {
    recursive: true,
    filter: (path) => !/\.([cm]ts|pyc)$/.test(path),
  });
  for (const [format, letter] of [
    ['cjs', 'c'],
    ['esm', 'm'],
  ]) {
    const entryPoints = filesUnder(listeners).filter((path) => path.endsWith(`.${letter}ts`));
    await build({
      ...common,
      entryPoints,
      format,
      outbase: listeners,
      outdir: join(out, 'listeners'),
      outExtension: { '.js': `.${letter}js` },
    });
  }
  fs.writeFileSync(join(out, 'package.json'), '{ "type": "module" }');
  for (const [file, entry] of Object.entries({
    'cli.js': 'cli',
    'index.js': 'action',
    'post.js': 'post',
    'cache.js': 'cache',
  }))
    fs.writeFileSync(join(out, file), `await (await import('./bundle/index.js')).${entry}(import.meta.url);`);
}

/** Each state of the source has a folder of its own, so that two test runs at once do not disturb each other. */
async function currentBuild() {
  const hash = createHash('sha256');
  for (const file of [...filesUnder(SOURCE), SCRIPT, join(REPOSITORY, 'package-lock.json')])
    hash.update(file).update(fs.readFileSync(file));
  const folder = join(CACHE, hash.digest('hex').slice(0, 12));
  fs.mkdirSync(CACHE, { recursive: true });
  for (const old of fs.readdirSync(CACHE).map((name) => join(CACHE, name)))
    if (Date.now() - fs.statSync(old).mtimeMs > 24 * HOUR_MS)
      fs.rmSync(old, { recursive: true, force: true });
  if (fs.existsSync(folder)) return folder;
  const draft = fs.mkdtempSync(join(CACHE, 'draft-'));
  await buildInto(draft);
  if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  return folder;
}

export default async function setUp() {
  process.env.CURRENT_BUILD = process.env.BUNDLE_UNDER_TEST ?? (await currentBuild());
}

if (process.argv[1] === SCRIPT) process.stdout.write(`${await currentBuild()}\n`);
