import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const detect = (files: Texts) =>
  detectWith(
    { 'Package.swift': 'targets: [\n  .testTarget(name: "ShopTests")\n]', ...files },
    { programs: ['swift'] },
  );

test("a package's tests run once, though CMake builds it too", () => {
  const found = detect({ 'CMakeLists.txt': 'project(Shop LANGUAGES Swift)\ninclude(CTest)\nadd_test(a a)' });
  expect(found.commands('unit')).toEqual(['swift test']);
});

test('a package without a test target has no tests', () => {
  expect(detect({ 'Package.swift': '// .testTarget(name: "ShopTests")' }).harnesses).toEqual([]);
});

test('SwiftLint is configured by its file, and lacking until it is installed', () => {
  expect(detect({ '.swiftlint.yml': '' }).first('lint')).toMatchObject({
    command: ['swiftlint', 'lint'],
    lacks: 'swiftlint, which is not on PATH',
  });
});

test('a formatter is a linter only where it rewrites nothing', () => {
  expect(detect(workflowRunning('swiftlint --fix', 'swift format -i -r .')).commands('lint')).toEqual([]);
  expect(detect(workflowRunning('swift format lint -s -r .')).commands('lint')).toEqual([
    'swift format lint -s -r .',
  ]);
});
