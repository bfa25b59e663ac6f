import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import { commit } from '../../support/project.js';
import { carriesCoverage, js, recorded, VITEST } from './suite.js';

const shop = (gross: string, type = 'number') =>
  `export function gross(n: ${type}) {\n  return ${gross};\n}\nexport function greet(name: string) {\n  return name;\n}\n`;

describeWith(['toolbox/newest-runners', 'toolbox/oldest-runners', 'toolbox/measure'], 'Vitest', () => {
  test.each([
    ['measure', '--pool threads'],
    ['newest-runners', ''],
    ['oldest-runners', ''],
  ])('of %s runs the files that call a changed function %s', async (modules, flags) => {
    const { after } = await recorded(
      {
        'package.json': { ...VITEST['package.json'], scripts: { test: `vitest run --globals ${flags}` } },
        'shop.ts': shop('n * 2'),
        ...js('mail', "greet('A');", "import { greet } from './shop';"),
        ...js('tax', 'expect(gross(1)).toBe(2);', "import { gross } from './shop';"),
      },
      { modules },
    );
    expect(await after({ 'unused.ts': '' })).toBe('green');
    expect(await after({ 'shop.ts': shop('n * 3', '1 | 2') })).toBe('red tax');
  });

  test.each(['measure', 'newest-runners', 'oldest-runners'])(
    'of %s tells the line of a failure that has no stack',
    async (modules) => {
      const { root, run } = await recorded({ ...VITEST, ...js('tax') }, { modules });
      const failing = "const title = ['no', 'stack'].join();\n\ntest(title, () => Promise.reject('no'));\n";
      commit(root, { 'odd.test.js': failing });
      const { record } = await run();
      expect(record.test_results.filter(({ status }) => status === 'FAIL')).toMatchObject([
        { file: 'odd.test.js', line: 3 },
      ]);
    },
  );

  test.each(['measure', 'newest-runners'])(
    'of %s judges its threshold with the coverage of skipped files',
    (modules) => carriesCoverage(modules),
  );
});
