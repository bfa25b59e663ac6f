import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { outputsOf } from '../../src/action/outlets.js';
import { INPUT_NAMES } from '../../src/model/settings.js';
import { table } from '../../src/render/markdown.js';
import { record } from '../render/records.js';
import { REPOSITORY } from '../support/project.js';

type Entries = Record<string, { description: string; default?: string }>;
const { inputs, outputs }: Record<string, Entries> = parse(
  readFileSync(join(REPOSITORY, 'action.yml'), 'utf8'),
);
const PAGE = join(REPOSITORY, 'docs', 'inputs-and-outputs.md');

function inputTable(internal: boolean) {
  const rows = Object.entries(inputs)
    .filter(([, input]) => input.description.startsWith('Internal. ') === internal)
    .map(([name, input]) => [
      `\`${name}\``,
      input.default ? `\`${input.default}\`` : '',
      input.description.replace('Internal. ', ''),
    ]);
  return table(['Input', 'Default', 'Meaning'], rows);
}

const page = `<!-- Generated from action.yml by \`UPDATE_DOCS=1 npm test -- action/reference\`. -->
<!-- prettier-ignore-start -->

# Inputs and outputs

## Inputs

All are optional. Lists take commas or lines, and names ignore letter case and surrounding space. A wrong value halts the
step before anything runs, with the cause and the remedy.

${inputTable(false)}

## Outputs

They are set on red runs too; a later step that reads them needs \`if: always()\`. What was not measured is empty, never \`0\`.

${table(
  ['Output', 'Meaning'],
  Object.entries(outputs).map(([name, output]) => [`\`${name}\``, output.description]),
)}

## Internal inputs

An action can read these contexts only through the default of an input. Leave them unset.

${inputTable(true)}

<!-- prettier-ignore-end -->
`;

test('the reference page is generated from action.yml', () => {
  if (process.env.UPDATE_DOCS) writeFileSync(PAGE, page);

  expect(readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(page);
});

test("action.yml declares the pipeline's inputs, but for the base, which the event gives", () => {
  expect(INPUT_NAMES.filter((name) => !(name in inputs))).toEqual(['base']);
});

test('action.yml declares exactly the outputs that are set', () => {
  expect(Object.keys(outputs)).toEqual(
    Object.keys(outputsOf(record(), { outputDirectory: '', resultsFile: '' })),
  );
});
