// These tools need an SDK or a registry that the tests do without. A script prints what each is known to print.

import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { workflowRunning } from '../support/in-memory.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';
import { placesOf, scripts } from '../support/shop.js';

async function runWith(tier: string, command: string, files: object, [program, script]: string[]) {
  const root = project({ ...workflowRunning(command), ...files, [program]: `#!/bin/sh\n${script}\n` });

  const PATH = `${join(root, 'bin')}${delimiter}${process.env.PATH}`;
  return (await cliRecord(root, ['--tiers', tier], { env: { PATH, ANDROID_HOME: root } })).record;
}

const prints = (output: string, code: number) => `cat <<'END'\n${output}\nEND\nexit ${code}`;
const writes = (file: string, data: object) =>
  `mkdir -p "$(dirname ${file})"; echo '${JSON.stringify(data)}' >${file}`;

describeWith(['sh', 'java'], 'a checker', () => {
  const cases = [
    {
      // https://github.com/microsoft/DefinitelyTyped-tools/tree/main/packages/dtslint
      tool: 'dtslint',
      tier: 'typecheck',
      command: 'npm run types',
      files: { 'package.json': scripts({ types: 'dtslint types' }, 'dtslint') },
      program: 'node_modules/.bin/dtslint',
      fault: prints('Error: types/test.ts:3:1\nERROR: 3:1  expect  Expected type to be: string', 1),
      shown: 'Expected type to be: string',
    },
    {
      // https://github.com/rectorphp/rector-src/pull/7619
      tool: 'rector',
      tier: 'lint',
      command: 'vendor/bin/rector process --dry-run',
      files: { 'composer.json': { 'require-dev': { 'rector/rector': '*' } }, 'vendor/autoload.php': '' },
      program: 'vendor/bin/rector',
      fault: prints('1) src/Cart.php:5\n\n [OK] 1 file would have been changed (dry-run) by Rector', 2),
      shown: 'src/Cart.php:5',
    },
    {
      // https://github.com/scalameta/sbt-scalafmt/issues/86
      tool: 'scalafmt',
      tier: 'lint',
      command: 'sbt scalafmtCheckAll',
      files: { 'build.sbt': '' },
      program: 'bin/sbt',
      fault: prints(
        "[warn] scalafmt: Cart.scala isn't formatted properly!\n[error] scalafmt: 1 files must be formatted",
        1,
      ),
      shown: 'Cart.scala',
    },
    {
      // https://googlesamples.github.io/android-custom-lint-rules/user-guide.html
      tool: 'android-lint',
      tier: 'lint',
      command: './gradlew lintDebug',
      files: {
        'settings.gradle': '',
        'gradle/wrapper/gradle-wrapper.jar': '',
        'build.gradle': "plugins { id 'com.android.library' }\nandroid { lint { } }",
        'src/Cart.kt': '\n\n',
      },
      program: 'gradlew',
      fault: prints('src/Cart.kt:2: Error: Call requires API level 26 (current min is 21) [NewApi]', 1),
      shown: 'Call requires API level 26',
    },
  ];

  test.each(cases)('$tool', async ({ tool, tier, command, files, program, fault, shown }) => {
    const clean = await runWith(tier, command, files, [program, 'exit 0']);
    const faulty = await runWith(tier, command, files, [program, fault]);

    expect(clean).toMatchObject({ verdict: 'green', steps: [{ framework: tool, status: 'passed' }] });
    expect(faulty).toMatchObject({ verdict: 'red', steps: [{ status: 'failed' }] });
    expect(JSON.stringify([faulty.findings, faulty.steps[0].output_tail])).toContain(shown);
  });
});

// https://github.com/xd009642/tarpaulin#usage
describeWith(['sh', 'cargo'], 'cargo-tarpaulin', () => {
  test.each([
    ['', 0, 'green'],
    ['Error: "Coverage is below the failure threshold 90.00% < 95.00%"', 1, 'red'],
  ])('ending with %j', async (ending, code, verdict) => {
    const files = {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\n',
      'src/lib.rs': '#[test]\nfn adds() {}\n',
    };
    const tests =
      'running 1 test\ntest adds ... ok\n\ntest result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out';
    const output = prints(`${tests}\n90.00% coverage, 9/10 lines covered\n${ending}`, code);
    const record = await runWith('coverage', 'cargo tarpaulin', files, ['bin/cargo-tarpaulin', output]);

    expect(record).toMatchObject({ verdict, coverage: { covered: 9, total: 10 } });
  });
});

// https://stryker-mutator.io/docs/stryker-net/reporters/#json-reporter
describeWith(['sh'], 'stryker-net', () => {
  test.each([
    ['Killed', []],
    ['Survived', ['Shop/Cart.cs:1 survived']],
  ])('with a mutant that is %s', async (status, survivors) => {
    const files = {
      'Shop.sln': 'Project("{1}") = "Tests", "Tests\\Tests.csproj", "{2}"\nEndProject\n',
      'Tests/Tests.csproj':
        '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk" /><PackageReference Include="xunit" /></ItemGroup></Project>',
      'Shop/Cart.cs': 'var isLarge = n > 10;\n',
      'Tests/CartTests.cs': 'class CartTests { [Fact] public void Adds() {} }',
    };
    const location = { start: { line: 1, column: 15 }, end: { line: 1, column: 21 } };
    const mutants = [{ id: '1', mutatorName: 'Equality mutation', replacement: 'n >= 10', status, location }];
    const report = {
      schemaVersion: '2',
      thresholds: { high: 80, low: 60 },
      files: { 'Shop/Cart.cs': { language: 'cs', source: 'var isLarge = n > 10;', mutants } },
    };
    const script = `[ "$1" = stryker ] || exit 0\n${writes('StrykerOutput/1/reports/mutation-report.json', report)}`;
    const record = await runWith('mutation', 'dotnet stryker', files, ['bin/dotnet', script]);

    expect(record.mutation).toMatchObject({ killed: 1 - survivors.length, survived: survivors.length });
    expect(placesOf(record, 'mutant')).toEqual(survivors);
  });
});
