import { ECOSYSTEMS } from '../../catalog/catalog.js';
import { common } from '../../catalog/common/ecosystem.js';
import type { Ecosystem, Project } from '../../catalog/ecosystem.js';
import { ancestorsOf, BrokenManifest, type Survey } from '../../catalog/survey.js';
import { memoise } from '../../model/memo.js';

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

/** The shell and the task runners, which belong to no language. */
export function isCommon(ecosystem: Ecosystem | null): boolean {
  return ecosystem === common;
}

export function createSites(survey: Survey, base: string): Sites {
  const load = memoise((directory: string) => {
    const names = survey.namesIn(directory);
    const found: Site[] = [];
    const broken: BrokenManifest[] = [];
    const hasManifest = ({ manifests }: Ecosystem): boolean => names.some((name) => manifests.test(name));
    const standIns = ECOSYSTEMS.filter((each) =>
      isCommon(each) ? hasManifest(each) : each.needsNoManifest && directory === base && !hasManifest(each),
    );
    for (const ecosystem of [
      ...ECOSYSTEMS.filter((each) => !isCommon(each) && hasManifest(each)),
      ...standIns,
    ]) {
      if (standIns.includes(ecosystem) && found.length + broken.length > 0) break;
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
