import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { createDetector } from '../detect/detector.js';
import type { Inspect } from '../model/harness.js';
import type { Planned } from '../model/plan.js';
import type { FileTree, Machine } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import type { SurveyedDetection } from '../model/test-files.js';
import { planRun } from '../plan/plan.js';
import { ignoreGlobs } from '../plan/projects.js';
import { harnessFile } from '../render/harness-file.js';
import { repoOf } from '../scan/repo.js';
import { localMachine } from '../system/machine.js';
import type { ModeContext } from './context.js';

const HARNESS_FILE = 'test-harness.yaml';

export const NOTHING_DETECTED: SurveyedDetection = {
  harnesses: [],
  testFiles: [],
  primary: null,
  projects: [],
  dependencies: new Map(),
  warnings: [],
  risks: [],
  failure: null,
};

export function detectIn(
  tree: FileTree,
  settings: Settings,
  machine: Machine,
): { detection: SurveyedDetection; inspect: Inspect } {
  const { base } = settings.workspace;
  const { detect, inspect } = createDetector({
    repo: repoOf(tree),
    machine,
    base,
    ignore: ignoreGlobs(settings),
  });
  if (settings.config.detect) return { detection: detect(), inspect };
  // The test files are still compared with those that ran, but nothing is guessed of them.
  const testFiles = detect().testFiles.map((group) => ({ ...group, unreached: [], risk: null }));
  return { detection: { ...NOTHING_DETECTED, testFiles }, inspect };
}

export function planIn(tree: FileTree, settings: Settings, machine: Machine): Planned {
  const { detection, inspect } = detectIn(tree, settings, machine);
  return { detection, plan: planRun({ settings, tree, detection, inspect }) };
}

export function writeHarnessFile(folder: string, document: object): void {
  writeFileSync(
    join(folder, HARNESS_FILE),
    stringify(document, { aliasDuplicateObjects: false, lineWidth: 0 }),
  );
}

/** Plans the checkout as it is on this machine now, and keeps what was detected in the run's folder. */
export function planCheckout(context: ModeContext, settings = context.settings): Planned {
  const { host, tree, outputDirectory, parts } = context;
  const planned = planIn(tree, settings, localMachine(settings.workspace.root, host.env));
  writeHarnessFile(
    outputDirectory,
    harnessFile(planned.detection, settings.workspace, new Date().toISOString()),
  );
  parts.push({ files: [HARNESS_FILE] });
  return planned;
}
