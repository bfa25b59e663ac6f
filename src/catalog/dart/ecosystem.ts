import { hasFlag } from '../arguments.js';
import type { Ecosystem } from '../ecosystem.js';
import type { Program } from '../program.js';
import { dartAnalyze, dartFormat } from './checkers.js';
import { dartTest } from './dart-test.js';
import { dartPackage, type DartPackage } from './project.js';

const sdk: Program = {
  programs: ['dart', 'flutter'],
  read({ program, args }) {
    const [action = '', ...rest] = args[0] === 'pub' || args[0] === 'packages' ? args.slice(1) : args;
    if (['get', 'upgrade', 'downgrade'].includes(action) || rest[0] === 'activate')
      return { role: 'install' };
    if (action === 'publish')
      return { role: 'other', ...(!hasFlag(rest, '--dry-run', '-n') && { unfit: 'publishes' }) };
    if (action === 'fix' && hasFlag(rest, '--apply')) return { role: 'other', unfit: 'rewrites files' };
    if (action === 'run' && rest[0] === 'test') return { launches: [{ words: [program, ...rest] }] };
    if (action === 'run' && rest[0] === 'build_runner') return rest[1] === 'build' ? { role: 'build' } : {};
    if (['build', 'compile', 'gen-l10n', 'clean'].includes(action)) return { role: 'build' };
    return ['--version', 'doctor', 'config'].includes(action) ? { role: 'idle' } : {};
  },
};

const fvm: Program = {
  programs: ['fvm'],
  read: ({ args }) =>
    ['dart', 'flutter'].includes(args[0] ?? '')
      ? { launches: [{ words: args }], supplies: true }
      : { role: 'install' },
};

export const dartPrograms: readonly Program[] = [sdk, fvm];

const ACTIONS = { dart: 'dart-lang/setup-dart@v1', flutter: 'subosito/flutter-action@v2' };

export const dart: Ecosystem<DartPackage> = {
  id: 'dart',
  name: 'Dart and Flutter',
  packageManagers: ['pub'],
  manifests: /^pubspec\.yaml$/,
  tools: [dartTest, dartAnalyze, dartFormat],
  programs: dartPrograms,
  project: dartPackage,
  remedyFor: (program) =>
    program === 'dart' || program === 'flutter'
      ? `Add ${ACTIONS[program]} before Tiergate, or install the SDK.`
      : null,
  setup: ({ sdk }) => [{ uses: ACTIONS[sdk] }],
};
