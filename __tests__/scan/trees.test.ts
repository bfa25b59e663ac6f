import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Problem } from '../../src/model/problem.js';
import { scanCommit } from '../../src/scan/commit.js';
import { scanFolder } from '../../src/scan/folder.js';
import { findWorkspace } from '../../src/scan/workspace.js';
import { git as runGit } from '../../src/system/git.js';
import { localMachine } from '../../src/system/machine.js';
import { commit, git, project, writeFiles } from '../support/project.js';

const INSTALLED = {
  'node_modules/a/index.js': '',
  'web/node_modules/b/index.js': '',
  'any-name/pyvenv.cfg': '',
  'any-name/bin/activate': '',
};

describe('a folder', () => {
  test('lists tracked and untracked files, but none that is ignored, deleted or installed', () => {
    const root = project();
    commit(root, { '.gitignore': 'out\n', 'gone.txt': '', 'größe/日本 "語".py': '' });
    writeFiles(root, { ...INSTALLED, 'new\tfile.txt': '', 'out/built.js': '' });
    rmSync(join(root, 'gone.txt'));
    expect(scanFolder(root).files).toEqual(['.gitignore', 'größe/日本 "語".py', 'new\tfile.txt']);
  });

  test.each([
    [2, 1],
    [2, 4000],
    [60, 4000],
  ])('finds %i untracked files at any depth beside %i others, whatever they are called', (count, others) => {
    const root = project();
    const tracked = [
      'a/b/c/tracked',
      ...Array.from({ length: others }, (_, index) => `many/module-${index}.js`),
    ];
    commit(root, Object.fromEntries(tracked.map((path) => [path, ''])));
    const beside = Array.from({ length: count }, (_, index) => `a/b/[${index}] *.js`);
    const untracked = [...beside, 'a/new/deep/ä.js', 'a/b/c/:x', '-top'];
    writeFiles(root, Object.fromEntries(untracked.map((path) => [path, ''])));
    expect(scanFolder(root).files).toEqual([...tracked, ...untracked].sort());
    expect(scanFolder(join(root, 'a/b/c')).files).toEqual([':x', 'tracked']);
  });

  test.each([
    ['is no repository', {}],
    ['git refuses', { '.git': 'gitdir: /nowhere' }],
  ])('is walked where it %s, without following a loop of links', (_, files) => {
    const root = project({ ...INSTALLED, ...files, 'src/a.py': '', 'target/CACHEDIR.TAG': '' });
    symlinkSync('..', join(root, 'src/loop'));
    symlinkSync('self', join(root, 'self'));
    symlinkSync('src/a.py', join(root, 'link.py'));
    expect(scanFolder(root).files).toEqual(['link.py', 'src/a.py']);
  });

  test('leaves a submodule out', () => {
    const [root, library] = [project(), project()];
    commit(library, { 'package.json': '{}' });
    commit(root, { 'a.txt': '' });
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', library, 'library');
    expect(scanFolder(root).files).toEqual(['.gitmodules', 'a.txt']);
  });

  test('reads a file however it was saved', () => {
    const root = project({ bom: '\uFEFFa\r\nb', wide: Buffer.from('\uFEFFa\r\nb', 'utf16le') });
    expect(['bom', 'wide'].map(scanFolder(root).read)).toEqual(['a\nb', 'a\nb']);
  });

  test('reads nothing outside its root, and no folder', () => {
    const outer = project({ secret: 'x', 'inner/src/a': '' });
    symlinkSync('../secret', join(outer, 'inner/link'));
    const paths = ['../secret', 'link', join(outer, 'secret'), 'src'];
    expect(paths.filter(scanFolder(join(outer, 'inner')).has)).toEqual([]);
    expect(paths.map(scanFolder(join(outer, 'inner')).read)).toEqual([null, null, null, null]);
  });
});

describe('a commit', () => {
  test('is read as it was, through its links', () => {
    const root = project({ 'ä/a.txt': 'old\r\n' });
    symlinkSync('ä/a.txt', join(root, 'link'));
    symlinkSync('loop', join(root, 'loop'));
    const old = commit(root);
    commit(root, { 'ä/a.txt': 'new', 'later.txt': '' });
    const tree = scanCommit(root, old);
    expect(tree.files).toEqual(['link', 'ä/a.txt']);
    expect(['ä/a.txt', 'link', 'later.txt'].map(tree.read)).toEqual(['old\n', 'old\n', null]);
  });

  test('gives many manifests with two git processes', () => {
    const names = Array.from({ length: 40 }, (_, index) => `p${index}/package.json`);
    const root = project(Object.fromEntries(names.map((name) => [name, name])));
    const head = commit(root);
    const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
    const spy = project({ git: `#!/bin/sh\necho >> "$0.log"\nexec "${real}" "$@"\n` });
    const { PATH } = process.env;
    process.env.PATH = spy + delimiter + PATH;
    try {
      expect(names.map(scanCommit(root, head).read)).toEqual(names);
    } finally {
      process.env.PATH = PATH;
    }
    expect(readFileSync(join(spy, 'git.log'), 'utf8')).toBe('\n\n');
  });

  test('that is not there is a problem with a remedy', () => {
    const root = project();
    commit(root);
    expect(() => scanCommit(root, 'f'.repeat(40))).toThrow(Problem);
  });
});

describe('the workspace', () => {
  test('is the enclosing checkout, unless that ignores the directory', () => {
    const root = project({ 'tmp/copy/a': '' });
    commit(root, { '.gitignore': 'tmp\n', 'apps/web/a': '' });
    const copy = join(root, 'tmp/copy');
    expect(findWorkspace(join(root, 'apps/web'), join(root, 'apps'))).toEqual({ root, base: 'apps/web' });
    expect(findWorkspace(copy, root)).toEqual({ root: copy, base: '.' });
  });

  test("is otherwise the host's directory, if that holds it", () => {
    const root = project({ 'web/a': '' });
    expect(findWorkspace(join(root, 'web'), root)).toEqual({ root, base: 'web' });
    expect(findWorkspace(root, project())).toEqual({ root, base: '.' });
  });
});

test('git gives its output, or its complaint', async () => {
  const root = project();
  const head = commit(root);
  expect(await runGit(root, ['rev-parse', 'HEAD'])).toMatchObject({ ok: true, stdout: `${head}\n` });
  expect(await runGit(root, ['show', 'nothing'])).toMatchObject({
    ok: false,
    stderr: expect.stringContaining('nothing'),
  });
  expect((await runGit(join(root, 'absent'), ['status'])).ok).toBe(false);
});

test('the machine finds only executable files on PATH', () => {
  const root = project({ 'bin/tool': '#!/bin/sh\n', 'bin/notes': 'text', 'bin/folder/a': '' });
  const machine = localMachine(root, { PATH: join(root, 'bin') });
  expect(['tool', 'notes', 'folder'].map(machine.which)).toEqual([join(root, 'bin/tool'), null, null]);
  expect([machine.list('bin'), machine.list('absent')]).toEqual([['folder', 'notes', 'tool'], []]);
});
