import { addedLines } from '../model/change.js';
import { groupsOf } from '../model/collections.js';
import { succeeded } from '../model/execution.js';
import type { ProvenTest } from '../model/record/proof.js';
import { touchedTests, type ChangedTests } from '../step/change/changed-tests.js';
import { brokeOff, outcomesIn } from '../step/change/compare-runs.js';
import type { SideRun } from './sides.js';
import type { Trial } from './trials.js';

interface Sides {
  readonly base: SideRun;
  readonly head: SideRun;
}

/** Where the runner names no test that passes, its failures and its exit code are all that there is. */
function byExitCode({ unreported }: Trial, { base, head }: Sides): ProvenTest[] {
  if (!succeeded(head.process)) return [];
  const onBase = succeeded(base.process) ? 'PASS' : brokeOff(base) ? 'ERROR' : 'FAIL';
  return unreported.map(({ oldPath, path }) => ({
    tc_id: null,
    test_name: path,
    file: path,
    line: null,
    on_base: onBase,
    added: oldPath === null,
  }));
}

/** Only a test that passes with the change, run in the very same way, says anything by failing without it. */
export function compareSides(trial: Trial, sides: Sides, changed: ChangedTests): ProvenTest[] {
  const { head } = sides;
  // Where only the base does not build, its tests may have passed on what the head had built.
  const unbuilt = !head.failedBuild && succeeded(sides.base.process) && sides.base.failedBuild;
  const base = unbuilt ? { process: unbuilt, reported: [] } : sides.base;
  if (head.reported.length === 0) return byExitCode(trial, { base, head });
  const outcomes = outcomesIn(base, head.reported);
  const located = head.reported.flatMap((one) => {
    const file = changed.fileOf(one.test, one.testFile);
    return file ? [{ one, file, line: changed.lineOf(one.test, one.testFile, file) }] : [];
  });
  return groupsOf(located, ({ file }) => file).flatMap((ofFile) => {
    const [{ file }] = ofFile;
    const touched = touchedTests(
      file,
      ofFile.flatMap(({ line }) => line ?? []),
    );
    const newLines = new Set(addedLines(file));
    const all = ofFile
      .filter(({ one }) => one.test.status === 'PASS')
      .map(({ one, line }): ProvenTest => {
        const { tc_id: id, test_name: name } = one.row;
        return {
          tc_id: id,
          test_name: name,
          file: file.path,
          line,
          on_base: outcomes.get(one)?.status ?? 'SKIP',
          added: file.oldPath === null || newLines.has(line ?? 0),
        };
      });
    const telling = all.filter(({ line, on_base: onBase }) => onBase === 'FAIL' || touched.has(line ?? 0));
    return file.oldPath === null || telling.length === 0 ? all : telling;
  });
}
