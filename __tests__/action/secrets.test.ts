import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { secretsInEnvironment } from '../../src/checkout/secrets.js';
import { scanFolder } from '../../src/scan/folder.js';
import { action } from '../support/bundle.js';
import { project, type Files } from '../support/project.js';

const workflow = (steps: string, more = '') => ({
  '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    steps:\n${steps.replace(/^/gm, '      ')}\n${more}`,
});

function secretsOf(files: Files, env: Record<string, string>) {
  const root = project(files);
  return secretsInEnvironment(scanFolder(root), root, { GITHUB_JOB: 'test', ...env });
}

test('a variable that is filled from a secret reaches no output, whatever its name', async () => {
  const hook = 'https://hooks.example/services/T01/B02/a1b2c3d4e5';
  const root = project({
    ...workflow('- uses: acme/tiergate@v1\n  env:\n    SLACK_WEBHOOK: ${{ secrets.HOOK }}'),
    'a.test.js': `require('node:test')('posts', () => { throw new Error('no answer: ' + process.env.SLACK_WEBHOOK); });`,
  });
  const run = await action(root, { command: 'node --test' }, { env: { SLACK_WEBHOOK: hook } });
  const written = readdirSync(dirname(run.outputs['results-file']), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));

  expect(run.summary).toContain('no answer');
  expect([run.stdout, run.summary, ...written].join()).not.toContain('a1b2c3d4e5');
});

test.each<[string, Files]>([
  ['an index', workflow("- env:\n    HOOK: ${{ secrets[format('HOOK_{0}', matrix.site)] }}")],
  ['a part of the value', workflow('- env:\n    HOOK: ${{ vars.A }}-${{ secrets.B }}')],
  ['GITHUB_ENV', workflow('- run: echo "HOOK=${{ secrets.A }}" >> "$GITHUB_ENV"')],
  ['a shell variable', workflow('- run: echo "HOOK=$A" >> $GITHUB_ENV\n  env:\n    A: ${{ secrets.A }}')],
  [
    'the input of a local action',
    {
      ...workflow('- uses: ./ci/test\n  with:\n    hook: ${{ secrets.A }}'),
      'ci/test/action.yml': 'runs:\n  steps:\n    - env:\n        HOOK: ${{ inputs.hook }}\n',
    },
  ],
])('a secret is followed through %s', async (_, files) => {
  expect(await secretsOf(files, { HOOK: 'eu-plum' })).toContain('eu-plum');
});

test('the secret part of a value is also hidden alone', async () => {
  const files = workflow('- env:\n    URL: https://${{ matrix.host }}/${{ secrets.A }}/x');
  expect(await secretsOf(files, { URL: 'https://eu/plum/x' })).toEqual(['https://eu/plum/x', 'plum']);
});

test("a condition on a secret, and another job's variable of the same name, are left readable", async () => {
  const files = workflow(
    "- env:\n    MODE: ${{ secrets.A != '' && 'live' || 'stubbed' }}\n    STAGE: integration",
    '  deploy:\n    env:\n      STAGE: ${{ secrets.B }}\n      NODE_ENV: ${{ secrets.C }}\n',
  );
  expect(await secretsOf(files, { MODE: 'stubbed', STAGE: 'integration', NODE_ENV: 'test' })).toEqual([]);
});
