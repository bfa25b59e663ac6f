import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '../support/project.js';

export const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');

export const DOCS = readdirSync(join(REPOSITORY, 'docs'), { recursive: true, encoding: 'utf8' }).flatMap(
  (name) => (name.endsWith('.md') ? `docs/${name.replaceAll('\\', '/')}` : []),
);

export const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);

export function stepsIn(value: unknown): { with?: object }[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'uses' in value && /tiergate/.test(String(value.uses))
    ? [value as object]
    : Object.values(value).flatMap(stepsIn);
}
