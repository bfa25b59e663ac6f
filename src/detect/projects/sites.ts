import { ECOSYSTEMS } from '../../catalog/catalog.js';
import type { Ecosystem, Project } from '../../catalog/ecosystem.js';
import { ancestorsOf, BrokenManifest, type Survey } from '../../catalog/survey.js';
import { memoise } from '../collections.js';

/** A project with its ecosystem. One directory may hold several. */
export interface Site {
  readonly directory: string;
  readonly ecosystem: Ecosystem;
  readonly project: Project;
}

/** Every directory's manifests, decoys too, each read once and only when asked for. */
export interface Sites {
  at(directory: string): readonly Site[];
  brokenAt(directory: string): readonly BrokenManifest[];
  /** At or above the directory. */
  nearest(directory: string, ecosystem: Ecosystem): Site | null;
}

export function createSites(survey: Survey): Sites {
  const load = memoise((directory: string) => {
    const names = survey.namesIn(directory);
    const found: Site[] = [];
    const broken: BrokenManifest[] = [];
    for (const ecosystem of ECOSYSTEMS.filter(({ manifests }) =>
      names.some((name) => manifests.test(name)),
    )) {
      const standsIn = ecosystem.packageManagers.length === 0;
      if (standsIn && found.length + broken.length > 0) continue;
      try {
        const project = ecosystem.project(directory, survey);
        if (project) found.push({ directory, ecosystem, project });
      } catch (error) {
        if (!(error instanceof BrokenManifest)) throw error;
        broken.push(error);
      }
    }
    return { found, broken };
  });
  const above = memoise((directory: string) => ancestorsOf(directory).flatMap((each) => load(each).found));

  return {
    at: (directory) => load(directory).found,
    brokenAt: (directory) => load(directory).broken,
    nearest: (directory, ecosystem) => above(directory).find((site) => site.ecosystem === ecosystem) ?? null,
  };
}
