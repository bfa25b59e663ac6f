import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { format } from 'prettier';
import { ALL_TOOLS, ECOSYSTEMS, toolById } from '../../src/catalog/catalog.js';
import { LISTENERS } from '../../src/catalog/listeners.js';
import type { Tool } from '../../src/catalog/tool.js';
import { isTestTier, TIERS } from '../../src/model/tiers.js';
import { consoleReaders } from '../../src/parse/console/index.js';
import { detectorFor } from '../detect/detected.js';
import { REPOSITORY } from '../support/project.js';
import { isTested, RUN_FOR_REAL } from './exercised.js';

const FRAMEWORKS =
  `jest vitest mocha node-test ava tap tape uvu jasmine karma playwright cypress bun-test deno-test
  pytest unittest django go-test cargo-test nextest maven gradle rspec minitest phpunit pest dotnet-test ctest exunit
  dart-test swift-test`.split(/\s+/);
const PACKAGE_MANAGERS =
  `npm pnpm yarn bun deno pip uv poetry pdm hatch pipenv go cargo maven gradle bundler composer
  dotnet cmake mix pub swiftpm`.split(/\s+/);

describe('the catalog', () => {
  test('registers every folder that describes an ecosystem', () => {
    const catalog = join(REPOSITORY, 'src/catalog');
    const folders = readdirSync(catalog).filter((name) => existsSync(join(catalog, name, 'ecosystem.ts')));
    expect(ECOSYSTEMS.map(({ id }) => id).sort()).toEqual(folders.sort());
  });

  test('has every public framework id and package manager', () => {
    expect(FRAMEWORKS.filter((id) => !toolById(id)?.tiers.some(isTestTier))).toEqual([]);
    const managers = ECOSYSTEMS.flatMap(({ packageManagers }) => packageManagers);
    expect(PACKAGE_MANAGERS.filter((name) => !managers.includes(name))).toEqual([]);
  });

  test.each(ALL_TOOLS.map((tool) => [tool.id, tool] as const))('%s keeps the contract', (id, tool) => {
    expect(id).toMatch(/^[a-z][a-z\d]*(-[a-z\d]+)*$/);
    expect(toolById(id)).toBe(tool);
    expect(tool.tiers).not.toEqual([]);
    expect(tool.programs.filter((program) => /[/\s]|\.(exe|cmd|bat)$/.test(program))).toEqual([]);
    // A global pattern remembers where it last matched.
    expect([tool.cacheHit, tool.thresholdMissed].filter((pattern) => pattern?.global)).toEqual([]);
  });

  test('every program can be read with odd arguments, outside any project', () => {
    const { inspect } = detectorFor({});
    const names = new Set(
      ECOSYSTEMS.flatMap(({ tools, programs }) => [...tools, ...programs].flatMap((each) => each.programs)),
    );
    for (const name of names) {
      for (const args of [[], [''], ['test'], ['run', '--'], ['-c'], ['test', '--config', '$X']]) {
        expect(
          inspect([name, ...args], '.', 'unit').blockers.filter(({ cause, remedy }) => !cause || !remedy),
        ).toEqual([]);
      }
    }
  });

  test('every tool id that a parser or a listener names is in it', () => {
    const folder = join(REPOSITORY, 'src/parse');
    const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('\n');
    const lists = source.match(/\btools: \[[^\]]*\]|\.ran\([^)]*\)/g) ?? [];
    const named = new Set([
      ...lists.flatMap((list) => [...list.matchAll(/'([^']+)'/g)].map(([, id]) => id)),
      ...consoleReaders.flatMap(({ tools }) => tools),
      ...LISTENERS.flatMap(({ runners, scopes = {} }) => [...runners, ...Object.keys(scopes)]),
    ]);
    expect([...named]).toEqual(expect.arrayContaining(['gofmt', 'mypy', 'jest']));
    expect([...named].filter((id) => !toolById(id))).toEqual([]);
  });

  test('every tool that a test file says it runs is in it', () => {
    expect(RUN_FOR_REAL).toContain('jest');
    expect(RUN_FOR_REAL.filter((id) => !toolById(id))).toEqual([]);
  });

  test('an empty folder gives no ecosystem a harness', () => {
    expect(detectorFor({ 'README.md': '' }).detect().harnesses).toEqual([]);
  });
});

function rowsOf(tools: readonly Tool[]) {
  const list = (some: Tool[]) => some.map(({ id }) => `\`${id}\``).join(', ');
  return TIERS.flatMap((tier) => {
    const own = tools.filter(({ tiers }) => tiers[0] === tier);
    const real = own.filter(({ id }) => RUN_FOR_REAL.includes(id));
    return own.length > 0
      ? `| ${tier} | ${list(real)} | ${list(own.filter((tool) => !real.includes(tool)))} |`
      : [];
  });
}

test('every tool has a test', () => {
  expect(ECOSYSTEMS.flatMap(({ tools }) => tools).filter((tool) => !isTested(tool))).toEqual([]);
});

const INTRODUCTION = `<!-- Generated from src/catalog and __tests__. To update: UPDATE_DOCS=1 npm test -- catalog/contract -->

# Supported tools

[Detection](detection.md) recognises these tools. Any other command can be declared, and is judged by its exit code
and by the [reports](reports.md) that it writes.

Each tool is listed by its id, under its first tier. A test runner can also be the integration, e2e or coverage tier.
_Run for real_ means that Tiergate's own tests start the tool. _Tested on samples_ means that they use only its project files,
commands or output.
`;

test('docs/supported-tools.md is what the catalog gives', async () => {
  const sections = ECOSYSTEMS.filter(({ tools }) => tools.length > 0).map(
    ({ name, packageManagers, tools }) =>
      [
        `## ${name}\n`,
        ...(packageManagers.length > 0 ? [`Package managers: ${packageManagers.join(', ')}.\n`] : []),
        '| Tier | Run for real | Tested on samples |\n| --- | --- | --- |',
        ...rowsOf(tools),
      ].join('\n'),
  );
  const page = await format([INTRODUCTION, ...sections].join('\n\n'), { parser: 'markdown' });
  const path = join(REPOSITORY, 'docs/supported-tools.md');
  if (process.env.UPDATE_DOCS) writeFileSync(path, page);
  expect(readFileSync(path, 'utf8')).toBe(page);
});
