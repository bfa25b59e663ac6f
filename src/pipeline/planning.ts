import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { createDetector } from '../detect/detector.js';
import type { Detection, Inspect } from '../model/harness.js';
import type { Planned } from '../model/plan.js';
import type { FileTree, Machine } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import { planRun } from '../plan/plan.js';
import { ignoreGlobs } from '../plan/projects.js';
import { harnessFile } from '../render/harness-file.js';
import { repoOf } from '../scan/repo.js';
import { localMachine } from '../system/machine.js';
import type { ModeContext } from './context.js';

const HARNESS_FILE = 'test-harness.yaml';

export const NOTHING_DETECTED: Detection = {
  harnesses: [],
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
): { detection: Detection; inspect: Inspect } {
  const { base } = settings.workspace;
  const { detect, inspect } = createDetector({
    repo: repoOf(tree),
    machine,
    base,
    ignore: ignoreGlobs(settings),
  });
  return { detection: settings.config.detect ? detect() : NOTHING_DETECTED, inspect };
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
