import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { INSIDE_RUNNER, type Attachment } from '../../src/catalog/listener.js';
import { LISTENERS } from '../../src/catalog/listeners.js';
import { DIST } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project, scratchFolder, type Files } from '../support/project.js';

/** Prints how it was called. */
const ECHO = `#!/bin/sh\necho "$${INSIDE_RUNNER}|$*"\nexit 7\n`;

function attached(runner: string, files: Files, outer: NodeJS.ProcessEnv = {}) {
  const directory = project(files);
  const results = scratchFolder();
  const env: NodeJS.ProcessEnv = {
    PATH: [join(directory, 'bin'), '/usr/bin', '/bin'].join(delimiter),
    ...outer,
  };
  for (const listener of LISTENERS.filter(({ runners }) => runners.includes(runner))) {
    const places = {
      assets: join(DIST, 'listeners'),
      scratch: join(scratchFolder(), "it's here"),
      results,
      directory,
    };
    Object.assign(env, listener.attach({ ...places, env, scope: { kind: 'all' } } satisfies Attachment));
  }
  const run = (command: string) =>
    spawnSync('/bin/sh', ['-c', command], { cwd: directory, env, encoding: 'utf8' });
  return { env, results, run };
}

describeWith(['sh'], 'a shim', () => {
  test.each([
    [
      'dotnet-test',
      'dotnet test Shop.sln -- A=1',
      /^dotnet\|test Shop.sln --logger trx;LogFilePrefix=tiergate-\w+ -- A=1$/,
    ],
    ['dotnet-test', 'dotnet test --logger trx', /^dotnet\|test --logger trx$/],
    ['dotnet-test', 'dotnet build tests', /^\|build tests$/],
    ['dart-test', 'dart test -N a', /^dart\|test --file-reporter=json:\/\S+\/dart-test\.\S+ -N a$/],
    ['dart-test', 'flutter test --file-reporter json:own', /^flutter\|test --file-reporter json:own$/],
    ['ctest', 'ctest -j2', /^ctest\|-j2$/],
    [
      'go-test',
      'go test ./a -run X -own value -v -args -x',
      /^go\|test -run X -v -json=true \.\/a -own value -args -x$/,
    ],
    ['go-test', 'go -C a test', /^go\|-C a test -json=true$/],
    ['go-test', 'go test -c ./a', /^\|test -c \.\/a$/],
    ['go-test', 'go vet ./test', /^\|vet \.\/test$/],
    ['go-test', 'JEST_WORKER_ID=1 go test', /^\|test$/],
    ['go-test', `${INSIDE_RUNNER}=jest go test`, /^jest\|test$/],
    ['cargo-test', 'cargo +nightly test', /^cargo-test\|\+nightly test$/],
    ['cargo-test', 'cargo run test', /^\|run test$/],
  ])('of %s passes on `%s`, and its exit code', (runner, command, call) => {
    const programs = ['dotnet', 'dart', 'flutter', 'ctest', 'go', 'cargo'].map((name) => [
      `bin/${name}`,
      ECHO,
    ]);
    const { status, stdout } = attached(runner, Object.fromEntries(programs)).run(command);
    expect([status, stdout.trim()]).toEqual([7, expect.stringMatching(call)]);
  });

  test('adds no logger where dotnet would refuse it', () => {
    const files = { 'bin/dotnet': ECHO, 'global.json': { test: { runner: 'Microsoft.Testing.Platform' } } };
    expect(attached('dotnet-test', files).run('dotnet test').stdout).toBe('dotnet|test\n');
  });

  test('dies by the signal that ended the program', () => {
    const { signal } = attached('go-test', { 'bin/go': '#!/bin/sh\nkill -TERM $$\n' }).run('exec go test');
    expect(signal).toBe('SIGTERM');
  });

  test('still listens when Tiergate itself was started by a test', () => {
    const { run, results } = attached('go-test', { 'bin/go': ECHO }, { JEST_WORKER_ID: '1' });
    run('go test');
    expect(readdirSync(results).filter((name) => name.endsWith('.jsonl'))).toHaveLength(1);
  });

  test('gives back the variables that macOS takes from a shell', () => {
    const files = { 'bin/go': '#!/bin/sh\necho "$DYLD_LIBRARY_PATH"\n' };
    const { run } = attached('go-test', files, { DYLD_LIBRARY_PATH: "/opt/it's lib" });
    expect(run('unset DYLD_LIBRARY_PATH; go env').stdout).toBe("/opt/it's lib\n");
  });

  test('is not made for a program that is missing', () => {
    expect(attached('dart-test', {}).run('command -v dart').stdout).toBe('');
  });
});

test.each([
  ['pytest', 'PYTHONPATH', /tiergate-python/g],
  ['minitest', 'RUBYOPT', /tiergate_minitest/g],
  ['rspec', 'SPEC_OPTS', /--require/g],
  ['phpunit', 'PHP_INI_SCAN_DIR', /tiergate-php/g],
])("%s's listener replaces that of an outer Tiergate, and keeps the user's %s", (runner, variable, ours) => {
  const outer = attached(runner, {}, { [variable]: 'own' }).env;
  const inner = attached(runner, {}, outer).env[variable];
  expect(inner).toContain('own');
  expect(inner?.match(ours)).toHaveLength(1);
});
