import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const STAGES = 'config scan detect plan parse locate measure guard gate render migrate'.split(' ');
const BELOW_STAGES = ['catalog', 'system', 'model'];

/** The folders of src/ that each folder may import. */
const MAY_IMPORT = {
  model: [],
  listeners: [],
  page: ['model'],
  system: ['model'],
  catalog: ['system', 'model'],
  ...Object.fromEntries(STAGES.map((stage) => [stage, BELOW_STAGES])),
  record: [...STAGES, ...BELOW_STAGES],
  step: ['record', ...STAGES, ...BELOW_STAGES],
  history: ['record', ...STAGES, ...BELOW_STAGES],
  pipeline: ['step', 'history', 'record', ...STAGES, ...BELOW_STAGES],
  action: ['pipeline', 'step', 'record', ...STAGES, ...BELOW_STAGES],
  cli: ['pipeline', 'step', 'record', ...STAGES, ...BELOW_STAGES],
};
const WITHOUT_IO = [
  'model',
  'page',
  'detect',
  'plan',
  'parse',
  'measure',
  'guard',
  'gate',
  'render',
  'migrate',
];

function importDirection([folder, allowed]) {
  const forbidden = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const outward = `^(\\.\\.\\x2f)+(${forbidden.join('|')})\\x2f`;
  const message = `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`;
  const patterns = [{ regex: outward, message }];
  const paths = [
    {
      name: '@actions/core',
      importNames: ['getIDToken', 'platform', 'summary'],
      message: '.ci/bundle leaves it out.',
    },
    { name: 'node:fs', importNames: ['cpSync', 'rmSync'], message: 'Use system/folders.ts, which says why.' },
  ];
  if (folder !== 'action') {
    patterns.push({ regex: '^@actions\\x2f(core|github)', message: 'Only action/ talks to GitHub.' });
  }
  if (WITHOUT_IO.includes(folder)) {
    patterns.push({ regex: '^node:(fs|child_process|net|http)', message: `${folder}/ does no I/O.` });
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
  { ignores: ['dist', 'coverage', 'reports', '.stryker-tmp', '.bundle-*', '__tests__/fixtures'] },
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
