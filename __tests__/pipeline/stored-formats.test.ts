// The fixtures are what users keep of config version 1, results schema 1 and history version 1.
// They must never be regenerated.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { HistoryFolder } from '../../src/history/folder.js';
import { readStoredRecord } from '../../src/record/stored-record.js';
import { cliRecord } from '../support/bundle.js';
import { FIXTURES, project } from '../support/project.js';

const root = project({}, { fixture: 'stored-1' });
const baseline = join(root, 'results.json');
const stored = JSON.parse(readFileSync(baseline, 'utf8'));

test('a stored record opens with every field', () => {
  expect(readStoredRecord(baseline)).toMatchObject({ record: stored });
});

test('a stored config runs as it did, and its record is still a baseline for it', async () => {
  const { record } = await cliRecord(root, ['--baseline', baseline]);
  const outcomes = ({ steps }) => steps.map(({ id, command, status }) => [id, command, status]);
  expect(outcomes(record)).toEqual(outcomes(stored));
  expect(record.test_results.map(({ tc_id, baseline }) => [tc_id, baseline])).toEqual(
    stored.test_results.map(({ tc_id, status }) => [
      tc_id,
      status === 'FAIL' ? 'already-failing' : undefined,
    ]),
  );
  expect(record.comparison).toMatchObject({ added: { names: [] }, removed: { names: [] } });
});

test('the legs of a plan of the first release still merge', async () => {
  const legs = project({}, { fixture: 'stored-1-legs' });
  const { record } = await cliRecord(legs, ['merge', 'leg-*.json']);
  const then = JSON.parse(readFileSync(join(legs, 'merged.json'), 'utf8'));
  const essence = ({ verdict, reasons, risks, tiers, steps, test_results, coverage }) => ({
    ...{ verdict, reasons, risks, tiers, coverage },
    ids: [...steps.map(({ id }) => id), ...test_results.map(({ tc_id }) => tc_id)],
  });
  expect(essence(record)).toEqual(essence(then));
});

test('a stored history opens with every field', () => {
  const path = join(FIXTURES, 'stored-history-1');
  const folder = new HistoryFolder(path);
  const files = readdirSync(path).map((name) => /^([a-z]+)-(.*)\.json$/.exec(name));
  expect(files.map(([, kind]) => kind)).toEqual(expect.arrayContaining(['run', 'step', 'baseline']));
  for (const [name, kind, key] of files)
    expect(folder.read(kind, key)).toEqual(JSON.parse(readFileSync(join(path, name), 'utf8')));
});
