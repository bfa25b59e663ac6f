import { DEFAULT_CONFIG } from '../model/defaults.js';
import { fileNameOf, joinPath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import type { Config } from '../model/settings.js';

// With .yaml too, since a config that is silently not read would leave its tiers out.
const USUAL_FILES = [
  'tiergate.yml',
  'tiergate.yaml',
  '.github/tiergate.yml',
  '.github/tiergate.yaml',
  'skills.config.json',
];

/** Null for a `skills.config.json` that is not ours. The readers are slow to load, so they load on demand. */
export async function parseConfig(file: string, text: string): Promise<Config | null> {
  const isSkills = fileNameOf(file) === 'skills.config.json' || /"configVersion"\s*:/.test(text);
  if (isSkills) return (await import('./skills-file.js')).readSkillsFile(file, text);
  return (await import('./tiergate-file.js')).readTiergateFile(file, text);
}

export async function findConfig(tree: Pick<FileTree, 'read'>, base: string): Promise<Config> {
  for (const name of USUAL_FILES) {
    const file = joinPath(base, name);
    const text = tree.read(file);
    const config = text === null ? null : await parseConfig(file, text);
    if (config) return config;
  }
  return DEFAULT_CONFIG;
}
