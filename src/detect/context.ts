import picomatch from 'picomatch';
import { ancestorsOf } from '../catalog/survey.js';
import type { Command } from '../model/command.js';
import { lazy } from '../model/memo.js';
import type { Machine, Repo } from '../model/repo.js';
import { type CiRun, readCi } from './ci.js';
import { createSites, isCommon, type Site, type Sites } from './projects/sites.js';
import type { Link } from './script/invocation.js';
import { createScriptReader, type ScriptReader } from './script/reader.js';
import { type IndexedSurvey, surveyOf } from './survey.js';

export interface DetectorOptions {
  readonly repo: Repo;
  readonly machine: Machine;
  /** The working directory. */
  readonly base: string;
  /** Repository-relative globs. */
  readonly ignore: readonly string[];
  /** The named checks, which run whatever is detected. */
  readonly checks?: readonly { readonly command: Command; readonly directory: string }[];
}

/** What every part of detection works from. */
export interface Context {
  readonly base: string;
  readonly survey: IndexedSurvey;
  readonly sites: Sites;
  readonly read: ScriptReader;
  readonly ci: () => readonly CiRun[];
  readonly checks: NonNullable<DetectorOptions['checks']>;
  readonly isIgnored: (path: string) => boolean;
  /** The project in which a call works: the nearest of its ecosystem, or of any if the catalog does not know it. */
  readonly siteOf: (link: Link) => Site | null;
}

export function createContext({ repo, machine, base, ignore, checks = [] }: DetectorOptions): Context {
  const survey = surveyOf(repo, machine);
  const sites = createSites(survey, base);
  const read = createScriptReader(survey, sites);
  const matches = picomatch([...ignore], { dot: true });
  return {
    base,
    survey,
    sites,
    read,
    ci: lazy(() => readCi(repo, read)),
    checks,
    isIgnored: (path) => ignore.length > 0 && ancestorsOf(path).some((each) => matches(each)),
    siteOf: ({ call, ecosystem }) =>
      ecosystem && !isCommon(ecosystem)
        ? sites.nearest(call.directory, ecosystem)
        : (ancestorsOf(call.directory).flatMap((directory) => sites.at(directory))[0] ?? null),
  };
}
