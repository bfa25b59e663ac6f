import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Tool } from '../../src/catalog/tool.js';
import { REPOSITORY } from '../support/project.js';

const TESTS = join(REPOSITORY, '__tests__');
/** The first line of a test file that starts real tools: `// Runs: jest, vitest`. */
const RUNS = /^\/\/ Runs: (.+)/;

const sources = readdirSync(TESTS)
  .filter((folder) => !['fixtures', 'toolbox'].includes(folder))
  .flatMap((folder) =>
    readdirSync(join(TESTS, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  .filter((path) => path.endsWith('.test.ts') && path !== `catalog${sep}contract.test.ts`)
  .map((path) => readFileSync(join(TESTS, path), 'utf8'));

export const RUN_FOR_REAL = sources.flatMap((source) => RUNS.exec(source)?.[1].split(', ') ?? []);

/** The tests name a tool by its id, or by the words of a command: `deno fmt`. */
export function isTested({ id }: Tool) {
  const named = new RegExp(`(?<![\\w-])${id.replaceAll('-', '[- ]')}(?![\\w-])`);
  return sources.some((source) => named.test(source));
}
