import { describe, expect, test } from '@jest/globals';
import type { DiagnosticObservation } from '../../../src/model/observation.js';
import { readAsReport } from '../../support/printed.js';

const read = async (report: string | object) => (await readAsReport<DiagnosticObservation>(report)).seen;

describe('SARIF', () => {
  const sarif = (run: object) => ({ version: '2.1.0', runs: [run] });
  const located = (artifactLocation: object) => ({
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: 3, endLine: 4 } } }],
  });

  test('takes the level and the message from the rule', async () => {
    const rule = {
      id: 'R1',
      defaultConfiguration: { level: 'error' },
      messageStrings: { m: { text: 'Drop {0}.' } },
    };
    const results = [
      { ruleIndex: 0, message: { id: 'm', arguments: ['x'] } },
      { ruleId: 'R2', message: { text: 'Odd.' } },
      { ruleId: 'R1', level: 'note', message: { text: 'Hm.' } },
    ];
    expect(await read(sarif({ tool: { driver: { name: 'scan', rules: [rule] } }, results }))).toMatchObject([
      { rule: 'R1', tool: 'scan', level: 'error', message: 'Drop x.', file: undefined },
      { rule: 'R2', level: 'warning' },
      { level: 'notice' },
    ]);
  });

  test('follows bases, artifacts and file addresses', async () => {
    const seen = await read(
      sarif({
        originalUriBaseIds: { SRC: { uri: 'src/', uriBaseId: 'ROOT' }, ROOT: { uriBaseId: 'SRC' } },
        artifacts: [{ location: { uri: 'file:///C:/shop/b.js' } }],
        results: [{ uri: 'a%20b.js', uriBaseId: 'SRC' }, { index: 0 }, { uri: 'file:///shop/100%.js' }].map(
          located,
        ),
      }),
    );
    expect(seen.map(({ file }) => file)).toEqual(['src/a b.js', 'C:/shop/b.js', '/shop/100%.js']);
    expect(seen[0]).toMatchObject({ line: 3, endLine: 4 });
  });

  test('leaves out what is suppressed, gone or passed', async () => {
    const results = [
      { suppressions: [{ kind: 'inSource' }] },
      { baselineState: 'absent' },
      { kind: 'pass' },
      { ruleId: 'open', suppressions: [{ status: 'rejected' }] },
    ];
    expect(await read(sarif({ results }))).toMatchObject([{ rule: 'open' }]);
  });

  test('a tool that did not finish is no clean result', async () => {
    const invocations = [{ executionSuccessful: false }];
    await expect(read(sarif({ results: [], invocations }))).rejects.toThrow('did not finish');
    expect(await read(sarif({ results: [{}], invocations }))).toHaveLength(1);
  });
});

test('Checkstyle calls every finding an error, whatever its severity', async () => {
  const xml = `<checkstyle><file name="clean"/><file name="a">
    <error line="2" column="5" severity="warning" message="A &amp; B" source="eslint.rules.semi"/>
    <error line="0" severity="info" message="C"/><error line="3" severity="ignore" message="D"/></file></checkstyle>`;
  expect(await read(xml)).toMatchObject([
    { file: 'a', line: 2, column: 5, level: 'warning', message: 'A & B', rule: 'semi' },
    { line: undefined, level: 'notice' },
  ]);
});

test('ESLint JSON, bare or with metadata', async () => {
  const messages = [
    { ruleId: 'semi', severity: 1, message: 'A', line: 2 },
    { ruleId: null, severity: 2, fatal: true, message: 'B', line: 7 },
  ];
  const results = [
    { filePath: 'clean.js', messages: [] },
    { filePath: 'a.js', messages },
  ];
  const expected = [
    { file: 'a.js', line: 2, level: 'warning', rule: 'semi' },
    { line: 7, level: 'error', rule: undefined },
  ];
  expect(await read(results)).toMatchObject(expected);
  expect(await read({ results, metadata: {} })).toMatchObject(expected);
});

const brief = ({ file, line, level, rule }: DiagnosticObservation) => `${file}:${line} ${level} ${rule}`;

test('Code Climate gives a place as lines or as positions', async () => {
  const issue = (severity: string, place: object) => ({
    check_name: 'F401',
    description: 'Unused.',
    severity,
    location: { path: 'a.py', ...place },
  });
  const issues = [
    issue('minor', { lines: { begin: 2 } }),
    issue('major', { positions: { begin: { line: 5 } } }),
  ];
  expect((await read(issues)).map(brief)).toEqual(['a.py:2 warning F401', 'a.py:5 error F401']);
});

describe('rdjson', () => {
  const plain = {
    message: 'm',
    code: { value: 'R' },
    location: { path: 'a.go', range: { start: { line: 3 } } },
  };

  test("takes the report's severity where a diagnostic has none", async () => {
    const report = { severity: 'WARNING', diagnostics: [plain, { ...plain, severity: 'ERROR' }] };
    expect((await read(report)).map(brief)).toEqual(['a.go:3 warning R', 'a.go:3 error R']);
  });

  test('may have one diagnostic a line', async () => {
    expect((await read(`${JSON.stringify(plain)}\n`.repeat(2))).map(brief)).toEqual(
      Array(2).fill('a.go:3 error R'),
    );
  });

  test('may be clean', async () => {
    expect(await read({ source: { name: 'ruff' }, diagnostics: [] })).toEqual([]);
  });
});
