import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { FIXTURES, type Files } from '../support/project.js';
import { checkout, jsTests, NODE_TEST, pyTests } from './loop-support.js';

const fails = (name: string) => name.startsWith('bad');
const each = (names: string[], text: (name: string) => string) => names.map(text).join('\n');

const goTests = (names: string[]) => `package shop
import ("os"; "testing")
func note(name string) { f, _ := os.OpenFile(os.Getenv("RAN"), os.O_APPEND|os.O_WRONLY, 0); f.WriteString(name + " ") }
${each(names, (name) => `func Test_${name}(t *testing.T) { note("${name}"); ${fails(name) ? 't.Fail()' : ''} }`)}
`;
const rustTests = (names: string[]) => `#[cfg(test)]
fn note(name: &str) {
  let mut file = std::fs::OpenOptions::new().append(true).open(std::env::var("RAN").unwrap()).unwrap();
  std::io::Write::write_all(&mut file, name.as_bytes()).unwrap();
}
${each(names, (name) => `#[test]\nfn ${name}() { note("${name} "); assert!(${!fails(name)}); }`)}
`;
const javaTests = (names: string[]) => `import java.nio.file.*;
public class ShopTest {
${each(names, (name) => `@org.junit.Test public void ${name}() throws Exception { Files.writeString(Path.of(System.getenv("RAN")), "${name} ", StandardOpenOption.APPEND); org.junit.Assert.assertTrue(${!fails(name)}); }`)}
}`;
const rubyTests = (names: string[]) =>
  `RSpec.describe 'shop' do\n${each(names, (name) => `it('${name} works') { File.write(ENV['RAN'], '${name} ', mode: 'a'); expect(${!fails(name)}).to be true }`)}\nend\n`;

const POM = readFileSync(join(FIXTURES, 'differences/junit/pom.xml'), 'utf8');
const crate = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const script = (test: string, more = {}) => ({ 'package.json': { scripts: { test }, ...more } });

interface Case {
  runner: string;
  needs?: string[];
  modules?: true | string;
  files: Files;
}

const NAMES = ['bad1', 'bad2', 'good'];
const RERUNS: Case[] = [
  { runner: 'jest', modules: true, files: { ...script('jest'), 'a.test.js': jsTests(NAMES) } },
  {
    runner: 'vitest',
    modules: true,
    files: { ...script('vitest run --globals'), 'a.test.js': jsTests(NAMES) },
  },
  { runner: 'mocha', modules: true, files: { ...script('mocha a.test.js'), 'a.test.js': jsTests(NAMES) } },
  { runner: 'pytest', needs: ['pytest'], files: { 'pytest.ini': '[pytest]', 'test_a.py': pyTests(NAMES) } },
  {
    runner: 'unittest',
    needs: ['python3'],
    files: { 'tiergate.yml': 'tiers: { unit: python3 -m unittest }', 'test_a.py': pyTests(NAMES) },
  },
  { runner: 'go test', needs: ['go'], files: { 'go.mod': 'module shop\n', 'a_test.go': goTests(NAMES) } },
  { runner: 'cargo', needs: ['cargo'], files: { 'Cargo.toml': crate('a'), 'src/lib.rs': rustTests(NAMES) } },
  {
    runner: 'Maven',
    needs: ['mvn'],
    files: { 'pom.xml': POM, 'src/test/java/ShopTest.java': javaTests(NAMES) },
  },
  {
    runner: 'RSpec',
    needs: ['rspec'],
    files: { 'tiergate.yml': 'tiers: { unit: rspec }', 'spec/a_spec.rb': rubyTests(NAMES) },
  },
];

for (const { runner, needs = [], modules, files } of RERUNS) {
  describeWith(needs, runner, () => {
    test('--failed runs only the failed tests', async () => {
      const { run } = checkout(files, { modules });
      expect((await run(['unit'])).ran).toEqual(NAMES);
      const { ran, record } = await run(['--failed']);
      expect(ran).toEqual(['bad1', 'bad2']);
      expect(record.reasons).toEqual(['unit: 2 tests failed.']);
    });
  });
}

/** Two members, of which `packages/a` has the test `good`. */
function members(filesOf: (name: string, tests: string[]) => Files): Files {
  const member = (name: string, test: string) =>
    Object.entries(filesOf(name, [test])).map(([path, content]) => [`packages/${name}/${path}`, content]);
  return Object.fromEntries([...member('a', 'good'), ...member('b', 'bad')]);
}
const packages = (head = '', more = {}) =>
  members((name, tests) => ({ 'package.json': { name, ...more }, 'a.test.js': jsTests(tests, head) }));
const WORKSPACES = { name: 'shop', workspaces: ['packages/*'] };

const MEMBERS: Case[] = [
  {
    runner: 'vitest',
    modules: true,
    files: { ...script('vitest run --globals', WORKSPACES), ...packages() },
  },
  {
    runner: 'node:test',
    modules: true,
    files: {
      ...script('node --test', WORKSPACES),
      'tiergate.yml': 'tiers: { unit: npm test }',
      ...packages(NODE_TEST),
    },
  },
  {
    runner: 'Turborepo',
    needs: ['toolbox/newest-runners'],
    modules: 'newest-runners',
    files: {
      ...script('turbo run test', { ...WORKSPACES, packageManager: 'npm@10.0.0' }),
      'turbo.json': { tasks: { test: { dependsOn: ['^build'], passThroughEnv: ['RAN'] }, build: {} } },
      ...packages(NODE_TEST, { scripts: { test: 'node --test' } }),
    },
  },
  {
    runner: 'pytest',
    needs: ['pytest'],
    files: {
      'pyproject.toml': '[project]\nname = "shop"\n[tool.pytest.ini_options]\ntestpaths = ["packages"]\n',
      'tiergate.yml': 'tiers: { unit: pytest }',
      ...members((name, tests) => ({
        'pyproject.toml': `[project]\nname = "${name}"\n`,
        [`test_${name}.py`]: pyTests(tests),
      })),
    },
  },
  {
    runner: 'go test',
    needs: ['go'],
    files: {
      'go.work': 'go 1.21\nuse ./packages/a\nuse ./packages/b\n',
      'tiergate.yml': 'tiers: { unit: go test -count=1 ./packages/a/... ./packages/b/... }',
      ...members((name, tests) => ({ 'go.mod': `module ${name}\ngo 1.21\n`, 'a_test.go': goTests(tests) })),
    },
  },
  {
    runner: 'cargo',
    needs: ['cargo'],
    files: {
      'Cargo.toml': '[workspace]\nmembers = ["packages/*"]\nresolver = "2"\n',
      ...members((name, tests) => ({ 'Cargo.toml': crate(name), 'src/lib.rs': rustTests(tests) })),
    },
  },
  {
    runner: 'Maven',
    needs: ['mvn'],
    files: {
      'pom.xml': POM.replace(
        '<properties>',
        '<packaging>pom</packaging><modules><module>packages/a</module><module>packages/b</module></modules>$&',
      ),
      ...members((name, tests) => ({
        'pom.xml': POM.replace('>shop<', `>${name}<`),
        'src/test/java/ShopTest.java': javaTests(tests),
      })),
    },
  },
];

for (const { runner, needs = [], modules, files } of MEMBERS) {
  describeWith(needs, runner, () => {
    test('--projects runs one member', async () => {
      const { ran, record } = await checkout(files, { modules }).run(['unit', '--projects', 'packages/a']);
      expect([record.reasons, ran]).toEqual([[], ['good']]);
      expect(record.steps).toMatchObject([{ narrowed: 'projects' }]);
    });
  });
}
