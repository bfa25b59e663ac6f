import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { parseArguments } from '../../src/cli/arguments.js';
import { parseConfig } from '../../src/config/config.js';
import { parseInputs } from '../../src/config/inputs.js';
import { configSchema } from '../../src/config/schema.js';
import { REPOSITORY } from '../support/project.js';
import { blocks, DOCS, read, stepsIn } from './pages.js';

const INPUTS = Object.keys(parse(read('action.yml')).inputs);

const anchorsOf = (text: string) =>
  [...text.matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** The `needs` context of the job that holds a step. */
function needsOf(step: object, example) {
  const jobs: { needs?: string[]; steps?: object[] }[] = Object.values(example.jobs ?? example);
  const { needs = [] } = jobs.find(({ steps }) => steps?.includes(step));
  return JSON.stringify(Object.fromEntries([needs].flat().map((job) => [job, { result: 'success' }])));
}

describe.each(['README.md', 'CONTRIBUTING.md', 'SECURITY.md', ...DOCS])('%s', (page) => {
  test('its examples of config, inputs and flags are accepted', async () => {
    const problems = [];
    for (const text of blocks(page, 'yaml')) {
      const value = parse(text);
      // Whatever has no Tiergate step must be a config. actionlint checks the workflows, in guides.integration.test.ts.
      if (stepsIn(value).length === 0 && !('jobs' in value)) {
        await parseConfig('tiergate.yml', text).catch((error) => problems.push(error.message));
      }
      for (const step of stepsIn(value)) {
        const inputs = Object.entries(step.with ?? {});
        problems.push(...inputs.filter(([name]) => !INPUTS.includes(name)));
        const literal = inputs
          .map(([name, given]) => [
            name,
            String(given).replace('${{ toJSON(needs) }}', () => needsOf(step, value)),
          ])
          .filter(([, given]) => !given.includes('${{'));
        parseInputs(Object.fromEntries(literal));
      }
    }
    for (const [, line] of blocks(page, 'sh')
      .join('')
      .matchAll(/^(?:tiergate|node dist\/cli\.js) (.*?)(?: +[#|>].*)?$/gm)) {
      problems.push(parseArguments(line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).problem?.message);
    }
    expect(problems.filter(Boolean)).toEqual([]);
  });

  test('its links lead somewhere', () => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].filter(
      ([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(REPOSITORY, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test('the README lists every page, and the config page every key', () => {
  expect(DOCS.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  expect(
    Object.keys(configSchema.shape).filter((key) => !read('docs/config.md').includes(`\`${key}`)),
  ).toEqual([]);
});
