import { directoryOf, joinPath } from '../../model/paths.js';
import type { Project } from '../ecosystem.js';
import { BrokenManifest, fileAtOrAbove, filesOutsideNested, type Survey } from '../survey.js';

const PASSED_OVER_BY_GO = /(^|\/)(testdata|vendor|[._][^/]*)\//;

/** The first word of each use of a directive of go.mod or go.work, alone or in a block. */
function directiveValues(text: string, directive: string): string[] {
  const uses = text
    .replace(/\/\/.*/g, '')
    .matchAll(new RegExp(`^\\s*${directive}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, 'gm'));
  return [...uses].flatMap(([, block, single = '']) =>
    (block ?? single).split('\n').flatMap((line) => /[^\s"]+/.exec(line)?.[0] ?? []),
  );
}

/** The modules of the go.work that governs a directory, or null if there is none. */
export function workspaceModules(survey: Survey, directory: string): string[] | null {
  const file = fileAtOrAbove(survey, directory, /^go\.work$/);
  if (!file) return null;
  return directiveValues(survey.repo.read(file) ?? '', 'use').map((path) =>
    joinPath(directoryOf(file), path),
  );
}

/** A module's Go files, where `./...` looks for them. */
export function sourcesOf(survey: Survey, directory: string): string[] {
  const start = directory === '.' ? 0 : directory.length + 1;
  return filesOutsideNested(survey, directory, /^go\.mod$/).filter(
    (file) => file.endsWith('.go') && !PASSED_OVER_BY_GO.test(file.slice(start)),
  );
}

export function goModule(directory: string, survey: Survey): Project | null {
  const manifest = joinPath(directory, 'go.mod');
  const text = survey.repo.read(manifest) ?? '';
  // A go.mod that is empty, or has no code, only fences a folder off from the module around it.
  if (!text.replace(/\/\/.*/g, '').trim()) return null;
  const [name] = directiveValues(text, 'module');
  if (!name) throw new BrokenManifest(manifest, 'It has no `module` line');
  if (sourcesOf(survey, directory).length === 0) return null;
  const workspace = workspaceModules(survey, directory);
  return {
    directory,
    manifest,
    packageManager: 'go',
    name,
    dependsOn: directiveValues(text, 'require'),
    install: [],
    installRequired: false,
    // Go refuses to work in a module that the go.work above it does not list.
    env: workspace && !workspace.includes(directory) ? { GOWORK: 'off' } : {},
    execPrefix: () => [],
  };
}
