// Replays the last commits of a prepared checkout with `affected: tests`. See docs/performance.md.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { breakingEdits } from './edits.js';
import { CLI, folderWith, git, measure, print } from './measure.js';

export const REPLAY_OPTIONS = Object.fromEntries(
  ['checkout', 'command', 'commits', 'contenders', 'peer', 'edits', 'results'].map((name) => [
    name,
    { type: 'string' },
  ]),
);

const shell = (command) => ['bash', '-c', `${command} 2>&1`];
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The words of the lines on which Jest, Vitest and pytest name what failed. */
function failuresIn(log) {
  const lines = readFileSync(log, 'utf8').match(/^.{0,20}\b(FAIL|FAILED|SUBFAILED|ERROR)\b.*/gm) ?? [];
  return [...new Set(lines.flatMap((line) => line.match(/[\w@./-]+\.(?:py|[cm]?[jt]sx?)\b/) ?? []))];
}

async function runBare(command, cwd) {
  const log = join(folderWith(), 'log');
  const { cpu, wall, code } = await measure({ command: shell(`{ ${command}; } >${log} 2>&1`), cwd });
  return { cpu, wall, code, failed: failuresIn(log) };
}

/** Runners exit with 1 when a test fails. Any other failure would give a ratio that means nothing. */
function checked(run, commit) {
  if (run.code <= 1) return run;
  throw new Error(`The command exited with ${run.code} on ${commit}. Install what that commit needs.`);
}

async function runOurs(command, cwd, history) {
  const output = folderWith();
  const { cpu, wall, code, tail } = await measure({
    command: [
      ...CLI,
      '--command',
      command,
      '--tiers',
      'unit',
      '--affected',
      'tests',
      '--output-directory',
      output,
    ],
    cwd,
    env: { ...process.env, TIERGATE_HISTORY: history },
  });
  if (code > 1) throw new Error(`Tiergate exited with ${code}:\n${tail}`);
  const {
    steps,
    left_out: leftOut,
    execution_summary: counts,
  } = JSON.parse(readFileSync(join(output, 'results.json'), 'utf8'));
  const folders = [
    ...leftOut.map((step) => step.test_files ?? {}),
    ...steps.flatMap((step) => step.unaffected_files ?? []).map(({ files }) => files),
  ];
  const skipped = folders
    .flatMap(Object.entries)
    .flatMap(([folder, names]) => names.map((name) => join(folder, name)));
  return { cpu, wall, code, skipped, failures: counts.failed + counts.errors };
}

function printRatios(name, commits, runs, bare) {
  const both = commits.filter((commit) => runs?.[commit] && bare?.[commit]);
  if (both.length === 0) return;
  const mean = (figure) =>
    sum(both.map((commit) => runs[commit][figure] / bare[commit][figure])) / both.length;
  const missed = both.flatMap((commit) =>
    bare[commit].failed.filter((file) => runs[commit].skipped?.includes(file)),
  );
  const safety = runs[both[0]].skipped ? `, ${missed.length} failing files skipped ${missed.join(' ')}` : '';
  print(
    `${name}, ${both.length} commits`,
    `${mean('cpu').toFixed(2)} of the CPU, ${mean('wall').toFixed(2)} of the wall time${safety}`,
  );
}

/** Tiergate chooses, and the bare command then runs the files that it skipped. Any failure there is a miss. */
async function tryEdits({ checkout, command, edits }, history) {
  const outcomes = [];
  for (const edit of breakingEdits(checkout, Number(edits))) {
    const before = readFileSync(join(checkout, edit.file));
    writeFileSync(join(checkout, edit.file), edit.text);
    try {
      const { failures, skipped } = await runOurs(command, checkout, history());
      const rest = skipped.length > 0 ? await runBare(`${command} ${skipped.join(' ')}`, checkout) : null;
      const missed = rest?.code ? [`${edit.file}:${edit.line}`, ...rest.failed] : null;
      outcomes.push({ file: edit.file, line: edit.line, failures, skipped: skipped.length, missed });
    } finally {
      writeFileSync(join(checkout, edit.file), before);
    }
  }
  return outcomes;
}

export async function benchReplay({ options }) {
  if (!options.checkout) return;
  const { command, peer, results: file, commits: count = 25 } = options;
  const checkout = resolve(options.checkout);
  if (git(checkout, 'status', '--porcelain'))
    throw new Error(`${checkout} has changes. Commit or remove them.`);
  const head = git(checkout, 'branch', '--show-current') || git(checkout, 'rev-parse', 'HEAD');
  const all = git(checkout, 'rev-list', '--first-parent', '--reverse', `-${Number(count) + 1}`, 'HEAD').split(
    '\n',
  );
  const results = file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const save = () => file && writeFileSync(file, JSON.stringify(results));
  const history = folderWith();
  const contenders = {
    bare: async (commit) => results.bare[commit] ?? checked(await runBare(command, checkout), commit),
    ours: () => runOurs(command, checkout, history),
    peer: () => runBare(`CHANGED=$(git diff --name-only HEAD~ HEAD); ${peer}`, checkout),
  };
  const names = options.contenders?.split(',') ?? ['bare', 'ours', ...(peer ? ['peer'] : [])];
  try {
    for (const commit of all) {
      git(checkout, 'checkout', '-q', commit);
      for (const name of names) {
        (results[name] ??= {})[commit] = await contenders[name](commit);
        save();
      }
    }
    if (options.edits) {
      const copyOfHistory = () => copyOf(history);
      results.edits = await tryEdits({ ...options, checkout }, copyOfHistory);
      save();
    }
  } finally {
    git(checkout, 'checkout', '-q', head);
  }
  printRatios('recording', all.slice(0, 1), results.ours, results.bare);
  printRatios('affected: tests', all.slice(1), results.ours, results.bare);
  printRatios('peer', all.slice(1), results.peer, results.bare);
  if (!results.edits) return;
  const missed = results.edits.flatMap((edit) => edit.missed ?? []);
  const broken = results.edits.filter(({ failures }) => failures > results.ours[all.at(-1)].failures).length;
  print(
    `${results.edits.length} edits`,
    `${broken} broke a test, failing files skipped: ${missed.join(' ') || 'none'}`,
  );
}

function copyOf(folder) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}
