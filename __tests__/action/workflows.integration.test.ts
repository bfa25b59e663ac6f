import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { describeWith } from '../support/needs.js';
import { commit, project, REPOSITORY } from '../support/project.js';

const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8').replaceAll('\r\n', '\n');
const indent = (text: string, spaces: number) => text.replace(/^(?=.)/gm, ' '.repeat(spaces));

function filesIn(folder: string, pattern: RegExp) {
  const names = existsSync(join(REPOSITORY, folder)) ? readdirSync(join(REPOSITORY, folder)) : [];
  return names.filter((name) => pattern.test(name)).map((name) => `${folder}/${name}`);
}

/** An example may be a whole workflow, its jobs, or some steps. */
function asWorkflow(example: string) {
  const parsed = parse(example);
  const steps = (text: string) => `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n${indent(text, 4)}`;
  if (Array.isArray(parsed)) return steps(`steps:\n${indent(example, 2)}`);
  if ('steps' in parsed) return steps(example);
  if (!('jobs' in parsed)) return `on: push\njobs:\n${indent(example, 2)}`;
  return 'on' in parsed ? example : `on: push\n${example}`;
}

function examplesIn(page: string) {
  const text = read(page);
  return [...text.matchAll(/^( *)```ya?ml\n([\s\S]*?)^\1```/gm)]
    .filter(([, , example]) => /^[ -]*(uses|runs-on):/m.test(example))
    .map(({ 1: margin, 2: example, index }) => [
      `${page}:${text.slice(0, index).split('\n').length}`,
      asWorkflow(example.replace(new RegExp(`^${margin}`, 'gm'), '')),
    ]);
}

/** As a local action, ours has its inputs and outputs checked against action.yml. */
function lint(workflow: string) {
  const local = workflow.replace(/uses: \S+\/tiergate@\S+/g, 'uses: ./');
  const root = project({
    'action.yml': read('action.yml'),
    'dist/index.js': '',
    'dist/post.js': '',
    '.github/workflows/a.yml': local,
  });
  commit(root);
  const { status, stdout, stderr } = spawnSync('actionlint', ['-no-color'], { cwd: root, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

describeWith(['actionlint'], 'actionlint', () => {
  const workflows = filesIn('.github/workflows', /\.ya?ml$/).map((file) => [file, read(file)]);
  const examples = [...filesIn('.', /^README\.md$/), ...filesIn('docs', /\.md$/)].flatMap(examplesIn);

  test.each([...workflows, ...examples])('passes %s', (_, workflow) => {
    expect(lint(workflow)).toEqual({ status: 0, output: '' });
  });

  test('would notice an input that the action lacks', () => {
    expect(lint(asWorkflow('- uses: OWNER/tiergate@v1\n  with: { instal: true }\n')).output).toContain(
      '"instal"',
    );
  });
});
