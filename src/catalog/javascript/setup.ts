import { commandText } from '../../model/command.js';
import { textAt } from '../../system/manifest/data.js';
import type { SetupStep } from '../ecosystem.js';
import { fileIn, type Survey } from '../survey.js';
import { installCommand, usesModernYarn } from './package-manager.js';
import type { NodeProject } from './project.js';
import { packageAt } from './workspace.js';

const ACTIONS: Readonly<Record<string, string>> = {
  node: 'actions/setup-node@v5',
  pnpm: 'pnpm/action-setup@v4',
  bun: 'oven-sh/setup-bun@v2',
  deno: 'denoland/setup-deno@v2',
};

export function remedyFor(program: string): string {
  const action =
    ACTIONS[
      /^np[mx]$/.test(program)
        ? 'node'
        : program.replace(/^(bun|pnp)x$/, (_, start) => (start === 'bun' ? 'bun' : 'pnpm'))
    ];
  if (action) return `Install it first: in a workflow, with \`uses: ${action}\`.`;
  return program === 'yarn' ? 'Run `corepack enable` first.' : `Add ${program} to devDependencies.`;
}

export function setup(project: NodeProject, tools: readonly string[], survey: Survey): SetupStep[] {
  const { packageManager: manager, root } = project;
  const runtimes = ['bun', 'deno']
    .filter((name) => manager === name || tools.includes(`${name}-test`))
    .map((name) => ({ uses: ACTIONS[name] }));
  if (manager === 'deno') return runtimes;
  const versionFile = fileIn(survey, root, /^\.(nvmrc|node-version)$/);
  const isPinned = textAt(packageAt(root, survey), 'packageManager') !== null && root === '.';
  const inRoot = (words: readonly string[]): string =>
    `${root === '.' ? '' : `cd ${commandText([root])} && `}${commandText(words)}`;
  const browsers = [
    installCommand(manager, root, survey),
    [...project.execPrefix('playwright'), 'playwright', 'install', '--with-deps'],
  ];
  return [
    // setup-node looks for the manager to cache its store, so the manager comes first.
    ...(manager === 'pnpm' ? [{ uses: ACTIONS.pnpm, ...(isPinned ? {} : { with: { version: '10' } }) }] : []),
    ...(manager === 'yarn' && usesModernYarn(root, survey) ? [{ run: 'corepack enable' }] : []),
    {
      uses: ACTIONS.node,
      with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': 'lts/*' },
    },
    ...runtimes,
    ...(tools.includes('playwright') ? browsers.map((words) => ({ run: inRoot(words) })) : []),
  ];
}
