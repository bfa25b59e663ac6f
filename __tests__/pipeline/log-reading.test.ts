import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { consoleReaders } from '../../src/parse/console/index.js';
import { worthTrying } from '../../src/pipeline/step/log-reading.js';
import { printed } from '../support/printed.js';
import { project } from '../support/project.js';

test('a huge log gets only the readers that find something at its ends, and a small one gets all', async () => {
  const noise = `${'noise '.repeat(100)}\n`.repeat(15_000);
  const root = project({ huge: printed('rspec-3') + noise + printed('phpunit-9'), small: 'noise' });
  const chosen = await worthTrying(join(root, 'huge'), consoleReaders);
  expect(chosen.map(({ tools }) => tools[0])).toEqual(['rspec', 'phpunit']);
  expect(await worthTrying(join(root, 'small'), consoleReaders)).toEqual(consoleReaders);
});
