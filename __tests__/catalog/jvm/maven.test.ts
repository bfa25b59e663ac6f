import { toolById } from '../../../src/catalog/catalog.js';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const detect = (files: Texts) => detectWith(files, { programs: ['java', 'mvn', 'gradle', 'make'] });
const pom = (body = '', name = 'shop') => `<project><artifactId>${name}</artifactId>${body}</project>`;
const plugins = (...list: string[]) => `<build><plugins>${list.join('')}</plugins></build>`;
const plugin = (name: string, ...executions: string[]) =>
  `<plugin><artifactId>${name}</artifactId><executions>${executions.join('')}</executions></plugin>`;
const execution = (goal: string, more = '') =>
  `<execution><id>${goal}</id><goals><goal>${goal}</goal></goals>${more}</execution>`;
const profile = (id: string, body: string) => `<profiles><profile><id>${id}</id>${body}</profile></profiles>`;

const UNIT = { 'src/test/java/CartTest.java': '' };
const BOTH = { ...UNIT, 'src/test/java/CartIT.java': '' };
const PARENT = '<parent><artifactId>shop</artifactId></parent>';
const FAILSAFE = plugin('maven-failsafe-plugin', execution('integration-test'));
const ONLY_FAILSAFE = 'verify -Dtest=NoUnitTests -Dsurefire.failIfNoSpecifiedTests=false';
const WRAPPER = { mvnw: '', '.mvn/wrapper/maven-wrapper.properties': '' };

describe('unit tests', () => {
  test.each([
    ['Maven on PATH', { '.mvn/jvm.config': '' }, 'mvn -B test'],
    ['the wrapper', WRAPPER, './mvnw -B test'],
    ['no wrapper that lacks its settings', { mvnw: '' }, 'mvn -B test'],
    ['no POM out of a jar', { 'out/META-INF/maven/a/pom.xml': '<broken' }, 'mvn -B test'],
    ['one of two builds', { 'build.gradle': '' }, 'mvn -B test'],
    [
      'the build that CI uses',
      { 'build.gradle': '', ...workflowRunning('gradle build') },
      'gradle build --continue',
    ],
    ['no fixture', { 'src/it/a/pom.xml': '<broken', 'src/it/a/src/test/java/ATest.java': '' }, 'mvn -B test'],
  ])('use %s', (_, files, command) => {
    const found = detect({ 'pom.xml': pom(), ...UNIT, ...files });
    expect(found.commands('unit')).toEqual([command]);
    expect(found).toMatchObject({ risks: [], failure: null });
  });

  test('a reactor runs once, far enough to build the jars that its modules need', () => {
    const found = detect({
      'pom.xml': pom('<modules><module>libs</module></modules>'),
      'libs/pom.xml': pom('<modules><module>cart</module></modules>', 'libs'),
      'libs/cart/pom.xml': pom('', 'cart'),
      'libs/cart/src/test/java/CartTest.java': '',
    });
    expect(found.commands('unit')).toEqual(['mvn -B --fail-at-end package']);
    expect(found.risks).toEqual([]);
  });

  test('the tests of a module that only a profile builds are named', () => {
    const found = detect({
      'pom.xml': pom(profile('all', '<modules><module>extra</module></modules>')),
      'extra/pom.xml': pom(PARENT, 'extra'),
      'extra/src/test/java/ExtraTest.java': '',
      ...UNIT,
    });
    expect(found.risks).toEqual([expect.stringContaining('ExtraTest.java')]);
  });

  test('a POM that breaks off is a parse error', () => {
    expect(detect({ 'pom.xml': '<project><build>' }).failure).toMatchObject({
      whatFailed: 'parse_error',
      offendingPath: 'pom.xml',
    });
  });

  test('a wrapper still needs Java', () => {
    const found = detectWith({ 'pom.xml': pom(), ...UNIT, ...WRAPPER }, {});
    expect(found.first('unit')?.lacks).toMatch(/^Java/);
  });

  test('a failure is reproduced without its parameters', () => {
    const failed = { container: 'shop.CartTest', name: 'adds(int)[2]', suite: [], file: null };
    expect(toolById('maven')?.reproduce?.(failed, 'maven')).toContain('-Dtest=shop.CartTest#adds');
  });
});

describe('Failsafe', () => {
  test('runs without the unit tests', () => {
    const found = detect({ 'pom.xml': pom(plugins(FAILSAFE)), ...BOTH });
    expect(found.commands('integration')).toEqual([`mvn -B ${ONLY_FAILSAFE}`]);
    expect(found.risks).toEqual([]);
  });

  test('a task that runs both suites gives way to a step for each', () => {
    const found = detect({ 'pom.xml': pom(plugins(FAILSAFE)), ...BOTH, Makefile: 'test:\n\tmvn verify\n' });
    expect([...found.commands('unit'), ...found.commands('integration')]).toEqual([
      'mvn -B test',
      `mvn -B ${ONLY_FAILSAFE}`,
    ]);
  });

  test('in a profile that CI asks for', () => {
    const found = detect({
      'pom.xml': pom(profile('it', plugins(FAILSAFE))),
      ...BOTH,
      ...workflowRunning('mvn verify -P it'),
    });
    expect(found.commands('integration')).toEqual([`mvn -B -Pit ${ONLY_FAILSAFE}`]);
  });

  test.each([
    ['only managed', `<build><pluginManagement><plugins>${FAILSAFE}</plugins></pluginManagement></build>`],
    ['skipped', `<properties><skipITs>true</skipITs></properties>${plugins(FAILSAFE)}`],
    ['in a profile that nothing asks for', profile('it', plugins(FAILSAFE))],
  ])('when %s, its tests are named as not run', (_, body) => {
    const found = detect({ 'pom.xml': pom(body), ...BOTH });
    expect(found.commands('integration')).toEqual([]);
    expect(found.risks).toEqual([expect.stringContaining('CartIT.java')]);
  });
});

describe('JaCoCo', () => {
  const rule = (counter: string) =>
    `<configuration><rules><rule><limits><limit><counter>${counter}</counter><minimum>0.85</minimum></limit></limits></rule></rules></configuration>`;
  const jacoco = (counter: string) =>
    plugin(
      'jacoco-maven-plugin',
      execution('prepare-agent'),
      execution('report', '<phase>test</phase>'),
      execution('check', rule(counter)),
    );

  test.each([
    ['LINE', 85],
    ['BRANCH', null],
  ])('shares the unit run and applies a rule on %s', (counter, coverageThreshold) => {
    const found = detect({ 'pom.xml': pom(plugins(jacoco(counter))), ...UNIT });
    expect(found.commands('coverage')).toEqual(['mvn -B test jacoco:report@report jacoco:check@check']);
    expect(found.first('coverage')).toMatchObject({
      suiteKey: found.first('unit')?.suiteKey,
      coverageThreshold,
      tools: ['maven', 'jacoco'],
    });
  });

  test('rules that may count on the integration tests get the whole build', () => {
    const found = detect({ 'pom.xml': pom(plugins(jacoco('LINE'), FAILSAFE)), ...BOTH });
    expect(found.commands('coverage')).toEqual(['mvn -B verify jacoco:report@report']);
    expect(found.first('coverage')?.suiteKey).not.toBe(found.first('unit')?.suiteKey);
    expect(found.commands('integration')[0]).toContain('-Djacoco.skip=true');
  });
});

describe('linters and PIT', () => {
  test.each([
    [
      'bound to the build',
      plugin('maven-checkstyle-plugin', execution('check')),
      ['mvn -B checkstyle:check@check'],
    ],
    [
      'that reads classes',
      plugin('spotbugs-maven-plugin', execution('check')),
      ['mvn -B test-compile spotbugs:check@check'],
    ],
    ['bound to nothing', plugin('maven-pmd-plugin'), []],
    ['that only rewrites', plugin('spotless-maven-plugin', execution('apply')), []],
    ['switched off', plugin('maven-pmd-plugin', execution('check', '<phase>none</phase>')), []],
  ])('a linter %s', (_, applied, commands) => {
    expect(detect({ 'pom.xml': pom(plugins(applied)), ...UNIT }).commands('lint')).toEqual(commands);
  });

  test('a linter of one module runs through the lifecycle', () => {
    const found = detect({
      'pom.xml': pom('<modules><module>cart</module></modules>'),
      'cart/pom.xml': pom(PARENT + plugins(plugin('maven-pmd-plugin', execution('check'))), 'cart'),
    });
    expect(found.commands('lint')).toEqual(['mvn -B --fail-at-end verify -DskipTests -DskipITs']);
  });

  test.each([
    ['on its command line', '', 'mvn verify spotless:check'],
    ['as a default goal', '<build><defaultGoal>verify spotless:check</defaultGoal></build>', 'mvn'],
  ])('a linter that CI runs %s', (_, body, run) => {
    expect(detect({ 'pom.xml': pom(body), ...UNIT, ...workflowRunning(run) }).commands('lint')).toEqual([
      'mvn -B spotless:check',
    ]);
  });

  test('PIT writes a report that can be read', () => {
    expect(detect({ 'pom.xml': pom(plugins(plugin('pitest-maven'))), ...UNIT }).commands('mutation')).toEqual(
      ['mvn -B test-compile pitest:mutationCoverage -DoutputFormats=XML,HTML'],
    );
  });
});

test('no results are expected of a build that only packages', () => {
  const found = detect({ 'pom.xml': pom(), Makefile: 'e2e:\n\tmvn package -DskipTests\n\tjourneys\n' });
  expect(found.first('e2e')).toMatchObject({ command: ['make', 'e2e'], tools: [] });
});
