import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { eventEnv, pullRequest } from '../action/scenes.js';
import { PACKAGES, testFile, unaffectedIn, workspace } from '../history/workspace.js';
import { action, DIST } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, git, project, REPOSITORY, scratchFolder } from '../support/project.js';
import { blocks, DOCS, stepsIn } from './pages.js';

const guide = (name: string) => blocks(`docs/guides/${name}.md`, 'yaml');

function inputsOf(workflow: string) {
  const [step] = stepsIn(parse(workflow));
  return Object.fromEntries(Object.entries(step.with).map(([name, value]) => [name, String(value)]));
}

describeWith(['actionlint'], 'actionlint accepts', () => {
  const lint = (input: string) => spawnSync('actionlint', ['-shellcheck=', '-'], { input, encoding: 'utf8' });

  /** An example may be only the steps of a job, or only its jobs. A config is none of these. */
  function workflowOf(text: string) {
    const value = parse(text);
    if ('jobs' in value) return text;
    const jobs = Array.isArray(value) ? { test: { 'runs-on': 'ubuntu-latest', steps: value } } : value;
    if (!Object.values(jobs).every((job) => job.steps)) return null;
    const needed = Object.values(jobs).flatMap(({ needs = [] }) => needs);
    const others = needed.map((id) => [id, { 'runs-on': 'ubuntu-latest', steps: [{ run: 'make' }] }]);
    return stringify({ on: 'push', jobs: { ...Object.fromEntries(others), ...jobs } });
  }

  const examples = ['README.md', ...DOCS].flatMap((page) => blocks(page, 'yaml').map((text) => [page, text]));
  test.each(examples.filter(([, text]) => workflowOf(text)))('a workflow of %s', (_, text) => {
    expect(lint(workflowOf(text))).toMatchObject({ status: 0, stdout: '' });
  });

  const own = join(REPOSITORY, '.github/workflows');
  test.each(readdirSync(own))('our own %s', (name) => {
    expect(lint(readFileSync(join(own, name), 'utf8'))).toMatchObject({ status: 0, stdout: '' });
  });
});

describeWith(['pg_virtualenv'], 'the Postgres guide', () => {
  test('gives the tests a database with the schema, and drops it', () => {
    const query =
      "require('node:child_process').execFileSync('psql', ['-Atc', 'select count(*) from orders'])";
    const root = project({
      'package.json': { scripts: { 'test:integration': 'node --test' } },
      'tiergate.yml': blocks('docs/environments.md', 'yaml')[1],
      'schema.sql': 'create table orders (id int); insert into orders values (1);',
      'a.test.js': testFile('counts', `assert.equal(String(${query}), '1\\n');`),
    });
    const folder = scratchFolder();
    // It starts a throw-away server on loopback, and sets the variables that the guide's workflow does.
    const command = [
      '-t',
      process.execPath,
      join(DIST, 'cli.js'),
      'integration',
      '--history',
      'false',
      '--output-directory',
      folder,
    ];
    const { status, stdout } = spawnSync('pg_virtualenv', command, { cwd: root, encoding: 'utf8' });

    expect([status, stdout]).toEqual([0, expect.stringContaining('Green')]);
    expect(JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8')).steps).toMatchObject([
      { counts: { passed: 1 }, lifecycle: { setup: 'passed', teardown: 'verified' } },
    ]);
  });
});

test('the monorepo guide runs everything on a push, and what is affected on a pull request', async () => {
  const [workflow] = guide('monorepo');
  const { root, sha, env } = workspace({ 'tiergate.yml': '', '.github/workflows/ci.yml': workflow });
  expect((await action(root, inputsOf(workflow), { env })).outputs).toMatchObject({
    verdict: 'green',
    passed: '3',
  });

  const head = commit(root, { 'packages/mail/note.txt': '' });
  const event = eventEnv('pull_request', pullRequest({ base: sha, head }));
  const { outputs, record } = await action(root, inputsOf(workflow), { env: { ...env, ...event } });
  expect([outputs.verdict, outputs.passed, unaffectedIn(record).length]).toEqual(['green', '1', 2]);
});

describeWith(['toolbox/newest-runners'], "the monorepo guide's config for Turborepo", () => {
  test('runs what the tool chooses, and is green if that is nothing', async () => {
    const names = ['money', 'cart', 'mail'];
    const files = {
      'package.json': {
        ...(PACKAGES['package.json'] as object),
        name: 'shop',
        packageManager: 'npm@10.8.2',
        devDependencies: { turbo: '*' },
      },
      'package-lock.json': {
        lockfileVersion: 3,
        packages: Object.fromEntries(names.map((name) => [`packages/${name}`, { name }])),
      },
      'turbo.json': { tasks: { test: {} } },
      '.gitignore': '.turbo\n',
      'tiergate.yml': guide('monorepo')[1],
    };
    const { root, run } = workspace(files, PACKAGES, { modules: 'newest-runners' });
    const env = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
    git(root, 'checkout', '-qb', 'topic');
    const idle = await run([], env);
    expect([idle.record.verdict, unaffectedIn(idle.record)]).toEqual(['green', ['unit']]);

    commit(root, { 'packages/mail/note.txt': '' });
    expect((await run([], env)).record.test_results).toMatchObject([{ test_name: 'mail', status: 'PASS' }]);
  });
});
