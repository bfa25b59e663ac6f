import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { z } from 'zod';
import { configSchema } from '../../src/config/schema.js';
import { historyFileSchema } from '../../src/model/history.js';
import { recordSchema } from '../../src/model/record/record.js';
import { cliRecord } from '../support/bundle.js';
import { FIXTURES, REPOSITORY } from '../support/project.js';

const SCHEMAS = {
  'tiergate.schema.json': configSchema,
  'results.schema.json': recordSchema,
  'history.schema.json': historyFileSchema,
};

const pathOf = (file: string) => join(REPOSITORY, 'docs', 'schemas', file);
const validatorOf = (file: string) =>
  new Ajv({ strict: false }).compile(JSON.parse(readFileSync(pathOf(file), 'utf8')));

test.each(Object.entries(SCHEMAS))('%s is what zod generates (UPDATE_DOCS=1 writes it)', (file, schema) => {
  // As input, an object that zod does not make strict allows further fields, which later releases may add.
  const generated = `${JSON.stringify(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), null, 2)}\n`;
  if (process.env.UPDATE_DOCS) writeFileSync(pathOf(file), generated);
  expect(readFileSync(pathOf(file), 'utf8')).toBe(generated);
});

describe('an editor or a program that uses them', () => {
  test('accepts a right config, and refuses a wrong one', () => {
    const valid = validatorOf('tiergate.schema.json');
    expect(
      valid({
        version: 1,
        tiers: { unit: ['npm', 'test'], e2e: { run: 'x', timeout: '2m' } },
        export: ['junit'],
      }),
    ).toBe(true);
    expect([valid({ tiers: { unti: 'x' } }), valid({ guard: 'maybe' })]).toEqual([false, false]);
  });

  test('accepts a real record', async () => {
    const record = JSON.parse((await cliRecord(join(FIXTURES, 'demo'))).stdout);
    const valid = validatorOf('results.schema.json');
    expect([valid(record), valid({ ...record, verdict: 'amber' })]).toEqual([true, false]);
  });
});
