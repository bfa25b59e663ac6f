import { expect, test } from '@jest/globals';
import { listAt, textAt, valueAt } from '../../src/system/manifest/data.js';
import { readIni } from '../../src/system/manifest/ini.js';
import { readJson, readJsonc } from '../../src/system/manifest/json.js';
import type { ManifestReader } from '../../src/system/manifest/manifest.js';
import { readToml } from '../../src/system/manifest/toml.js';
import { readYaml } from '../../src/system/manifest/yaml.js';

const parse = (reader: ManifestReader, text: string) => reader({ read: () => text }, 'file')!;

test.each([
  ['JSON', readJson, '{"test": {"b": "\\"a\\": {"},\n"a": {"x": {"b": 1},\n"b": "v"}}'],
  ['JSONC', readJsonc, '{ // "a": {"b"\n"a": {\n"b": "v",},}'],
  ['TOML', readToml, 'b = 99999999999999999999\n[a]\n"b" = "v"'],
  ['YAML', readYaml, 'b: &v v\na:\n  b: *v'],
  ['INI', readIni, '[a]\n; b = no\nb: v'],
])('%s gives a nested value and its line', (_, reader, text) => {
  const manifest = parse(reader, text);
  expect([manifest.error, textAt(manifest.data, 'a', 'b'), manifest.lineOf('a', 'b')]).toEqual([
    null,
    'v',
    3,
  ]);
});

test.each([
  [readJson, '{"a": 1,}'],
  [readJson, '[]'],
  [readToml, '[a\nb = 1'],
  [readYaml, 'a: [1\nb: 2'],
])('bad text gives one line of reason and no data (%#)', (reader, text) => {
  expect(parse(reader, text)).toMatchObject({ data: {}, error: expect.stringMatching(/^.+$/) });
});

test('an INI value goes on over deeper lines, blank lines and comments', () => {
  const { data } = parse(readIni, '[tool:a.b]\ndeps =\n    x>=1\n\n    # no\n    py3: y\nnext = 1');
  expect(data).toEqual({ 'tool:a.b': { deps: 'x>=1\npy3: y', next: '1' } });
});

test('a key of every object is not taken for data', () => {
  expect([valueAt({}, 'constructor'), listAt({ a: null }, 'a'), listAt({ a: 1 }, 'a')]).toEqual([
    undefined,
    [],
    [1],
  ]);
});
