// Runs: staticcheck, gofumpt, goimports, golines, gremlins, ktlint, detekt, codenarc
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { source, testCheckers } from '../support/checkers.js';
import { workflowRunning } from '../support/in-memory.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

describeWith(['go', 'staticcheck', 'gofumpt', 'goimports', 'golines', 'gremlins'], 'Go', () => {
  const files = { 'go.mod': 'module example.com/shop\n\ngo 1.22\n' };
  /** These exit with 0 whatever they list, so a project tests the list. */
  const formatter = (tool: string) => ({
    tool,
    tier: 'lint',
    command: 'make lint',
    files: { ...files, Makefile: `lint:\n\t${tool} -l .\n\ttest -z "$$(${tool} -l .)"\n` },
    ...source('shop.go', 'package shop\n\nconst Total =#1\n', ' ', '   '),
    line: null,
  });
  testCheckers([
    {
      tool: 'staticcheck',
      tier: 'lint',
      command: 'staticcheck ./...',
      files,
      ...source('shop.go', 'package shop\n\nfunc #() {}\n', 'Total', 'total'),
      line: 3,
    },
    ...['gofumpt', 'goimports', 'golines'].map(formatter),
  ]);

  test.each([
    ['IsLarge(10) || !IsLarge(11)', { killed: 2, survived: 0 }],
    ['!IsLarge(20)', { killed: 1, survived: 1 }],
  ])('gremlins, with a test that fails if %s', async (condition, mutation) => {
    const root = project({
      ...files,
      ...workflowRunning('gremlins unleash'),
      '.gremlins.yaml': 'unleash:\n  timeout-coefficient: 100\n',
      'shop.go': 'package shop\n\nfunc IsLarge(n int) bool { return n > 10 }\n',
      'shop_test.go': `package shop\n\nimport "testing"\n\nfunc TestLarge(t *testing.T) {\n\tif ${condition} {\n\t\tt.Fail()\n\t}\n}\n`,
    });
    expect((await cliRecord(root, ['--tiers', 'mutation'])).record.mutation).toMatchObject(mutation);
  });
});

describeWith(['mvn'], 'Kotlin', () => {
  const pom = (group: string, artifact: string, version: string, configuration = '') => ({
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
      <build><sourceDirectory>src/main/kotlin</sourceDirectory><plugins><plugin>
        <groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version>${configuration}
      </plugin></plugins></build></project>`,
  });
  const file = 'src/main/kotlin/Shop.kt';
  testCheckers([
    {
      tool: 'ktlint',
      tier: 'lint',
      command: 'mvn ktlint:check',
      files: pom('com.github.gantsign.maven', 'ktlint-maven-plugin', '3.7.1'),
      ...source(file, 'const val TOTAL = 1#\n', '', ';'),
      line: 1,
    },
    {
      tool: 'detekt',
      tier: 'lint',
      command: 'mvn detekt:check',
      files: pom('com.github.ozsie', 'detekt-maven-plugin', '1.23.8'),
      ...source(file, 'fun total() {#}\n', ' println() ', ''),
      line: 1,
    },
  ]);
});

describeWith(['gradle'], 'Groovy', () => {
  const files = {
    'settings.gradle': '',
    'gradle.properties': 'org.gradle.daemon=false\n',
    'build.gradle':
      "plugins { id 'groovy'; id 'codenarc' }\nrepositories { mavenCentral() }\ndependencies { implementation localGroovy() }\ncodenarc { toolVersion = '3.7.0-groovy-4.0' }\n",
    'config/codenarc/codenarc.xml':
      '<ruleset xmlns="http://codenarc.org/ruleset/1.0"><ruleset-ref path="rulesets/basic.xml"/></ruleset>',
  };
  testCheckers([
    {
      tool: 'codenarc',
      tier: 'lint',
      command: 'gradle codenarcMain',
      files,
      ...source('src/main/groovy/Shop.groovy', 'class Shop { def total(n) { if (#) { n } } }\n', 'n', 'true'),
    },
  ]);
});
