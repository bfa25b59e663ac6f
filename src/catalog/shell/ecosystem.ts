import { joinPath } from '../../model/paths.js';
import type { Ecosystem } from '../ecosystem.js';
import { bats, batsFilesOf } from './bats.js';

/** Shell scripts have no manifest, so their tests make the project. */
export const shell: Ecosystem = {
  id: 'shell',
  name: 'Shell',
  packageManagers: [],
  manifests: /(?!)/,
  needsNoManifest: true,
  testFiles: /\.bats$/,
  tools: [bats],
  programs: [],
  project(directory, survey) {
    const [first] = batsFilesOf(directory, survey);
    if (first === undefined) return null;
    const manifest = joinPath(directory, first);
    return {
      directory,
      manifest,
      packageManager: null,
      install: [],
      installRequired: false,
      execPrefix: () => [],
    };
  },
  remedyFor: () => 'Run `sudo apt-get install -y bats` in an earlier step.',
  setup: (_, tools) =>
    tools.includes('bats') ? [{ run: 'sudo apt-get update && sudo apt-get install -y bats' }] : [],
};
