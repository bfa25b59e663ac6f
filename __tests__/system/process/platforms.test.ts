import { describe, expect, test } from '@jest/globals';
import { childEnvironment } from '../../../src/step/child-environment.js';
import { invocationOf } from '../../../src/system/process/invocation.js';
import { outputDecoder } from '../../../src/system/process/relay.js';
import type { Lookup } from '../../../src/system/process/program.js';
import { parsePs, type RunningProcess } from '../../../src/system/process/table.js';
import { membersOf, taskkillCommand } from '../../../src/system/process/tree.js';

const having =
  (files: string[]): Lookup['kindOf'] =>
  (file) =>
    files.includes(file) ? 'executable' : 'missing';

describe('Windows', () => {
  const Path = 'C:\\Windows\\System32;"C:\\node js";D:\\Git\\cmd;C:\\msys\\bin';
  const windows = (...files: string[]): Lookup => ({
    env: { Path, PathExt: '.EXE;.BAT;.CMD' },
    directory: 'C:\\work',
    platform: 'win32',
    kindOf: having(files),
  });

  test('finds the .cmd launcher, not the script beside it', () => {
    const lookup = windows('C:\\node js\\npm', 'C:\\node js\\npm.cmd');
    expect(invocationOf('npm test', lookup)).toEqual({ file: 'C:\\node js\\npm.cmd', args: ['test'] });
  });

  test.each(['./gradlew test', '.\\gradlew.bat test'])('%s is the batch file of the project', (command) => {
    const lookup = windows('C:\\work\\gradlew', 'C:\\work\\gradlew.bat');
    expect(invocationOf(command, lookup)).toEqual({ file: 'C:\\work\\gradlew.bat', args: ['test'] });
  });

  test.each([
    ['D:\\Git\\bin\\bash.exe', ['D:\\Git\\cmd\\git.exe', 'C:\\msys\\bin\\bash.exe']],
    ['C:\\Program Files\\Git\\bin\\bash.exe', []],
    ['C:\\msys\\bin\\bash.exe', []],
  ])("takes %s and never WSL's bash", (file, others) => {
    expect(invocationOf('a | b', windows('C:\\Windows\\System32\\bash.exe', file, ...others))).toMatchObject({
      file,
    });
  });

  test.each([
    ['bash x.sh', ['x.sh']],
    ['sh x.sh', ['x.sh']],
    ['./x.sh a', ['C:/work/x.sh', 'a']],
  ])("gives `%s` to Git's bash too", (command, args) => {
    const file = 'C:\\Program Files\\Git\\bin\\bash.exe';
    const lookup = windows('C:\\Windows\\System32\\bash.exe', 'C:\\work\\x.sh', file);
    expect(invocationOf(command, lookup)).toEqual({ file, args });
  });

  test('reads output in UTF-8 or in code page 1252, wherever it is cut', () => {
    const bytes = Buffer.concat([Buffer.from('✓ 😀 é '), Buffer.from('\x80 caf\xe9 caf\xe9', 'latin1')]);
    for (let cut = 0; cut <= bytes.length; cut++) {
      const { write, end } = outputDecoder('win32');
      expect(write(bytes.subarray(0, cut)) + write(bytes.subarray(cut)) + end()).toBe('✓ 😀 é € café café');
    }
  });

  test('says so if there is no bash', () => {
    expect(invocationOf('a | b', windows('C:\\Windows\\System32\\bash.exe'))).toEqual({
      error: expect.stringContaining('needs bash'),
    });
  });

  test('keeps one spelling of each variable, and joins Path with semicolons', () => {
    const host = { Path: 'C:\\bin', ci: 'yes', Temp: 'a', actions_runtime_token: 'x' };
    const env = childEnvironment(
      host,
      { variables: { TEMP: 'b' }, path: ['C:\\work\\.venv\\Scripts'] },
      'win32',
    );
    expect(env).toEqual({ Path: 'C:\\work\\.venv\\Scripts;C:\\bin', ci: 'yes', Temp: 'b' });
  });

  test("ends a tree with the system's own taskkill", () => {
    expect(taskkillCommand(42, { SYSTEMROOT: 'D:\\Win' })).toEqual([
      'D:\\Win\\System32\\taskkill.exe',
      ['/pid', '42', '/T', '/F'],
    ]);
  });
});

describe('POSIX', () => {
  const posix = (...files: string[]): Lookup => ({
    env: { PATH: '/usr/bin' },
    directory: '/work',
    platform: 'linux',
    kindOf: having(files),
  });
  const lookup = posix('/usr/bin/npm', '/usr/bin/time', '/bin/bash');

  test.each(['npm test', ' npm  test\n'])('%j runs directly', (command) => {
    expect(invocationOf(command, lookup)).toEqual({ file: '/usr/bin/npm', args: ['test'] });
  });

  test.each([
    'A=1 npm test',
    'cd web',
    'time npm test',
    'npm t *.js',
    'npm t ~',
    'npm t $A',
    'npm t "a"',
    'npm t # a',
    'npm ci\nnpm t',
  ])('%j runs under bash', (command) => {
    expect(invocationOf(command, lookup)).toEqual({
      file: '/bin/bash',
      args: ['--noprofile', '--norc', '-e', '-o', 'pipefail', '-c', command],
    });
  });

  test('without bash, sh is as strict', () => {
    expect(invocationOf('a | b', posix('/usr/bin/sh'))).toEqual({
      file: '/usr/bin/sh',
      args: ['-e', '-o', 'pipefail', '-c', 'a | b'],
    });
  });

  test("reads macOS's process list", () => {
    const [server, ...rest] = parsePs(
      '  501     1   500 S+   Fri Dec  4 05:28:35 2026     node server.js MARKS=abc\n  502   501   500 Z    Fri Dec  4 05:28:36 2026     (sh)\n',
    );
    expect(server).toMatchObject({
      pid: 501,
      parent: 1,
      group: 500,
      started: new Date(2026, 11, 4, 5, 28, 35).getTime(),
    });
    expect([server.carries('abc'), server.carries('xyz'), rest]).toEqual([true, false, []]);
  });
});

describe("a tree's members", () => {
  const tree = { leader: 100, started: 50, mark: 'ours' };
  const running = (pid: number, more: Partial<RunningProcess> = {}): RunningProcess => ({
    pid,
    parent: 1,
    group: pid,
    started: 60,
    carries: () => false,
    ...more,
  });
  const pids = (reach: 'group' | 'tree' | 'proven', ...table: RunningProcess[]) =>
    membersOf(tree, table, { reach, known: [] })
      .map(({ pid }) => pid)
      .sort();

  test('are its group, their children and those that carry its mark', () => {
    const table = [
      running(100, { started: 50 }),
      running(101, { group: 100 }),
      running(102, { parent: 101 }),
      running(103, { carries: () => true }),
      running(104),
    ];
    expect(pids('tree', ...table)).toEqual([100, 101, 102, 103]);
    expect(pids('group', ...table)).toEqual([100, 101]);
  });

  test.each(['group', 'tree', 'proven'] as const)(
    'are not a stranger that has been given its pid (%s)',
    (reach) => {
      expect(pids(reach, running(100), running(101, { group: 100, parent: 100 }))).toEqual([]);
    },
  );

  test("are a worker that a stranger's daemon started for it, but not the rest of that daemon's group", () => {
    const worker = running(201, { group: 200, parent: 200, carries: () => true });
    expect(pids('tree', running(200), worker, running(202, { group: 200, parent: 200 }))).toEqual([201]);
  });

  test('are found by the mark alone if its pid was never recorded', () => {
    const table = [running(100, { carries: () => true }), running(101, { group: 100 }), running(102)];
    const unstarted = { leader: null, started: null, mark: 'ours' };
    expect(membersOf(unstarted, table, { reach: 'proven', known: [] })).toEqual(table.slice(0, 2));
  });

  test('by an old record are not a leaderless group, unless one of it carries the mark', () => {
    expect(pids('proven', running(101, { group: 100 }))).toEqual([]);
    expect(
      pids('proven', running(101, { group: 100 }), running(102, { group: 100, carries: () => true })),
    ).toEqual([101, 102]);
  });
});
