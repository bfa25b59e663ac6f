import { expect, test } from '@jest/globals';
import { preflight } from '../../src/step/prepare/preflight.js';
import { versionIn } from '../../src/step/prepare/versions.js';
import { describePosix } from '../support/processes.js';
import { project } from '../support/project.js';
import { contextIn, stepOf } from './fixtures.js';

test.each([
  ['Docker version 24.0.7, build afdd53b', '24.0.7'],
  ['go version go1.22 linux/amd64', '1.22.0'],
  ['Picked up JAVA_TOOL_OPTIONS: -Xmx1.5g\nopenjdk version "17.0.9" 2023-10-17', '17.0.9'],
  ['openjdk 21 2023-09-19\nOpenJDK Runtime Environment (build 21+35)', '21.0.0'],
  ['psql (PostgreSQL) 16.01', '16.1.0'],
  ['v22.0.0-nightly', '22.0.0'],
  ['s3cmd has no version', null],
])('%j is version %s', (output, version) => expect(versionIn(output)).toBe(version));

describePosix('requirements', () => {
  const root = project({
    'bin/engine': '#!/bin/sh\necho "Engine version 23.0.1"',
    'bin/deploy': '#!/bin/sh\n[ "$*" = version ] && echo "deploy version 1.9.0"',
    'bin/mute': '#!/bin/sh\necho "cannot load libx.so.3.1"; exit 1',
  });
  const { context } = contextIn(root, { FROM_HOST: 'x', EMPTY: '' });
  const requiring = (id: string, tools: Record<string, string>, env: string[]) => ({
    ...stepOf('true', { requires: { tools, env }, env: { FROM_STEP: 'x' } }, { path: ['bin'] }),
    id,
  });

  test('all that is missing is reported at once, for the steps that lack it', async () => {
    const { blockers, versions } = await preflight(
      [
        requiring('lacking', { engine: '>=24', absent: '*', mute: '>=1' }, ['UNSET', 'EMPTY']),
        requiring('content', { engine: '>=23', deploy: '^1.5', mute: '*' }, ['FROM_HOST', 'FROM_STEP']),
      ],
      context,
    );
    expect([...blockers.keys()]).toEqual(['lacking']);
    expect(blockers.get('lacking')?.map(({ cause }) => cause)).toEqual([
      'engine >=24 is required, but version 23.0.1 is installed.',
      'The required tool `absent` was not found on PATH.',
      'mute >=1 is required, but `mute --version` fails or prints no version.',
      'The required variable UNSET is not set.',
      'The required variable EMPTY is empty.',
    ]);
    expect(versions).toEqual({ engine: '23.0.1', deploy: '1.9.0' });
  });
});
