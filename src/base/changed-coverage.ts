import picomatch from 'picomatch';
import { isSource, roleOf } from '../catalog/languages/test-files.js';
import { judgeChangedLines } from '../gate/coverage.js';
import { about } from '../gate/judgement.js';
import { changedCode, changedLineCoverage, unmeasuredChanges } from '../measure/changed-lines.js';
import { linesOfText } from '../measure/line-ranges.js';
import { unrunnableLines } from '../measure/runnable-lines.js';
import { statementStarts } from '../measure/statements.js';
import { isExcluded } from '../measure/unloaded-files.js';
import type { ChangedCode } from '../model/record/comparison.js';
import { ignoreGlobs } from '../plan/projects.js';
import type { Amendment, Results } from '../record/part.js';
import type { RunContext } from '../step/context.js';

/** For source files and those that a report lists. Where the source cannot be read, every changed line may be code. */
function codeOf(
  { change, coverage, steps }: Results,
  { tree, settings }: RunContext,
): Map<string, ChangedCode> {
  const measured = coverage?.files.map(({ file }) => file) ?? [];
  const listed = new Set(measured);
  const ignored = picomatch(
    ignoreGlobs(settings).flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  const files = Object.entries(change?.lines ?? {}).filter(([file]) => isSource(file) || listed.has(file));
  const read = (file: string, lines: string): ChangedCode => {
    const source = tree.read(file);
    if (source === null) return { lines, continuing: {} };
    const isListed = listed.has(file);
    const isLeftOut = !isListed && (ignored(file) || isExcluded(file, { tree, measured, commands: steps }));
    const unrunnable = unrunnableLines(file, source, isListed || Boolean(settings.inputs.leg));
    const runnable = linesOfText(lines).filter((line) => !unrunnable.has(line));
    return { ...changedCode(runnable, statementStarts(file, source)), ...(isLeftOut && { excluded: true }) };
  };
  return new Map(files.map(([file, lines]) => [file, change?.code?.[file] ?? read(file, lines)]));
}

/** Another job may measure what this one was told to leave out. */
function isExcused({ steps, left_out: leftOut, tiers }: Results, { settings }: RunContext): boolean {
  const { mode, tiers: asked, skip, checks, projects } = settings.inputs;
  const own = steps.filter(({ tier }) => tier === 'coverage');
  if (own.length > 0) return own.some(({ reasons }) => reasons.length > 0);
  if (mode === 'report') return tiers.findLast(({ name }) => name === 'coverage')?.status !== 'passed';
  if (mode === 'observe') return tiers.findLast(({ name }) => name === 'coverage')?.status !== 'unavailable';
  if (mode === 'merge') return leftOut.some(({ tier }) => tier === 'coverage');
  return asked?.includes('coverage') === false || skip.includes('coverage') || (checks ?? projects) !== null;
}

/** A matrix job keeps its changed code for the merge, which needs no checkout. */
export function keepChangedCode(results: Results, context: RunContext): Amendment {
  const { change } = results;
  return change
    ? { replace: { change: { ...change, code: Object.fromEntries(codeOf(results, context)) } } }
    : {};
}

export function measureChangedLines(results: Results, context: RunContext): Amendment {
  const { change, coverage } = results;
  if (!change) return {};
  const code = coverage ? codeOf(results, context) : new Map<string, ChangedCode>();
  const sources = [...code]
    .filter(
      ([file, { lines, excluded }]) =>
        lines && !excluded && roleOf(file, context.tree.read(file), false) === 'source',
    )
    .map(([file]) => file);
  const {
    unmeasurable = [],
    unlisted = [],
    unloaded = [],
  } = coverage ? unmeasuredChanges(coverage, sources, context.tree) : {};
  const { figure = null, findings: uncovered } = coverage
    ? changedLineCoverage(coverage, code, unloaded)
    : {};
  const facts = { figure, unmeasurable, unlisted, unloaded, isExcused: isExcused(results, context) };
  const judgement = about('coverage', judgeChangedLines(facts, change.coverage_target));
  return {
    ...judgement,
    findings: uncovered,
    tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
    replace: {
      change: { ...change, code: undefined },
      coverage: coverage && { ...coverage, changed_lines: figure },
    },
  };
}
