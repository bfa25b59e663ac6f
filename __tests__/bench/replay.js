// Replays the last commits of a prepared checkout with `affected: tests`. See docs/performance.md.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { stripVTControlCharacters } from 'node:util';
import { breakingEdits } from './edits.js';
import { CLI, folderWith, git, measure, median, print } from './measure.js';

export const REPLAY_OPTIONS = Object.fromEntries(
  ['checkout', 'command', 'commits', 'contenders', 'peer', 'edits', 'recordings', 'results'].map((name) => [
    name,
    { type: 'string' },
  ]),
);

const MOST_TRIES_FOR_AN_EDIT = 10;

/** An edit may make a test loop for ever. Tiergate ends a unit step after the same time. */
const shell = (command) => ['timeout', '--kill-after=5', '300', 'bash', '-c', `${command} 2>&1`];
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The words of the lines on which Jest, Vitest and pytest name what failed. */
function failuresIn(log) {
  const lines =
    stripVTControlCharacters(readFileSync(log, 'utf8')).match(
      /^.{0,20}\b(FAIL|FAILED|SUBFAILED|ERROR)\b.*/gm,
    ) ?? [];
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
  const { steps, left_out: leftOut } = JSON.parse(readFileSync(join(output, 'results.json'), 'utf8'));
  const folders = [
    ...leftOut.map((step) => step.test_files ?? {}),
    ...steps.flatMap((step) => step.unaffected_files ?? []).map(({ files }) => files),
  ];
  const skipped = folders
    .flatMap(Object.entries)
    .flatMap(([folder, names]) => names.map((name) => join(folder, name)));
  return { cpu, wall, code, skipped };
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

/** Goes on until enough edits have broken the suite. Unless Tiergate skips nothing, the bare command runs it whole. */
async function tryEdits({ checkout, command, edits }, history) {
  if ((await runBare(command, checkout)).code)
    throw new Error('The last commit must pass before it is edited.');
  const outcomes = [];
  for (const { file, line, text } of breakingEdits(checkout, Number(edits) * MOST_TRIES_FOR_AN_EDIT)) {
    if (outcomes.filter(({ breaks }) => breaks).length === Number(edits)) break;
    const before = readFileSync(join(checkout, file));
    writeFileSync(join(checkout, file), text);
    try {
      const { code, skipped } = await runOurs(command, checkout, copyOf(history));
      const whole = skipped.length > 0 ? await runBare(command, checkout) : { code, failed: [] };
      const missed = whole.failed.filter((each) => skipped.includes(each));
      if (whole.code && !code) missed.push('a green verdict');
      outcomes.push({ file, line, breaks: whole.code !== 0, skipped: skipped.length, missed });
    } finally {
      writeFileSync(join(checkout, file), before);
    }
  }
  return outcomes;
}

function printEdits(outcomes) {
  const breaking = outcomes.filter(({ breaks }) => breaks);
  const narrowed = breaking.filter(({ skipped }) => skipped > 0);
  const missed = outcomes.flatMap((edit) => edit.missed.map((what) => `${edit.file}:${edit.line} ${what}`));
  print(
    `${outcomes.length} edits`,
    `${breaking.length} broke the suite, ${narrowed.length} of them with files skipped. Missed: ${missed.join(', ') || 'none'}`,
  );
}

/** Each of our runs starts without a history, so it records every file. */
async function timeRecordings({ checkout, command, recordings }) {
  const rounds = [];
  while (rounds.length < Number(recordings))
    rounds.push([await runBare(command, checkout), await runOurs(command, checkout, folderWith())]);
  const ratio = (figure) => median(rounds.map(([bare, ours]) => ours[figure] / bare[figure])).toFixed(3);
  const seconds = median(rounds.map(([bare]) => bare.wall)).toFixed(1);
  print(`recording, against ${seconds} s`, `${ratio('cpu')} of the CPU, ${ratio('wall')} of the wall time`);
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
    printRatios('affected: tests', all.slice(1), results.ours, results.bare);
    printRatios('peer', all.slice(1), results.peer, results.bare);
    if (options.recordings) await timeRecordings({ ...options, checkout });
    if (options.edits) {
      results.edits = await tryEdits({ ...options, checkout }, history);
      save();
      printEdits(results.edits);
    }
  } finally {
    git(checkout, 'checkout', '-q', head);
  }
}

function copyOf(folder) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}
