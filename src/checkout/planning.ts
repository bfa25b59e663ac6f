import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { createDetector, type Detector } from '../detect/detector.js';
import { lazy } from '../model/memo.js';
import { joinPath } from '../model/paths.js';
import type { Planned } from '../model/plan.js';
import type { FileTree, Machine, Workspace } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import type { SurveyedDetection } from '../model/test-files.js';
import { planRun } from '../plan/plan.js';
import { ignoreGlobs } from '../plan/projects.js';
import type { Part } from '../record/part.js';
import { harnessFile } from '../render/harness-file.js';
import { repoOf } from '../scan/repo.js';
import type { Environment } from '../system/environment.js';
import { localMachine } from '../system/machine.js';

const HARNESS_FILE = 'test-harness.yaml';

export const NOTHING_DETECTED: SurveyedDetection = {
  harnesses: [],
  testFiles: [],
  primary: null,
  projects: [],
  dependencies: new Map(),
  warnings: [],
  risks: [],
  scriptRisks: [],
  possibleTestFiles: () => [],
  failure: null,
};

export function detectorIn(tree: FileTree, settings: Settings, machine: Machine): Detector {
  return createDetector({
    repo: repoOf(tree),
    machine,
    base: settings.workspace.base,
    ignore: ignoreGlobs(settings),
    checks: settings.config.checks.map(({ run, directory }) => ({
      command: run,
      directory: joinPath(settings.workspace.base, directory ?? '.'),
    })),
  });
}

/** With detection off, the test files are still compared with those that ran, but nothing is guessed of them. */
function testFilesOnly({
  testFiles,
  possibleTestFiles,
  names,
  dependencies,
}: SurveyedDetection): SurveyedDetection {
  return {
    ...NOTHING_DETECTED,
    names,
    dependencies,
    possibleTestFiles,
    testFiles: testFiles.map((group) => ({ ...group, unreached: [] })),
  };
}

/** The comparison with CI is made only if it is read. */
export function planIn(
  tree: FileTree,
  settings: Settings,
  { detect, inspect, compareWithCi }: Detector,
): Planned {
  const detection = settings.config.detect ? detect() : testFilesOnly(detect());
  const plan = planRun({ settings, tree, detection, inspect });
  const ci = lazy(() => compareWithCi(plan, settings.inputs.install));
  return {
    detection,
    plan,
    get ci() {
      return ci();
    },
  };
}

export function writeHarnessFile(folder: string, document: object): void {
  writeFileSync(
    join(folder, HARNESS_FILE),
    stringify(document, { aliasDuplicateObjects: false, lineWidth: 0 }),
  );
}

/** Plans the checkout as it is on this machine now. */
export function planCheckout(tree: FileTree, settings: Settings, env: Environment): Planned {
  return planIn(tree, settings, detectorIn(tree, settings, localMachine(settings.workspace.root, env)));
}

/** Keeps what was detected in the run's folder. */
export function harnessPart(planned: Planned, workspace: Workspace, folder: string): Part {
  writeHarnessFile(folder, harnessFile(planned, workspace, new Date().toISOString()));
  return { files: [HARNESS_FILE] };
}
