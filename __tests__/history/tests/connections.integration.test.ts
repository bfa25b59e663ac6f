import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import { JEST, js, py, pytestSuite, recorded, sitePackages } from './suite.js';

const server = createServer({ keepAliveTimeout: 60_000 }, (_, response) => response.end());
const port = () => (server.address() as { port: number }).port;
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

test('a Jest file that reuses the connection of an earlier one runs on any change', async () => {
  const asks = (name: string) => js(name, `await (await fetch('http://127.0.0.1:${port()}')).text();`);
  const manifest = { ...JEST['package.json'], scripts: { test: 'jest -i' } };
  const { after } = await recorded({
    'package.json': manifest,
    ...asks('a'),
    ...asks('b'),
    ...asks('c'),
    ...js('d'),
  });
  expect(await after({ 'unused.js': '' })).toBe('green a b c');
});

describeWith(['pytest-functions'], 'pytest', () => {
  test('runs a file on any change if an earlier one has left a connection open', async () => {
    const { settings } = sitePackages({
      'client.py': `import http.client
CONNECTION = http.client.HTTPConnection("127.0.0.1", ${port()})
def ask():
    CONNECTION.request("GET", "/")
    CONNECTION.getresponse().read()
`,
    });
    const { after } = await pytestSuite({
      ...settings,
      ...py('a'),
      ...py('b', 'client.ask()', 'import client'),
      ...py('c', 'client.ask(); client.CONNECTION.close()', 'import client'),
      ...py('d'),
    });
    expect(await after({ 'unused.py': '' })).toBe('green b c');
  });
});
