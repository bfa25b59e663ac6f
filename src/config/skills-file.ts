import stripJsonComments from 'strip-json-comments';
import { DEFAULT_CONFIG } from '../model/defaults.js';
import { UsageProblem, messageOf } from '../model/problem.js';
import type { Config } from '../model/settings.js';
import { lineAt } from '../model/source-text.js';
import { jsonDocument, validate } from './document.js';
import { skillsSchema } from './schema.js';
import { sourceOf, tierConfig } from './tiergate-file.js';

const KEYS_OF_TIER = {
  unit: ['testUnit', 'test'],
  integration: ['testAll'],
  coverage: ['coverage'],
  lint: ['lint'],
  mutation: ['mutation'],
} as const;

function parseJson(file: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1] ?? json.length;
    const line = lineAt(json, Number(offset));
    throw new UsageProblem(`${file}:${line}: this is not valid JSON.`, 'Correct that line.', { file, line });
  }
}

/** Null for a file of this name that belongs to another tool. */
export function readSkillsFile(file: string, text: string): Config | null {
  if (!text.includes('configVersion')) return null;
  const json = stripJsonComments(text, { trailingCommas: true });
  const value = parseJson(file, json);
  if (typeof value !== 'object' || value === null || !('configVersion' in value)) return null;
  const document = jsonDocument(file, json, value);
  const { commands, coverage } = validate(document, skillsSchema);
  const tiers = Object.entries(KEYS_OF_TIER).flatMap(([tier, keys]) => {
    const key = keys.find((candidate) => commands?.[candidate]);
    const run = key && commands?.[key];
    return run ? [[tier, tierConfig(run, sourceOf(document, ['commands', key]))] as const] : [];
  });
  return {
    ...DEFAULT_CONFIG,
    file,
    detect: false,
    tiers: Object.fromEntries(tiers),
    coverage: { target: coverage?.target ?? null, changedLines: null },
    lineOf: document.lineOf,
  };
}
