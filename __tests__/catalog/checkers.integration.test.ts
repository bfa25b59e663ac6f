// Runs: vue-tsc, tsgo, svelte-check, tsd, tstyche, flow, astro, xo, semistandard, ts-standard, tslint, jshint, markdownlint, markdownlint-cli2, oxfmt, dprint, deno-fmt, isort, basedpyright, ty, mix-format, clang-format
import { onNode24 } from '../listeners/node/suites.js';
import { source, testCheckers } from '../support/checkers.js';
import { describeWith } from '../support/needs.js';
import { scripts } from '../support/shop.js';

const TSCONFIG = {
  'tsconfig.json': {
    compilerOptions: {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      target: 'es2022',
      module: 'esnext',
      moduleResolution: 'bundler',
      types: [],
    },
    include: ['src'],
  },
};

/** A package whose script runs the tool. */
function script(tier: string, command: string, dependency: string, files = {}) {
  return {
    tier,
    command: `npm run ${tier}`,
    files: { 'package.json': scripts({ [tier]: command }, dependency), ...files },
  };
}

const TYPED = 'const total: number = #;\nconsole.log(total);\n';
const HEADING = { file: 'notes.md', clean: '# Notes\n\n## Cart\n', faulty: '# Notes\n\n### Cart\n', line: 3 };

describeWith(['toolbox/checkers', 'node24'], 'JavaScript', () => {
  testCheckers(
    [
      {
        tool: 'vue-tsc',
        ...script('typecheck', 'vue-tsc --noEmit', 'vue-tsc', TSCONFIG),
        ...source('src/Cart.vue', `<script setup lang="ts">\n${TYPED}</script>\n`, '1', "'one'"),
        line: 2,
      },
      {
        tool: 'tsgo',
        ...script('typecheck', 'tsgo --noEmit', '@typescript/native-preview', TSCONFIG),
        ...source('src/cart.ts', TYPED, '1', "'one'"),
        line: 1,
      },
      {
        tool: 'svelte-check',
        ...script('typecheck', 'svelte-check', 'svelte-check', TSCONFIG),
        ...source('src/Cart.svelte', `<script lang="ts">\n${TYPED}</script>\n`, '1', "'one'"),
        line: 2,
      },
      {
        tool: 'astro',
        ...script('typecheck', 'astro check', 'astro', TSCONFIG),
        ...source('src/pages/cart.astro', `---\n${TYPED}---\n`, '1', "'one'"),
        line: 2,
      },
      {
        tool: 'tsd',
        ...script('typecheck', 'tsd', 'tsd', { 'index.d.ts': 'export const total: number;\n' }),
        ...source(
          'index.test-d.ts',
          "import { expectType } from 'tsd';\nimport { total } from '.';\nexpectType<#>(total);\n",
          'number',
          'string',
        ),
        line: 3,
      },
      {
        tool: 'tstyche',
        ...script('typecheck', 'tstyche', 'tstyche', TSCONFIG),
        ...source(
          'src/cart.tst.ts',
          "import { expect } from 'tstyche';\nexpect<number>().type.toBe<#>();\n",
          'number',
          'string',
        ),
      },
      {
        tool: 'flow',
        ...script('typecheck', 'flow full-check', 'flow-bin', {
          '.flowconfig': '[ignore]\n.*/node_modules/.*\n[options]\nserver.max_workers=1\n',
        }),
        ...source('src/cart.js', '// @flow\nexport const total: number = #;\n', '1', "'one'"),
        line: 2,
      },
      {
        tool: 'xo',
        ...script('lint', 'xo src', 'xo'),
        ...source('src/cart.js', 'export const total = 1#\n', ';', ''),
        line: 1,
      },
      {
        tool: 'semistandard',
        ...script('lint', 'semistandard', 'semistandard'),
        ...source('src/cart.js', 'console.log(1)#\n', ';', ''),
        line: 1,
      },
      {
        tool: 'ts-standard',
        ...script('lint', 'ts-standard', 'ts-standard', TSCONFIG),
        ...source('src/cart.ts', 'console.log(1)#\n', '', ';'),
        line: 1,
      },
      {
        tool: 'tslint',
        ...script('lint', 'tslint src/cart.ts', 'tslint', {
          'tslint.json': { rules: { 'no-debugger': true } },
        }),
        ...source('src/cart.ts', '\n#;\n', 'alert(1)', 'debugger'),
        line: 2,
      },
      {
        tool: 'jshint',
        ...script('lint', 'jshint src', 'jshint'),
        ...source('src/cart.js', '\nconsole.log(1)#\n', ';', ''),
        line: 2,
      },
      { tool: 'markdownlint', ...script('lint', 'markdownlint notes.md', 'markdownlint-cli'), ...HEADING },
      {
        tool: 'markdownlint-cli2',
        ...script('lint', 'markdownlint-cli2 notes.md', 'markdownlint-cli2'),
        ...HEADING,
      },
      {
        tool: 'oxfmt',
        ...script('lint', 'oxfmt --check src', 'oxfmt'),
        ...source('src/cart.js', 'console.log(#1);\n', '', '  '),
        line: null,
      },
      {
        tool: 'dprint',
        ...script('lint', 'dprint check', 'dprint', {
          'dprint.json': { includes: ['src/*.json'], plugins: ['./node_modules/@dprint/json/plugin.wasm'] },
        }),
        ...source('src/cart.json', '{ "total":#1 }\n', ' ', '   '),
        line: null,
      },
    ],
    { modules: 'checkers', env: onNode24 },
  );
});

describeWith(['deno'], 'Deno', () => {
  testCheckers([
    {
      tool: 'deno-fmt',
      tier: 'lint',
      command: 'deno fmt --check src',
      files: { 'deno.json': '{}\n' },
      ...source('src/cart.ts', 'console.log(#1);\n', '', '  '),
      line: null,
    },
  ]);
});

describeWith(['isort', 'basedpyright', 'ty'], 'Python', () => {
  const files = { 'pyproject.toml': '[project]\nname = "shop"\nversion = "1"\n' };
  const typed = {
    tier: 'typecheck',
    files,
    ...source('shop.py', '\ntotal: int = #\n', '1', '"one"'),
    line: 2,
  };
  testCheckers([
    {
      tool: 'isort',
      tier: 'lint',
      command: 'isort --check .',
      files,
      ...source('shop.py', 'import os\nimport #\n', 'sys', 'abc'),
      line: null,
    },
    { tool: 'basedpyright', command: 'basedpyright', ...typed },
    { tool: 'ty', command: 'ty check', ...typed },
  ]);
});

describeWith(['mix'], 'Elixir', () => {
  const files = {
    'mix.exs':
      'defmodule Shop.MixProject do\n  use Mix.Project\n  def project, do: [app: :shop, version: "1.0.0"]\nend\n',
    '.formatter.exs': '[inputs: ["lib/*.ex"]]\n',
  };
  testCheckers([
    {
      tool: 'mix-format',
      tier: 'lint',
      command: 'mix format --check-formatted',
      files,
      ...source('lib/shop.ex', 'defmodule Shop do\n#def total, do: 1\nend\n', '  ', ''),
      line: null,
    },
  ]);
});

describeWith(['clang-format'], 'C', () => {
  const files = {
    'CMakeLists.txt': 'project(shop C)\n',
    'tiergate.yml': 'tiers: { lint: clang-format --dry-run --Werror shop.c }',
  };
  testCheckers([
    {
      tool: 'clang-format',
      tier: 'lint',
      command: 'clang-format --dry-run --Werror shop.c',
      files,
      ...source('shop.c', 'int tax;\nint#total;\n', ' ', '   '),
      line: 2,
    },
  ]);
});
