import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { findConfig, parseConfig } from '../config/config.js';
import { parseInputs, textInput } from '../config/inputs.js';
import type { Host } from '../model/host.js';
import { UsageProblem } from '../model/problem.js';
import type { FileTree, Workspace } from '../model/repo.js';
import type { Config, RawInputs, Settings } from '../model/settings.js';
import { scanFolder } from '../scan/folder.js';
import { findWorkspace } from '../scan/workspace.js';
import { shownPath } from '../system/native-path.js';
import { markRun } from '../system/run-marker.js';
import { decodeText } from '../system/text.js';
import { gitFolderOf, hasRestoreNote } from './restore-note.js';

export class MissingDirectory extends UsageProblem {
  constructor(readonly path: string) {
    super(
      `working-directory ${path} is not a directory.`,
      'Correct the path. In a workflow, run actions/checkout before this step.',
    );
  }
}

function kindOf(path: string): 'file' | 'directory' | null {
  try {
    return statSync(path).isDirectory() ? 'directory' : 'file';
  } catch {
    return null;
  }
}

function workspaceOf(raw: RawInputs, host: Pick<Host, 'directory'>): Workspace {
  const given = textInput(raw, 'working-directory') ?? '.';
  const directory = resolve(host.directory, given.replaceAll('\\', '/'));
  if (kindOf(directory) !== 'directory') throw new MissingDirectory(given);
  return findWorkspace(directory, host.directory);
}

/** The file that an input names, relative to the working directory or else to the workspace. */
export function findInputFile(
  given: string,
  { root, base }: Workspace,
  host: Pick<Host, 'directory'>,
): string | undefined {
  return [resolve(root, base, given), resolve(host.directory, given)].find((path) => kindOf(path) === 'file');
}

async function readNamedConfig(
  given: string,
  workspace: Workspace,
  host: Pick<Host, 'directory'>,
): Promise<Config> {
  const path = findInputFile(given, workspace, host);
  if (!path)
    throw new UsageProblem(
      `The config file ${given} does not exist.`,
      'Correct the config input, or remove it.',
    );
  const config = await parseConfig(shownPath(workspace.root, path), decodeText(readFileSync(path)));
  if (!config)
    throw new UsageProblem(`${given} has no configVersion.`, 'Add "configVersion": 1, or name another file.');
  return config;
}

/** Every start first undoes an interrupted proof, and `undone` says so. */
export async function loadSettings(
  raw: RawInputs,
  host: Pick<Host, 'directory'>,
): Promise<{ settings: Settings; tree: FileTree; undone: string | null }> {
  const inputs = parseInputs(raw);
  const workspace = workspaceOf(raw, host);
  // Before the check for a proof, so that one of the two always sees the other.
  if (inputs.mode === 'run' || inputs.mode === 'audit') markRun(gitFolderOf(workspace.root));
  const undone = hasRestoreNote(workspace.root)
    ? (await import('./restore.js')).undoInterruptedProof(workspace.root)
    : null;
  const tree = scanFolder(workspace.root);
  const config = await (inputs.config
    ? readNamedConfig(inputs.config, workspace, host)
    : findConfig(tree, workspace.base));
  return { settings: { workspace, inputs, config: { ...config, ...inputs.overrides } }, tree, undone };
}
