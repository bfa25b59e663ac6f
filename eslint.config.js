import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const STAGES = 'config scan detect plan parse locate measure guard gate  render'.split(' ');
const BELOW_STAGES = ['catalog', 'system', 'model'];
const BELOW_RECORD = [...STAGES, ...BELOW_STAGES];
const BELOW_STEP = ['ledger', 'checkout', 'record', ...BELOW_RECORD];
const FEATURES = ['base', 'history', 'observe', 'onboarding', 'proof'];

/** The folders of src/ that each folder may import. */
const MAY_IMPORT = {
  model: [],
  listeners: [],
  page: ['model'],
  system: ['model'],
  catalog: ['system', 'model'],
  ...Object.fromEntries(STAGES.map((stage) => [stage, BELOW_STAGES])),
  record: BELOW_RECORD,
  ledger: ['record', ...BELOW_RECORD],
  checkout: ['record', ...BELOW_RECORD],
  step: BELOW_STEP,
  ...Object.fromEntries(FEATURES.map((feature) => [feature, ['step', ...BELOW_STEP]])),
  pipeline: [...FEATURES, 'step', ...BELOW_STEP],
  action: ['pipeline', ...FEATURES, 'step', ...BELOW_STEP],
  cli: ['pipeline', ...FEATURES, 'step', ...BELOW_STEP],
};
const WITHOUT_IO = ['model', 'page', 'detect', 'plan', 'parse', 'measure', 'guard', 'gate', 'render'];

function importDirection([folder, allowed]) {
  const forbidden = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const outward = `^(\\.\\.\\x2f)+(${forbidden.join('|')})\\x2f`;
  const message = `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`;
  const patterns = [{ regex: outward, message }];
  const paths = [
    { name: 'node:fs', importNames: ['cpSync', 'rmSync'], message: 'Use system/folders.ts, which says why.' },
  ];
  if (folder !== 'action') {
    patterns.push({ regex: '^@actions\\x2f(core|github)', message: 'Only action/ talks to GitHub.' });
  }
  if (WITHOUT_IO.includes(folder)) {
    patterns.push({ regex: '^node:(fs|child_process|net|http)', message: `${folder}/ does no I/O.` });
  }
  if (folder !== 'pipeline') {
    const message = 'Modes yield parts. Only pipeline/conclude.ts and pipeline/execute.ts fold them.';
    paths.push(
      ...['../', '../../'].map((up) => ({ name: `${up}record/fold.js`, importNames: ['fold'], message })),
    );
  }
  if (folder === 'step') {
    const message = 'A step returns its own part, and sees no results of another.';
    patterns.push({ regex: 'record\\x2f(fold|stored-record)\\.js$', message });
    paths.push(
      ...['../', '../../'].map((up) => ({ name: `${up}record/part.js`, importNames: ['Results'], message })),
    );
  }
  // no-restricted-imports does not see import(), and a selector's pattern cannot hold a plain slash.
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex}/]`,
    message,
  }));
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns, paths }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', '.stryker-tmp', '__tests__/fixtures'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.{ts,cts,mts}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
    },
  },
  Object.entries(MAY_IMPORT).map(importDirection),
);
