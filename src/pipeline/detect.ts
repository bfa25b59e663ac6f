import { textInput } from '../config/inputs.js';
import type { Detection } from '../model/harness.js';
import type { Host } from '../model/host.js';
import { UsageProblem } from '../model/problem.js';
import type { Workspace } from '../model/repo.js';
import type { RawInputs } from '../model/settings.js';
import { harnessFile } from '../render/harness-file.js';
import { localMachine } from '../system/machine.js';
import { NOTHING_DETECTED, detectIn, writeHarnessFile } from './planning.js';
import { openOutputDirectory } from '../record/output-directory.js';
import { MissingDirectory, loadSettings } from './settings.js';

interface Detected {
  readonly detection: Detection;
  /** What `test-harness.yaml` holds. */
  readonly document: object;
  readonly exitCode: 0 | 1 | 2;
}

function failedDetection(problem: UsageProblem): Detection {
  const missing = problem instanceof MissingDirectory;
  const offendingPath = missing ? problem.path : (problem.blocker.file ?? null);
  const whatFailed = missing ? 'root_missing' : 'parse_error';
  return { ...NOTHING_DETECTED, failure: { whatFailed, detail: problem.message, offendingPath } };
}

/** `tiergate detect`. It writes `test-harness.yaml` only where a folder is named for it. */
export async function performDetect(raw: RawInputs, host: Host, halt?: UsageProblem): Promise<Detected> {
  const now = new Date();
  const detected = (
    detection: Detection,
    workspace: Workspace,
    exitCode: Detected['exitCode'],
  ): Detected => ({
    detection,
    document: harnessFile(detection, workspace, now.toISOString()),
    exitCode,
  });
  try {
    if (halt) throw halt;
    const { settings, tree } = await loadSettings(raw, host);
    const { workspace, config } = settings;
    const machine = localMachine(workspace.root, host.env);
    const { detection } = detectIn(tree, { ...settings, config: { ...config, detect: true } }, machine);
    const result = detected(detection, workspace, detection.failure ? 1 : 0);
    const given = textInput(raw, 'output-directory');
    if (given !== null) {
      const { path, problem } = openOutputDirectory(given, host, now);
      if (problem) throw problem;
      writeHarnessFile(path, result.document);
    }
    return result;
  } catch (error) {
    if (!(error instanceof UsageProblem)) throw error;
    return detected(failedDetection(error), { root: host.directory, base: '.' }, 2);
  }
}
