import { execFileSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { expect } from '@jest/globals';
import type { RunRecord } from '../../src/model/record/record.js';
import { action, cliRecord } from '../support/bundle.js';
import { project, type Files } from '../support/project.js';

/** A project with two passes, one failure and one skip. */
export function shop(runner: string, files: Files = {}) {
  return project(files, { fixture: `runners/${runner}` });
}

/** Passed, failed, errors, skipped. */
export function countsOf({ execution_summary: summary }: RunRecord) {
  return [summary.passed, summary.failed, summary.errors, summary.skipped];
}

export function rowsOf(record: RunRecord) {
  return record.test_results.map((row) => `${row.status} ${row.test_name}`).sort();
}

/** Puts first on PATH the installation that a link such as `pytest-oldest` points into. */
export function toolchain(link: string) {
  const program = execFileSync('which', [link], { encoding: 'utf8' }).trim();
  return { env: { PATH: `${dirname(readlinkSync(program))}${delimiter}${process.env.PATH}` } };
}

interface Expectation {
  /** `file:line` */
  at: string;
  from?: 'listener' | 'report' | 'console';
  inputs?: Record<string, string>;
  env?: Record<string, string>;
}

/** Runs the action on a `shop`. */
export async function expectShopResults(root: string, { at, from = 'listener', inputs, env }: Expectation) {
  const run = await action(root, { tiers: 'unit', ...inputs }, { env });
  const places = run.annotations
    .filter(({ level }) => level === 'error')
    .map(({ file, line }) => `${file}:${line}`);
  const seen = {
    code: run.code,
    counts: countsOf(run.record),
    places,
    from: run.record.steps[0].results_from,
  };
  // The log is there to be seen when this fails.
  expect({ ...seen, log: run.stdout }).toEqual({
    code: 1,
    counts: [2, 1, 0, 1],
    places: [at],
    from,
    log: expect.any(String),
  });
  return run;
}

/** Runs every shard of the unit tier, as a matrix would. */
export async function runShards(root: string, options = {}) {
  const plan = await action(root, { mode: 'plan', tiers: 'unit' }, options);
  const records: RunRecord[] = [];
  for (const { leg } of JSON.parse(plan.outputs.matrix).include) {
    records.push((await cliRecord(root, ['--tiers', 'unit', '--leg', leg], options)).record);
  }
  return records;
}
