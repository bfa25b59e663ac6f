import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { act, ACT_NEEDS } from '../support/act.js';
import { cli } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, project } from '../support/project.js';

const WORKFLOW = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        flavour: [plain]
    steps:
      - uses: actions/checkout@v5
      - uses: acme/tiergate@v1
        id: tiergate
      - if: always()
        run: echo "seen \${{ steps.tiergate.outputs.verdict }} \${{ steps.tiergate.outputs.passed }}/\${{ steps.tiergate.outputs.total }}"
`;

function testFile(expected: number) {
  return `const { test } = require('node:test');
const assert = require('node:assert');
test('passes', () => {});
test('adds', () => {
  assert.strictEqual(1 + 1, ${expected});
});
`;
}

function adding(expected: number) {
  const root = project({
    '.github/workflows/ci.yml': WORKFLOW,
    'package.json': { scripts: { test: 'node --test' } },
  });
  const base = commit(root, { 'sum.test.js': testFile(2) });
  return act(root, { base, head: commit(root, { 'sum.test.js': testFile(expected) }) });
}

describeWith(ACT_NEEDS, 'in a real workflow under act', () => {
  test('passing tests make the job green', () => {
    const run = adding(2);

    expect(run.log).toContain('seen green 2/2');
    expect(run).toMatchObject({ status: 0, job: 'success', post: 'success', errors: [] });
    expect(run.summary).toMatch(/Green: 2 tests passed[\s\S]*test \(plain\)/);
  });

  test('a failing test makes it red, with an annotation on its line', () => {
    const run = adding(3);

    expect(run.log).toContain('seen red 1/2');
    expect(run).toMatchObject({ status: 1, job: 'failure', post: 'success' });
    expect(run.summary).toContain('Red: 1 test failed');
    expect(run.errors).toEqual([expect.stringContaining('file=sum.test.js,line=5')]);
  });
});

const job = (steps: string, more = '') => `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest${more}
    steps:
      - uses: actions/checkout@v5
${steps.replace(/^/gm, '      ')}
`;

describeWith(
  [...ACT_NEEDS, 'pytest', 'coverage', 'go'],
  'a migrated workflow has the colour and totals of the original',
  () => {
    test.each([
      {
        name: 'a step that talks to the runner, and a pipe that the default shell lets fail',
        workflow: job(
          [
            '- id: test\n  run: node --test --test-reporter=tap && echo size=7 >>"$GITHUB_OUTPUT"',
            '- run: test ${{ steps.test.outputs.size }} = 7 && grep -r debugger *.js | wc -l',
          ].join('\n'),
        ),
        files: { 'sum.test.js': testFile(2) },
        colour: 'success',
        printed: /# pass 2\n(.*\n)*.*# fail 0/,
        summary: /Green: 2 tests passed/,
      },
      {
        name: 'a called workflow that is given its command, and names its shell',
        workflow: `on: pull_request
jobs:
  check:
    uses: ./.github/workflows/node.yml
    with: { command: node --test --test-reporter=tap | cat }
`,
        files: {
          'sum.test.js': testFile(3),
          '.github/workflows/node.yml': job(
            '- name: Checks\n  run: ${{ inputs.command }}\n  shell: bash',
          ).replace('pull_request', '{ workflow_call: { inputs: { command: { type: string } } } }'),
        },
        colour: 'failure',
        printed: /# fail 1/,
        summary: /1 test failed[^]*sum\.test\.js:5[^]*\| Checks \| unit \| exit 1/,
      },
      {
        name: 'coverage that a later step prints, and a step that may fail',
        workflow: job(
          '- run: coverage run -m pytest\n- run: coverage report\n- run: exit 3\n  continue-on-error: true',
        ),
        files: { 'test_a.py': 'def test_a():\n    pass\n' },
        colour: 'success',
        printed: /TOTAL.*100%/,
        summary: /Green: 1 test passed, 100% covered[^]*exited with code 3/,
      },
      {
        name: 'pytest, with a matrix and a failure',
        workflow: job(
          '- run: pytest -k ${{ matrix.word }}\n  env: { MODE: test }',
          '\n    strategy: { matrix: { word: [mode] } }',
        ),
        files: {
          'test_a.py':
            'import os\ndef test_mode(): assert os.environ["MODE"] == "test"\ndef test_mode_off(): assert 0\ndef test_other(): pass',
        },
        colour: 'failure',
        printed: /1 failed, 1 passed/,
        summary: /1 test failed[^]*1 passed/,
      },
      {
        name: 'Go, in a folder, beside a check that the catalog lacks',
        workflow: job(
          '- run: go test -v ./...\n  working-directory: api\n- run: ./no-todo',
          `\n    env: { GOCACHE: "${goCache()}" }`,
        ),
        files: {
          'api/go.mod': 'module api\ngo 1.19',
          'api/a_test.go': 'package api\nimport "testing"\nfunc TestA(t *testing.T) {} // TODO',
          'no-todo': '#!/bin/sh\n! grep -r TODO api',
        },
        colour: 'failure',
        printed: /--- PASS: TestA/,
        summary: /1 passed/,
      },
    ])('$name', async ({ workflow, files, colour, printed, summary }) => {
      const root = project({ '.github/workflows/ci.yml': workflow, ...files });
      const base = commit(root);
      const original = act(root, { base, head: base });
      await cli(root, ['migrate', '--write', '--action', 'acme/tiergate@v1']);
      const migrated = act(root, { base, head: commit(root) });

      expect([original.job, migrated.job]).toEqual([colour, colour]);
      expect(stripVTControlCharacters(original.log)).toMatch(printed);
      expect(migrated.summary).toMatch(summary);
    });
  },
);

/** act has an empty home, where Go would compile its library anew. */
function goCache() {
  return spawnSync('go', ['env', 'GOCACHE'], { encoding: 'utf8' }).stdout?.trim();
}
