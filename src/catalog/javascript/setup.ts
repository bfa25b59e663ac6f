import { commandText } from '../../model/command.js';
import { globalInstallText } from '../../model/download.js';
import { joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import type { SetupStep } from '../ecosystem.js';
import { actionInputs, newestOf, toolVersion } from '../pinned-versions.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import { managerDownload } from './manager-download.js';
import { installCommand } from './package-manager.js';
import type { NodeProject } from './project.js';
import { packageAt } from './workspace.js';

const SETUP_NODE = 'actions/setup-node@v7';
const SETUP_DENO = 'denoland/setup-deno@v2';

export function remedyFor(program: string): string {
  const action = /^(node|npm|npx)$/.test(program) ? SETUP_NODE : program === 'deno' && SETUP_DENO;
  return action
    ? `Install it first: in a workflow, with \`uses: ${action}\`.`
    : `Add the package that provides ${program} to devDependencies.`;
}

/** A pin, else what CI has tested, else the range of `engines`. */
function nodeVersion(root: string, survey: Survey): Record<string, string> {
  const manifest = packageAt(root, survey);
  const inManifest = { 'node-version-file': joinPath(root, 'package.json') };
  const file = fileAtOrAbove(survey, root, /^\.(nvmrc|node-version)$/);
  if (file) return { 'node-version-file': file };
  if (textAt(manifest, 'volta', 'node')) return inManifest;
  const version =
    toolVersion('nodejs', root, survey) ??
    toolVersion('node', root, survey) ??
    newestOf(actionInputs(survey, 'actions/setup-node', 'node-version'));
  if (version) return { 'node-version': version };
  const range = textAt(manifest, 'devEngines', 'runtime', 'version') ?? textAt(manifest, 'engines', 'node');
  return range ? inManifest : { 'node-version': 'lts/*' };
}

/** Playwright downloads the browsers of its own version, so it must be installed first. */
function browserSteps(project: NodeProject, survey: Survey): SetupStep[] {
  const { packageManager: manager, root, directory } = project;
  const download = managerDownload(manager, root, survey);
  const inFolder = (folder: string, words: readonly string[]): SetupStep => ({
    run: `${folder === '.' ? '' : `cd ${commandText([folder])} && `}${commandText(words)}`,
  });
  return [
    ...(download ? [{ run: globalInstallText(download) }] : []),
    inFolder(root, installCommand(manager, root, survey)),
    inFolder(directory, [...project.execPrefix('playwright'), 'playwright', 'install', '--with-deps']),
  ];
}

/** `install: true` fetches pnpm, Yarn and bun by itself. */
export function setup(project: NodeProject, tools: readonly string[], survey: Survey): SetupStep[] {
  const { packageManager: manager, root } = project;
  const deno = manager === 'deno' || tools.includes('deno-test') ? [{ uses: SETUP_DENO }] : [];
  if (manager === 'deno') return deno;
  // Only the old CI may know that npm refuses these dependencies otherwise.
  const leniency = installCommand(manager, root, survey)
    .filter((word) => /^--(legacy-peer-deps|force)$/.test(word))
    .map((flag) => ({ run: `echo npm_config_${flag.slice(2).replaceAll('-', '_')}=true >> "$GITHUB_ENV"` }));
  return [
    // Its own cache fails where there is no lockfile.
    { uses: SETUP_NODE, with: { ...nodeVersion(root, survey), 'package-manager-cache': false } },
    ...deno,
    ...leniency,
    ...(tools.includes('playwright') ? browserSteps(project, survey) : []),
  ];
}
