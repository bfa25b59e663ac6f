// Relies on how `runTestFile` starts a process:
// https://github.com/nodejs/node/blob/v22.18.0/lib/internal/test_runner/runner.js
import { ChildProcess } from 'child_process';
import { readFileSync } from 'fs';
import { relative, resolve } from 'path';
import { pathOf } from './failure.cjs';
import type { Settings, Sighting } from './hook.cjs';
import { narrowingOf, titlesPattern } from './narrowing.cjs';
import type { TestData } from './node-test-stream.cjs';
import { quietly, watchMethod } from './patch.cjs';

const RUNNER = 'node-test';
/** From Node 21 the runner takes its operands for globs. */
const GLOB = /[*?[\]{}()!]/;

/** Windows allows 32,767 characters for a whole command line. */
const LONGEST_PATTERN = 24_000;

/** The events tell a suite from a test only once it has ended, which is after its children. */
function isSuite({ file = '', line = 0 }: TestData): boolean {
  const source = quietly(() => readFileSync(pathOf(file), 'utf8').split('\n')[line - 1]);
  return /^\s*(await )?(\w+\.)?(describe|suite)\(/.test(source ?? '');
}

/** A subtest runs only with its parent, so the outermost test stands for it. */
export function selectorOf(test: TestData, parents: readonly TestData[]): string | undefined {
  const file = relative(process.cwd(), pathOf((parents[0] ?? test).file ?? ''));
  if (!process.execArgv.includes('--test') || file === '' || GLOB.test(file)) return undefined;
  const { name } = parents.find((parent) => !isSuite(parent)) ?? test;
  return JSON.stringify({ runner: RUNNER, project: process.cwd(), file, titles: [name] });
}

/** Before Node 22, a test that a pattern leaves out is reported as skipped. */
export function isLeftOut({ skip }: TestData, settings: Settings): boolean {
  return skip === 'test name does not match pattern' && !narrowingOf(settings, RUNNER).isWhole;
}

/** In `node --test`, before it reads its operands: keeps it to the files of a rerun, and each file to its tests. */
export function listen({ settings }: Sighting): void {
  const tests = narrowingOf(settings, RUNNER).rerun?.filter(({ project }) => project === process.cwd());
  if (!tests?.length) return;
  process.argv.splice(1, Infinity, ...new Set(tests.map(({ file }) => file)));
  const processes = ChildProcess.prototype as unknown as { spawn(options: { args: string[] }): unknown };
  watchMethod(processes, 'spawn', {
    before(_, [{ args }]) {
      const own = tests.filter(({ file }) => args.some((word) => resolve(word) === resolve(file)));
      const pattern = titlesPattern(
        own.map(({ titles }) => titles),
        ' ',
      );
      // The whole file runs if its names do not fit on a command line.
      if (own.length > 0 && pattern.length < LONGEST_PATTERN)
        args.splice(1, 0, `--test-name-pattern=^${pattern}$`);
    },
  });
}
