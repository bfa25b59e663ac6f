import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const REPOSITORY = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
export const DIST = process.env.BUNDLE_UNDER_TEST ?? join(REPOSITORY, 'dist');
export const CLI = [process.execPath, join(DIST, 'cli.js')];

const scratch = mkdtempSync(join(tmpdir(), 'tiergate-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const cache = join(scratch, 'cache');

export function folderWith(files = {}) {
  const root = mkdtempSync(join(scratch, 'folder-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export function git(cwd, ...args) {
  const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid'];
  return execFileSync('git', [...author, ...args], { cwd, encoding: 'utf8', maxBuffer: Infinity }).trim();
}

export function commitAll(cwd) {
  git(cwd, 'init', '-q');
  git(cwd, 'add', '.');
  git(cwd, 'commit', '-qm', 'all');
  return cwd;
}

/** One whole process, with its children. `slowReader` pauses a millisecond after each piece of its output. */
export async function measure({ command, cwd, env = process.env, slowReader = false, prepare }) {
  prepare?.();
  const temporary = folderWith();
  const figures = join(temporary, 'time');
  const start = performance.now();
  // bash counts CPU time in milliseconds, and GNU time only in hundredths of a second.
  const timed = 'TIMEFORMAT="%3U %3S"; { time /usr/bin/time -o "$0.memory" -f %M "$@" 2>/dev/null; } 2>"$0"';
  const child = spawn('bash', ['-c', timed, figures, ...command], {
    cwd,
    env: { XDG_CACHE_HOME: cache, ...env, TMPDIR: temporary, RUNNER_TEMP: temporary },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  let tail = '';
  for await (const piece of child.stdout) {
    tail = piece.subarray(-2000).toString();
    if (slowReader) await setTimeout(1);
  }
  const [code] = await closed;
  const wall = (performance.now() - start) / 1000;
  const [user, system] = readFileSync(figures, 'utf8').split(' ').map(Number);
  const kilobytes = Number(readFileSync(`${figures}.memory`, 'utf8').trim().split('\n').at(-1));
  rmSync(temporary, { recursive: true });
  return { cpu: user + system, mb: kilobytes / 1024, wall, code, tail };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** `0.25 s (0.21–0.30)`: the median, then the least and the most. */
export function withSpread({ runs }, figure) {
  const [digits, unit] = figure === 'mb' ? [0, 'MB'] : [3, 's'];
  const values = runs.map((run) => run[figure]);
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return `${middle} ${unit} (${least}–${most})`;
}

/**
 * The median of each figure, over rounds in which the contenders take turns. `check` refuses a run that did no work:
 * that stops the benchmark, unless the contender `mayFail`, in which case it gets a `failure` and no figures.
 */
export async function mediansOf(rounds, contenders) {
  const entries = contenders.map((contender) => ({ contender, runs: [], failure: null }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries.filter(({ failure }) => !failure)) {
      const { command, check, mayFail } = entry.contender;
      const run = await measure(entry.contender);
      if (check(run)) entry.runs.push(run);
      else if (mayFail) entry.failure = `gave no result (exit code ${run.code}, at ${run.mb.toFixed(0)} MB)`;
      else throw new Error(`${command.join(' ')} exited with ${run.code}:\n${run.tail}`);
    }
  }
  const middle = (runs, figure) => median(runs.map((run) => run[figure]));
  return entries.map(({ runs, failure }) =>
    failure
      ? { failure }
      : { runs, cpu: middle(runs, 'cpu'), mb: middle(runs, 'mb'), wall: middle(runs, 'wall') },
  );
}

export function print(work, figures) {
  process.stdout.write(`| ${work} | ${figures} |\n`);
}
