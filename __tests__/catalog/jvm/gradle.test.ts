import { toolById } from '../../../src/catalog/catalog.js';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const UNIT = { 'src/test/java/CartTest.java': '' };
const WRAPPER = { gradlew: '', 'gradle/wrapper/gradle-wrapper.jar': '' };
const detect = (files: Texts) => detectWith(files, { programs: ['java', 'gradle', 'chmod'] });
const withScript = (script: string, files: Texts = {}) =>
  detect({ 'build.gradle': script, ...UNIT, ...files });

describe('projects', () => {
  test('a multi-project build runs once, and what it does not include is named', () => {
    const found = detect({
      ...WRAPPER,
      'settings.gradle.kts': 'include(":cart")',
      'cart/build.gradle.kts': '',
      'cart/src/test/kotlin/CartTest.kt': '',
      'cart/src/test/resources/app/build.gradle': 'apply plugin: "pmd"',
      'old/build.gradle': '',
      'old/src/test/java/OldTest.java': '',
    });
    expect(found.harnesses.map(({ command }) => command)).toEqual([['./gradlew', 'test', '--continue']]);
    expect(found.risks).toEqual([expect.stringContaining('OldTest.java')]);
  });

  test('the wrapper is made executable where CI has to', () => {
    const found = withScript('', { ...WRAPPER, ...workflowRunning('chmod +x gradlew') });
    expect(found.first('unit')?.prerequisites).toEqual([
      { directory: '.', command: ['chmod', '+x', './gradlew'] },
    ]);
  });

  test('Kotlin Multiplatform has no `test` task', () => {
    const found = detect({
      'build.gradle.kts': 'plugins { kotlin("multiplatform") }',
      'src/commonTest/kotlin/CartTest.kt': '',
    });
    expect(found.commands('unit')).toEqual(['gradle allTests --continue']);
  });
});

describe('test tasks', () => {
  test.each([
    'task integrationTest(type: Test) {}',
    'tasks.register("integrationTest", Test) {}',
    'tasks.register<Test>("integrationTest") {}',
    'val integrationTest by tasks.registering(Test::class) {}',
    'testing { suites { integrationTest(JvmTestSuite) {} } }',
    'testing { suites { register<JvmTestSuite>("integrationTest") {} } }',
  ])('%s', (script) => {
    const found = withScript(script, { 'src/integrationTest/java/ShopTest.java': '' });
    expect(found.commands('integration')).toEqual(['gradle integrationTest --continue']);
    expect(found.risks).toEqual([]);
  });

  test('the tests of a task of no tier are named', () => {
    const found = withScript('task loadTest(type: Test)', { 'src/loadTest/java/LoadTest.java': '' });
    expect(found.risks).toEqual([expect.stringContaining('LoadTest.java')]);
  });

  test.each([
    ['> Task :test UP-TO-DATE', true],
    ['> Task :app:testDebugUnitTest FROM-CACHE', true],
    ['> Task :a:b:integrationTest UP-TO-DATE', true],
    ['> Task :test NO-SOURCE', false],
    ['> Task :test SKIPPED', false],
    ['> Task :testClasses UP-TO-DATE', false],
    ['> Task :checkstyleTest UP-TO-DATE', false],
    ['> Task :test:compileJava UP-TO-DATE', false],
  ])('%s is a cache hit: %s', (line, isHit) => {
    expect(toolById('gradle')?.cacheHit?.test(line)).toBe(isHit);
  });
});

describe('plugins', () => {
  const catalog = { 'gradle/libs.versions.toml': '[plugins]\ncode-style = { id = "com.diffplug.spotless" }' };

  test.each([
    'plugins { id "com.diffplug.spotless" version "7.0.0" }',
    'apply plugin: "com.diffplug.spotless"',
    'subprojects { apply(plugin = "com.diffplug.spotless") }',
    'plugins {\n  alias(libs.plugins.code.style)\n}',
  ])('applied by %s', (script) => {
    expect(withScript(script, catalog).commands('lint')).toEqual(['gradle spotlessCheck --continue']);
  });

  test.each([
    'plugins { id "com.diffplug.spotless" apply false }',
    '// apply plugin: "pmd"',
    'if (project.hasProperty("strict")) {\n apply plugin: "pmd"\n}',
    'gradlePlugin { plugins { own { id = "info.solidsoft.pitest" } } }',
    `println "Add id 'info.solidsoft.pitest' to your build"`,
  ])('not applied by %s', (script) => {
    expect(withScript(script, catalog).harnesses.map(({ tier }) => tier)).toEqual(['unit']);
  });

  test('applied by a convention plugin', () => {
    const found = withScript('', {
      'buildSrc/src/main/kotlin/shop.gradle.kts': 'plugins {\n  checkstyle\n}',
    });
    expect(found.commands('lint')).toEqual(['gradle checkstyleMain checkstyleTest --continue']);
  });

  test.each([
    [
      'jacoco',
      'violationRules { rule { limit { counter = "LINE"\nminimum = 0.9 } } }',
      'jacocoTestReport jacocoTestCoverageVerification',
      90,
    ],
    [
      'jacoco',
      'violationRules { rule { limit { minimum = 0.9 } } }',
      'jacocoTestReport jacocoTestCoverageVerification',
      null,
    ],
    ['org.jetbrains.kotlinx.kover', 'verify { rule { minBound(70) } }', 'koverXmlReport koverVerify', 70],
  ])('%s shares the unit run, with %s', (id, rules, tasks, coverageThreshold) => {
    const found = withScript(`plugins { id "${id}" }\n${rules}`);
    expect(found.commands('coverage')).toEqual([
      expect.stringContaining(`gradle test ${tasks} --continue -I`),
    ]);
    expect(found.first('coverage')).toMatchObject({
      suiteKey: found.first('unit')?.suiteKey,
      coverageThreshold,
      understood: true,
    });
  });
});

describe('Android', () => {
  const app = 'plugins { id "com.android.application" }\nandroid {\n}';

  test('runs one variant, and needs the SDK', () => {
    const found = withScript(app, { 'src/androidTest/java/ScreenTest.java': '' });
    expect(found.harnesses).toMatchObject([
      {
        command: ['gradle', 'testDebugUnitTest', '--continue'],
        lacks: expect.stringContaining('Android SDK'),
      },
    ]);
    expect(found.risks).toEqual([expect.stringContaining('ScreenTest.java')]);
  });

  test('device tests wait for a device', () => {
    const found = withScript(app, {
      'local.properties': 'sdk.dir=/sdk',
      ...workflowRunning('gradle connectedCheck'),
    });
    expect(found.first('unit')?.lacks).toBeNull();
    expect(found.first('e2e')?.lacks).toMatch(/emulator/);
  });

  test('lint counts where it is configured', () => {
    expect(withScript(`${app}\nandroid { lint { } }`).commands('lint')).toEqual(['gradle lint --continue']);
  });

  test("an app's Android folder is its toolkit's to build", () => {
    const found = detect({
      'package.json': '{"dependencies":{"react-native":"1"}}',
      'android/build.gradle': `${app}\nlintOptions {}`,
    });
    expect(found.harnesses).toEqual([]);
  });
});
