import { expect, test } from '@jest/globals';
import { fold } from '../../src/record/fold.js';
import { legPart } from '../../src/record/leg-part.js';
import { assembleRecord } from '../../src/record/record.js';
import { mapRows } from '../../src/record/rows.js';
import { failure, record } from '../render/records.js';
import { contextIn } from '../step/fixtures.js';
import { project } from '../support/project.js';

test('a field that no code names is merged, redacted and written', () => {
  const { context } = contextIn(project(), { API_TOKEN: 'hunter2-secret' });
  const legs = ['a', 'b'].map((name) => ({
    ...record({ run: { name } }),
    file: name,
    novel: ['shared', `${name} hunter2-secret`],
  }));
  const results = fold(
    legs.map(({ file, ...stored }) => legPart(stored as never, { ...stored, file }, legs)),
  );
  expect(assembleRecord(results, { ...context, startedAt: new Date() })).toMatchObject({
    novel: ['shared', 'a ***', 'b ***'],
  });
});

test('an id that several parts give is numbered on, whatever the order of its rows', () => {
  const part = (...ids: string[]) => ({
    tests: mapRows(
      ids.map((id) => failure(id, { tc_id: id })),
      (row) => row,
    ),
  });
  const { tests } = fold([part('TC-1', 'TC-2'), part('TC-1#2', 'TC-1', 'TC-3'), part('TC-1')]);
  expect([...tests!].map((row) => row.tc_id)).toEqual(['TC-1', 'TC-2', 'TC-1#3', 'TC-1#2', 'TC-3', 'TC-1#4']);
});
