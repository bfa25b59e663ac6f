// npm run plans -- FOLDER [--update] [NAME]…
// Plans each repository of plans.json at its pinned commit, and shows how the plan differs from the one kept there.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { parseArgs } from 'node:util';
import { diffArrays } from 'diff';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const say = (text) => process.stdout.write(`${text}\n`);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { update: { type: 'boolean' }, plans: { type: 'string', default: pathOf('plans.json') } },
});
const [folder, ...only] = positionals;
if (!folder) throw new Error('Name a folder that holds the clones, each as OWNER/NAME.');
const build =
  process.env.CURRENT_BUILD ??
  execFileSync(process.execPath, [pathOf('../support/build.js')], { encoding: 'utf8' }).trim();

// `npm run` puts this project's own jest on PATH, where detection would take it for the machine's.
const PATH = process.env.PATH.split(delimiter)
  .filter((each) => !each.includes('node_modules'))
  .join(delimiter);

/** What was found, and not what would run here, which depends on the tools of this machine. */
function linesOf({ harnesses, ci }) {
  return [
    ...harnesses.map(
      ({ role, working_dir: directory, runner_command: command }) => `${role} ${directory}$ ${command}`,
    ),
    ...new Set(ci.flatMap(({ status, file, line }) => (status === 'set-up' ? [] : `check ${file}:${line}`))),
  ];
}

/** In a copy, so that the clone's own checkout is left alone. */
function planOf(clone, commit) {
  const cwd = mkdtempSync(join(tmpdir(), 'tiergate-plan-'));
  try {
    execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', clone, cwd], { stdio: 'pipe' });
    execFileSync('git', ['read-tree', commit], { cwd, stdio: 'pipe' });
    // A partial clone lacks some large files, which detection does not read.
    spawnSync('git', ['checkout-index', '-a'], { cwd });
    const { stdout } = spawnSync(process.execPath, [join(build, 'cli.js'), 'detect', '--json'], {
      cwd,
      env: { ...process.env, PATH },
      maxBuffer: Infinity,
    });
    return linesOf(JSON.parse(stdout));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

const plans = JSON.parse(readFileSync(values.plans, 'utf8'));
const counts = { same: 0, changed: 0, absent: 0 };
for (const [name, kept] of Object.entries(plans)) {
  if (only.length > 0 && !only.includes(name)) continue;
  const clone = resolve(folder, name);
  if (!existsSync(clone)) {
    say(`${name} is not in ${folder}.`);
    counts.absent++;
    continue;
  }
  const plan = planOf(clone, kept.commit);
  const changes = diffArrays(kept.plan ?? [], plan).filter(({ added, removed }) => added || removed);
  if (changes.length > 0) say(name);
  for (const { added, value } of changes) for (const line of value) say(`  ${added ? '+' : '-'} ${line}`);
  counts[changes.length > 0 ? 'changed' : 'same']++;
  kept.plan = plan;
}
if (values.update) writeFileSync(values.plans, `${JSON.stringify(plans, null, 2)}\n`);
say(`${counts.same} same, ${counts.changed} changed, ${counts.absent} absent`);
process.exitCode = counts.same + counts.changed === 0 || (counts.changed > 0 && !values.update) ? 1 : 0;
