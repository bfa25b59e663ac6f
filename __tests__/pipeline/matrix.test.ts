import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { action, cliRecord } from '../support/bundle.js';
import { commit, project, scratchFolder, writeFiles } from '../support/project.js';

const names = (record) => record.test_results.map((row) => row.test_name).sort();
const jestFile = (name: string) => `test('${name}', () => expect(require('./${name}').used()).toBe(1));\n`;
const source = 'exports.used = () => {\n  return 1;\n};\nexports.unused = () => {\n  return 2;\n};\n';

describe('plan, legs and merge', () => {
  const state = {} as { root: string; legs: string[]; files: string[] };

  beforeAll(async () => {
    const root = project(
      {
        'package.json': {
          scripts: { test: 'jest', coverage: 'jest --coverage' },
          devDependencies: { jest: '30' },
        },
        'tiergate.yml':
          'tiers: { unit: { shards: 2 } }\nprojects: { tools: { tiers: { lint: echo clean } } }\ncoverage: { target: 70, changed-lines: 50 }\n',
        '.gitignore': 'coverage\n',
        'tools/keep': '',
        ...Object.fromEntries(
          ['a', 'b', 'c'].flatMap((name) => [
            [`${name}.js`, source],
            [`${name}.test.js`, jestFile(name)],
          ]),
        ),
      },
      { modules: true },
    );
    commit(root);
    writeFiles(root, { 'a.js': source.replace('return 1', 'return 2 - 1') });
    const { outputs } = await action(root, { mode: 'plan' });
    const legs = JSON.parse(outputs.matrix).include.map(({ leg }) => leg);
    const files = [];
    for (const leg of legs)
      files.push(join((await cliRecord(root, ['--leg', leg, '--base', 'HEAD'])).folder, 'results.json'));
    Object.assign(state, { root, legs, files });
  });

  /** In an empty folder: merging needs no checkout. */
  const merge = (files: string[], flags: string[] = []) =>
    cliRecord(project(), ['merge', ...files, ...flags]);

  function edited(file: string, edit: (record) => void) {
    const record = JSON.parse(readFileSync(file, 'utf8'));
    edit(record);
    const copy = join(scratchFolder(), 'results.json');
    writeFileSync(copy, JSON.stringify(record));
    return copy;
  }

  test('the merged tests and coverage are those of an unsharded run', async () => {
    const [whole, merged] = [await cliRecord(state.root, ['--base', 'HEAD']), await merge(state.files)];
    expect([state.legs.length, whole.code, merged.code]).toEqual([3, 0, 0]);
    expect(names(merged.record)).toEqual(['a', 'b', 'c']);
    expect(merged.record.test_results.map((row) => row.tc_id).sort()).toEqual(
      whole.record.test_results.map((row) => row.tc_id).sort(),
    );
    expect(merged.record.coverage).toMatchObject({
      covered: 9,
      total: 12,
      target: 70,
      changed_lines: { covered: 1, total: 1 },
    });
    expect(merged.record.coverage).toEqual(whole.record.coverage);
    expect(merged.record.tiers).toEqual(whole.record.tiers);
    expect(merged.record.risks.sort()).toEqual(whole.record.risks.sort());
  });

  test("the shards' coverage target is applied to their sum", async () => {
    const raised = state.files.map((file) =>
      edited(file, ({ steps }) => steps.forEach((step) => (step.coverage_target &&= 80))),
    );
    const { record } = await merge(raised);
    expect(record.reasons).toEqual([
      expect.stringContaining('75% of lines are covered, under the target of 80%'),
    ]);
    expect(record.tiers).toContainEqual({ name: 'coverage', status: 'failed' });
  });

  test('a missing leg, and a file that is no record, are red', async () => {
    const junk = join(project({ 'results.json': '{}' }), 'results.json');
    const { code, record } = await merge([...state.files.slice(1), junk]);
    expect([code, record.execution_summary.total_tests]).toEqual([1, 3]);
    expect(record.reasons).toEqual([
      expect.stringContaining('is not a results.json'),
      expect.stringContaining('Matrix job 1 of 3 is missing'),
    ]);
  });

  test('a copy of a record counts once, and an absolute glob finds them', async () => {
    const folder = scratchFolder();
    [...state.files, state.files[1]].forEach((file, index) =>
      copyFileSync(file, join(folder, `${index}.json`)),
    );
    const { code, record } = await merge([join(folder, '*.json')]);
    expect([code, record.execution_summary.total_tests]).toEqual([0, 3]);
  });

  test('a leg that this checkout does not plan is refused', async () => {
    const { code, record } = await cliRecord(project({ 'tiergate.yml': 'tiers: { unit: echo }' }), [
      '--leg',
      state.legs[1],
    ]);
    expect([code, record.reasons[0]]).toEqual([2, expect.stringContaining('has no matrix job')]);
  });
});

test('shards are refused for a runner that cannot share out its tests', async () => {
  const { code, record } = await cliRecord(
    project({ 'tiergate.yml': 'tiers: { unit: { run: node --test, shards: 2 } }' }),
    ['plan'],
  );
  expect([code, record.reasons[0]]).toEqual([2, expect.stringMatching(/node-test cannot be sharded.*jest/)]);
});

test("a user's own matrix: each job's newest attempt counts, and a missing job is red", async () => {
  const root = project({
    'pass.xml': '<testsuite><testcase name="a"/></testsuite>',
    'fail.xml': '<testsuite><testcase name="a"><failure/></testcase></testsuite>',
  });
  const job = async (index: number, attempt: number, reports: string) => {
    const inputs = {
      mode: 'report',
      reports,
      name: `os-${index}`,
      'job-index': `${index}`,
      'job-total': '2',
    };
    return (await action(root, inputs, { env: { GITHUB_RUN_ID: '7', GITHUB_RUN_ATTEMPT: `${attempt}` } }))
      .outputs['results-file'];
  };
  const [first, failed, rerun] = [
    await job(0, 1, 'pass.xml'),
    await job(1, 1, 'fail.xml'),
    await job(1, 2, 'pass.xml'),
  ];
  const merge = (files: string[]) =>
    action(root, { mode: 'merge', reports: files.join('\n') }, { env: { GITHUB_RUN_ID: '7' } });
  const { outputs, record } = await merge([first, failed, rerun]);
  expect([outputs.verdict, outputs.total, new Set(record.test_results.map((row) => row.tc_id)).size]).toEqual(
    ['green', '2', 2],
  );
  expect((await merge([first, failed])).record.reasons).toEqual(['[os-1] 1 test failed.']);
  expect((await merge([first])).record.reasons).toEqual([
    expect.stringContaining('Job 2 of 2 in the matrix of test is missing'),
  ]);
});
