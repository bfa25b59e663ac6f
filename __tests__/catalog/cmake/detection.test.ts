import { commandText } from '../../../src/model/command.js';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const TESTS = 'enable_testing()\nadd_subdirectory(tests)';

function detect(lists: string, files: Texts = {}) {
  const all = {
    'CMakeLists.txt': `project(shop C)\n${lists}`,
    'tests/CMakeLists.txt': 'add_test(NAME cart\n  COMMAND cart)',
    ...files,
  };
  const found = detectWith(all, { programs: ['cmake', 'ctest'] });
  return { ...found, before: found.first('unit')?.prerequisites.map(({ command }) => commandText(command)) };
}

test('configures and builds first, and runs no project that its tests build', () => {
  const found = detect(TESTS, {
    'tests/use/CMakeLists.txt': 'project(use)\nadd_subdirectory(../.. shop)\nenable_testing()\nadd_test(a a)',
  });
  expect(found.commands('unit')).toEqual(['ctest --test-dir build --output-on-failure']);
  expect(found.before).toEqual(['cmake -S . -B build', 'cmake --build build --parallel 4']);
});

test.each([
  [`option(SHOP_TESTS "Tests (slow)" OFF)\nif(SHOP_TESTS)\n${TESTS}\nendif()`, ' -DSHOP_TESTS=ON'],
  [`option(SHOP_TESTS "" ON)\nif(SHOP_TESTS)\n${TESTS}\nendif()`, ''],
  [
    `option(SHOP_ALL "")\noption(SHOP_TESTS "")\nif(SHOP_ALL OR SHOP_TESTS)\n${TESTS}\nendif()`,
    ' -DSHOP_TESTS=ON',
  ],
  [`option(SHOP_DEVELOPER "")\nif(NOT SHOP_DEVELOPER)\nreturn()\nendif()\n${TESTS}`, ' -DSHOP_DEVELOPER=ON'],
  [`option(NO_TESTS "" OFF)\nif(NOT NO_TESTS)\n${TESTS}\nendif()`, ''],
  [`include(CTest)\nif(BUILD_TESTING)\n${TESTS}\nendif()`, ''],
])('turns on what the tests need in %j', (lists, options) => {
  expect(detect(lists).before?.[0]).toBe(`cmake -S . -B build${options}`);
});

test('names the tests behind a further option', () => {
  const found = detect(
    `${TESTS}\noption(SHOP_GPU_TESTS "" OFF)\nif(SHOP_GPU_TESTS)\nadd_test(gpu gpu)\nendif()`,
  );
  expect(found.before?.[0]).toBe('cmake -S . -B build');
  expect(found.risks).toEqual([expect.stringContaining('SHOP_GPU_TESTS')]);
});

test('keeps out of a tracked build folder, and starts where testing is enabled', () => {
  const found = detect('add_subdirectory(tests)', {
    'build/ci.sh': '',
    'tests/CMakeLists.txt': 'enable_testing()\nadd_test(a a)',
  });
  expect(found.commands('unit')).toEqual(['ctest --test-dir cmake-build/tests --output-on-failure']);
});

test('uses the preset that CI tests with', () => {
  const presets = JSON.stringify({ configurePresets: [{ name: 'ci' }], buildPresets: [{ name: 'ci' }] });
  const found = detect(TESTS, { 'CMakePresets.json': presets, ...workflowRunning('ctest --preset ci') });
  expect(found.before).toEqual(['cmake --preset ci', 'cmake --build --preset ci --parallel 4']);
});

test("a carried library's tests and commented ones are not the project's", () => {
  const found = detect('# add_test(a a)\nadd_subdirectory(extern/zip)', {
    'extern/zip/CMakeLists.txt': 'project(zip)\nenable_testing()\nadd_test(a a)',
  });
  expect(found.harnesses).toEqual([]);
});

test('clang-tidy counts where it is run, and gets a compilation database', () => {
  expect(detect(TESTS, { '.clang-tidy': '' }).commands('lint')).toEqual([]);
  const found = detect(TESTS, workflowRunning('run-clang-tidy -p out -quiet'));
  expect(found.commands('lint')).toEqual(['run-clang-tidy -p build -quiet']);
  expect(found.first('lint')?.prerequisites[0]?.command).toContain('-DCMAKE_EXPORT_COMPILE_COMMANDS=ON');
});
