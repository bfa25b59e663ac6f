import { delimiter } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';
import { placesOf, statusOf } from '../support/shop.js';
import { changed, runChange } from './changes.js';

const SCOPED = 'tiers: { mutation: { scope: changed } }\n';
const ONLY_MUTATION = ['--tiers', 'mutation'];

describeWith(['toolbox/measure'], 'Stryker', () => {
  const cart = (limit: number) =>
    `exports.double = (n) => n * 2;\nexports.isFree = (total, member) =>\n  member &&\n  total > ${limit};\n`;
  const BASE = {
    'package.json': {
      scripts: { mutation: 'stryker run' },
      devDependencies: { '@stryker-mutator/core': '*' },
    },
    'stryker.conf.mjs': `export default { commandRunner: { command: 'true' }, concurrency: 1, mutate: ['src/*.js', '!src/generated.js'] };`,
    'tiergate.yml': SCOPED,
    'src/cart.js': cart(50),
  };

  test('mutates the whole statement of a changed line, and nothing that its config leaves out', async () => {
    const root = changed(BASE, { 'src/cart.js': cart(60), 'src/generated.js': cart(1) }, 'measure');
    const { record } = await runChange(root, ONLY_MUTATION);
    expect(statusOf(record, 'mutation')).toBe('passed');
    expect([...new Set(placesOf(record, 'mutant'))].sort()).toEqual(
      [2, 3, 4].map((line) => `src/cart.js:${line} survived`),
    );
  });

  test.each([
    ['a line with no mutant', { 'src/cart.js': `${cart(50)}exports.limit = 50;\n` }],
    ['an excluded file', { 'src/generated.js': cart(1) }],
    ['a comment', { 'src/cart.js': `${cart(50)}// More.\n` }],
  ])('%s is unmeasured', async (_, change) => {
    const { record, stderr } = await runChange(changed(BASE, change, 'measure'), ONLY_MUTATION);
    expect([statusOf(record, 'mutation'), record.mutation]).toEqual(['partial', null]);
    expect(record.risks).toContainEqual(expect.stringMatching(/^mutation: unmeasured: /));
    expect(stderr).not.toContain('tier passed');
  });
});

describeWith(['cargo'], 'cargo-mutants', () => {
  // No package of it can be installed, so a script in its place shows what cargo hands over.
  test("gets a diff of the changed statements, with paths from the workspace's root", async () => {
    const tools = project({ 'cargo-mutants': '#!/bin/sh\n[ "$2" = --in-diff ] && cp "$3" "$OUT/diff"\n' });
    const source = (last: string) => `pub fn sum(a: u8) -> u8 {\n    a.min(\n        ${last},\n    )\n}\n`;
    const root = changed(
      {
        'tiergate.yml': 'tiers: { mutation: { run: cargo mutants, directory: rust/cart, scope: changed } }\n',
        'rust/Cargo.toml': '[workspace]\nmembers = ["cart"]\n',
        'rust/cart/Cargo.toml': '[package]\nname = "cart"\nversion = "1.0.0"\n',
        'rust/cart/src/lib.rs': source('1'),
      },
      { 'rust/cart/src/lib.rs': source('2') },
    );
    const { written } = await runChange(root, ONLY_MUTATION, {
      env: { PATH: tools + delimiter + process.env.PATH },
    });
    expect(written('diff')).toBe(
      '--- a/cart/src/lib.rs\n+++ b/cart/src/lib.rs\n@@ -1,0 +2,3 @@\n+    a.min(\n+        2,\n+    )\n',
    );
  });
});

test('another command is refused', async () => {
  const root = changed(
    { 'tiergate.yml': 'tiers: { mutation: { run: echo mutated, scope: changed } }\n' },
    { 'a.js': '1;' },
  );
  const { record } = await runChange(root, ONLY_MUTATION);
  expect(record.reasons).toEqual([
    expect.stringContaining('scope: changed works with StrykerJS and cargo-mutants'),
  ]);
});

test('so is a scope on another tier', async () => {
  const { code, record } = await runChange(
    changed({ 'tiergate.yml': 'tiers:\n  unit:\n    scope: changed\n' }, {}),
    [],
  );
  expect([code, record.reasons]).toEqual([
    2,
    ['tiergate.yml:3: scope is only for the mutation tier. Remove it.'],
  ]);
});
