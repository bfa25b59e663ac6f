import { describe, expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { commit, project, type Files } from '../support/project.js';
import { CART, placesOf } from '../support/shop.js';

test('a mutation report without a mutant is named as a risk', async () => {
  const { record } = await cliRecord(project({ 'pit.xml': '<mutations/>' }), ['report', 'pit.xml']);
  expect(record).toMatchObject({ mutation: null, risks: [expect.stringContaining('no tested mutant')] });
});

describe('declared commands', () => {
  const run = async (tier: string, script: string, files: Files = {}) => {
    const root = project();
    commit(root, {
      'tiergate.yml': `tiers: { ${tier}: [node, tool.cjs] }`,
      'tool.cjs': script,
      'cart.js': CART,
      ...files,
    });
    return (await cliRecord(root, ['--tiers', tier])).record;
  };

  test('the exit code alone decides a lint tier', async () => {
    const passing = await run('lint', 'console.log("cart.js:2:1: error: odd")');
    expect([passing.verdict, placesOf(passing, 'diagnostic')]).toEqual(['green', ['cart.js:2']]);
    expect((await run('lint', 'process.exit(1)')).verdict).toBe('red');
  });

  test.each([
    ['prints', 'console.log(report)'],
    ['writes', 'require("fs").writeFileSync("eslint-report.json", report)'],
  ])('a linter that %s a report needs no path', async (_, output) => {
    const report = [
      { filePath: 'cart.js', messages: [{ ruleId: 'semi', severity: 2, message: 'No.', line: 3 }] },
    ];
    const record = await run(
      'lint',
      `const report = '${JSON.stringify(report)}'; ${output}; process.exit(1)`,
    );
    expect(placesOf(record, 'diagnostic')).toEqual(['cart.js:3 semi']);
  });

  test('a coverage tier that yields no figure is red, whatever an earlier run left', async () => {
    const record = await run('coverage', '', { 'coverage/lcov.info': 'SF:cart.js\nDA:1,1\nend_of_record\n' });
    expect([record.verdict, record.coverage]).toEqual(['red', null]);
  });

  test('an ignored file counts once, whether a report gives it as relative or absolute', async () => {
    const script = `const { writeFileSync } = require('fs');
      writeFileSync('lcov.info', 'SF:built/cart.js\\nDA:1,1\\nend_of_record');
      writeFileSync('lcov-2.info', 'SF:' + process.cwd() + '/built/cart.js\\nDA:1,1\\nend_of_record');`;
    const record = await run('coverage', script, { '.gitignore': 'built' });
    expect(record.coverage).toMatchObject({ total: 1, files: [{ file: 'built/cart.js' }] });
  });

  test('79.99% is under 80%', async () => {
    const record = await run('coverage', 'console.log("Lines : 80% ( 7999/10000 )")');
    expect([record.verdict, record.coverage?.percent]).toEqual(['red', 79.99]);
  });

  test('a mutation run that leaves a tracked file changed is red', async () => {
    const record = await run('mutation', 'require("fs").appendFileSync("cart.js", "// mutant")');
    expect(record.reasons).toEqual([expect.stringContaining('cart.js')]);
  });
});
