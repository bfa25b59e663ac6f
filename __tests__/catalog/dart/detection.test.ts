import { expect, test } from '@jest/globals';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const DART = {
  'pubspec.yaml': 'name: cart\ndev_dependencies:\n  test: any',
  'lib/cart.dart': '',
  'test/cart_test.dart': '',
};
const FLUTTER = { 'pubspec.yaml': 'name: cart\ndev_dependencies:\n  flutter_test:\n    sdk: flutter' };
const detect = (files: Texts) => detectWith({ ...DART, ...files }, { programs: ['dart', 'flutter'] });

test('the SDK follows the dependencies, and the install is frozen only with a lockfile', () => {
  expect([detect({}).commands('unit'), detect({}).installs]).toEqual([['dart test'], ['dart pub get']]);
  const { commands, installs } = detect({ ...FLUTTER, 'pubspec.lock': '' });
  expect([commands('unit'), installs]).toEqual([['flutter test'], ['flutter pub get --enforce-lockfile']]);
});

test('a member of a workspace installs at its root', () => {
  const files = {
    'pubspec.yaml': 'workspace: [cart]',
    'cart/pubspec.yaml': `${DART['pubspec.yaml']}\nresolution: workspace`,
    'cart/test/cart_test.dart': '',
  };
  const { commands, installs } = detect(files);
  expect([commands('unit'), installs]).toEqual([['cart$ dart test'], ['dart pub get']]);
});

test('the analyser keeps out of nested packages, and the formatter writes nothing', () => {
  const files = {
    'analysis_options.yaml': '',
    'example/pubspec.yaml': 'name: demo',
    ...workflowRunning('dart format --set-exit-if-changed .'),
  };
  expect(detect(files).commands('lint')).toEqual([
    'dart analyze lib test',
    'dart format --output=none --set-exit-if-changed .',
  ]);
});

test('coverage and excluded tags come from CI, and device tests are named', () => {
  const { commands, risks } = detect({
    ...FLUTTER,
    'integration_test/app_test.dart': '',
    ...workflowRunning('flutter test --coverage -x golden'),
  });
  expect(commands('coverage')).toEqual(['flutter test --exclude-tags=golden --coverage']);
  expect(risks).toEqual(['No step runs the test file integration_test/app_test.dart.']);
});

test('a pubspec that does not parse is a parse error', () => {
  expect(detect({ 'pubspec.yaml': 'name: [' }).failure).toMatchObject({ whatFailed: 'parse_error' });
});
