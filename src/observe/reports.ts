import { statSync } from 'node:fs';
import { toolsOf } from '../catalog/step-tools.js';
import { lazy } from '../model/memo.js';
import type { Step } from '../model/plan.js';
import type { RunContext } from '../step/context.js';
import { namesToDiscover, preview, type FreshReport, type StepReports } from '../step/results/reports.js';
import { findFiles } from '../system/glob.js';
import { shownPath } from '../system/native-path.js';
import type { RecordedStep } from './recorded.js';

/** Finds the reports that each step wrote, by the time at which they were last written. */
export class ReportFinder {
  /** Of steps that ran at once, the first to ask for a report gets it. */
  private readonly owners = new Map<string, RecordedStep>();

  constructor(private readonly context: RunContext) {}

  reportsOf(recorded: RecordedStep, step: Step, measuresCoverage: boolean): StepReports {
    const usual = toolsOf(step).flatMap((tool) => tool.reports ?? []);
    return {
      declared: [],
      unread: [],
      faults: [],
      usual: lazy(() => this.find(usual, recorded)),
      discovered: lazy(() => this.find(namesToDiscover(step, measuresCoverage), recorded)),
    };
  }

  private async find(globs: readonly string[], recorded: RecordedStep): Promise<FreshReport[]> {
    const { root, tree } = this.context;
    const paths = (await findFiles(globs, recorded.directory)).filter((path) => {
      const file = shownPath(root, path);
      const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      return (
        written > recorded.startedMs &&
        written <= recorded.endedMs &&
        (this.owners.get(path) ?? recorded) === recorded &&
        // A step that checks out files also writes the sample reports among them.
        !(tree.files.includes(file) && tree.untracked?.includes(file) === false)
      );
    });
    for (const path of paths) this.owners.set(path, recorded);
    return preview(paths);
  }
}
