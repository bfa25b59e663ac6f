import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, type Files, git, project, scratchFolder } from '../support/project.js';

const INSTALL_TIMEOUT = 300_000;

/** Runs with the runtimes alone on PATH, as a hosted runner has them. */
async function runBare(files: Files, ...args: string[]) {
  const root = project();
  commit(root, files);
  const [programs, temporary] = [scratchFolder(), scratchFolder()];
  const ask = (script: string) => execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim();
  for (const name of 'node npm git sh bash env uname sed dirname'.split(' '))
    symlinkSync(ask(`command -v ${name}`), join(programs, name));
  symlinkSync(ask('python -c "import sys; print(sys._base_executable)"'), join(programs, 'python'));
  const { record } = await cliRecord(root, args, { env: { PATH: programs, RUNNER_TEMP: temporary } });
  return {
    record,
    statuses: record.steps.map(({ id, status }) => `${id} ${status}`),
    left: [git(root, 'status', '--porcelain'), ...readdirSync(temporary)].join(''),
  };
}

function nodePackage(manager: string, folder = '.'): Files {
  const agent = JSON.stringify(manager.replace('@', '/'));
  return {
    [`${folder}/package.json`]: {
      name: 'shop',
      packageManager: manager,
      scripts: { test: 'node --test' },
      devDependencies: { 'is-number': '7.0.0' },
    },
    [`${folder}/a.test.js`]: `require('node:test')('manager', () => {
      require('is-number');
      require('node:assert').equal(process.env.npm_config_user_agent.split(' ')[0], ${agent});
    });`,
  };
}

const PYTHON_PACKAGE = {
  '.gitignore': '__pycache__\n',
  'pytest.ini': '[pytest]\npythonpath = .\n',
  'tests/test_a.py': 'def test_a():\n    assert True\n',
};

describeWith(['python', 'sh'], 'install: true', () => {
  test(
    'gives each project its own version of its manager, and leaves nothing behind',
    async () => {
      const files = { ...nodePackage('pnpm@9.15.9', 'a'), ...nodePackage('pnpm@8.15.9', 'b') };
      expect(await runBare(files, '--install')).toMatchObject({
        statuses: ['unit:a passed', 'unit:b passed'],
        left: '',
      });
    },
    INSTALL_TIMEOUT,
  );

  test(
    'fetches uv and the linter that a hook pins',
    async () => {
      const { record, ...seen } = await runBare(
        {
          ...PYTHON_PACKAGE,
          'pyproject.toml':
            '[project]\nname = "a"\nversion = "0"\n[dependency-groups]\ndev = ["pytest"]\n[tool.uv.sources]\n',
          '.pre-commit-config.yaml':
            'repos: [{ repo: "https://github.com/astral-sh/ruff-pre-commit", rev: v0.12.0, hooks: [{ id: ruff }] }]',
          'tiergate.yml': 'tiers: { lint: true }',
        },
        '--install',
      );
      expect(seen).toEqual({ statuses: ['unit passed', 'lint passed'], left: '' });
      expect(record.preparations.at(-1)?.command).toMatch(/ ruff==0\.12\.0$/);
    },
    INSTALL_TIMEOUT,
  );

  test(
    'blocks a step whose manager has no such version',
    async () => {
      const { record, statuses } = await runBare(nodePackage('pnpm@9.99.99'), '--install');
      expect(statuses).toEqual(['unit blocked']);
      expect(record.steps[0].reasons.join()).toContain('pnpm could not be fetched');
    },
    INSTALL_TIMEOUT,
  );

  test('is the remedy for a missing manager, beside the command that installs it', async () => {
    const { record } = await runBare(nodePackage('pnpm@9.15.9'));
    expect(record.preparations).toEqual([]);
    expect(record.steps[0].reasons[0]).toContain(
      'Run `npm install --global pnpm@9.15.9`, then `pnpm install` first, or set `install: true` (--install on the command line).',
    );
  });

  test('says how to get an installer that it does not fetch', async () => {
    const files = { Gemfile: "gem 'rspec'\n", 'tiergate.yml': 'tiers: { unit: bundle exec rspec }' };
    const { record } = await runBare(files, '--install');
    expect(record.steps[0].reasons[0]).toContain('ruby/setup-ruby');
  });
});

describeWith(['npm', 'git', 'python'], 'a pinned package manager', () => {
  test(
    'is refused if its hash is another',
    async () => {
      const { record } = await runBare(nodePackage(`pnpm@10.18.0+sha224.${'0'.repeat(56)}`), '--install');
      expect(record.reasons).toEqual([expect.stringContaining('not the one that package.json pins')]);
    },
    INSTALL_TIMEOUT,
  );
});
