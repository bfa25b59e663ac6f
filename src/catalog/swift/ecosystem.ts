import { joinPath } from '../../model/paths.js';
import { type Ecosystem, SELF_FETCHING } from '../ecosystem.js';
import { swiftFormat, swiftlint } from './linters.js';
import { swiftTest } from './swift-test.js';

export const swift: Ecosystem = {
  id: 'swift',
  name: 'Swift',
  packageManagers: ['swiftpm'],
  manifests: /^Package\.swift$/,
  testFiles: /Tests\/(.*\/)?\w+(Tests?|Spec)\.swift$/,
  sharesBuild: true,
  tools: [swiftTest, swiftlint, swiftFormat],
  programs: [
    {
      programs: ['swift'],
      read: ({ args }) =>
        /^(build|package (resolve|clean)|--version)\b/.test(args.join(' ')) ? { role: 'build' } : {},
    },
  ],
  project: (directory) => ({
    ...SELF_FETCHING,
    directory,
    manifest: joinPath(directory, 'Package.swift'),
    packageManager: 'swiftpm',
  }),
  remedyFor: (program) =>
    program === 'swift' ? 'Add swift-actions/setup-swift before Tiergate, or install Swift.' : null,
  // GitHub's Linux and macOS runners have Swift.
  setup: () => [],
};
