import type { Ecosystem } from '../ecosystem.js';
import { dartAnalyze, dartFormat } from './checkers.js';
import { dartTest } from './dart-test.js';
import { dartPrograms } from './programs.js';
import { type DartPackage, dartPackage } from './project.js';

const ACTIONS = { dart: 'dart-lang/setup-dart@v1', flutter: 'subosito/flutter-action@v2' };

export const dart: Ecosystem<DartPackage> = {
  id: 'dart',
  name: 'Dart and Flutter',
  packageManagers: ['pub'],
  manifests: /^pubspec\.yaml$/,
  testFiles: /_test\.dart$/,
  tools: [dartTest, dartAnalyze, dartFormat],
  programs: dartPrograms,
  project: dartPackage,
  remedyFor: (program) =>
    program === 'dart' || program === 'flutter'
      ? `Add ${ACTIONS[program]} before Tiergate, or install the SDK.`
      : null,
  setup: ({ sdk }) => [{ uses: ACTIONS[sdk] }],
};
