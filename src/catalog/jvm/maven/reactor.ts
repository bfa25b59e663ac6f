import { joinPath } from '../../../model/paths.js';
import { elementsAt } from '../../../system/manifest/xml.js';
import { type Project, SELF_FETCHING } from '../../ecosystem.js';
import { BrokenManifest, type Survey } from '../../survey.js';
import { type Launcher, launcherOf } from '../launcher.js';
import { type TestSource, testSourcesAmong } from '../sources.js';
import { ownSections, type Pom, pomPath, readPom } from './pom.js';

/** A POM with the modules that it builds. */
export interface Reactor extends Project {
  readonly packageManager: 'maven';
  readonly launcher: Launcher;
  readonly pom: Pom;
  /** Itself and the modules that are built when these profiles are asked for. */
  modules(profiles: readonly string[]): readonly Pom[];
  testsOf(module: Pom): readonly TestSource[];
}

function modulesOf(root: Pom, survey: Survey, profilesOf: (pom: Pom) => readonly string[]): Pom[] {
  const found = new Set([root]);
  for (const pom of found) {
    const names = ownSections(pom, profilesOf(pom)).flatMap(({ element }) => [
      ...elementsAt(element, 'modules', 'module'),
      ...elementsAt(element, 'subprojects', 'subproject'),
    ]);
    for (const module of names.map(({ text }) => readPom(pomPath(pom.directory, text), survey))) {
      if (module) found.add(module);
    }
  }
  return [...found];
}

function allProfiles({ root }: Pom): string[] {
  return elementsAt(root, 'profiles', 'profile', 'id').map(({ text }) => text);
}

export function reactorAt(directory: string, survey: Survey): Reactor {
  const manifest = joinPath(directory, 'pom.xml');
  const pom = readPom(manifest, survey);
  if (!pom) throw new BrokenManifest(manifest, 'It has no complete <project> element');
  return {
    ...SELF_FETCHING,
    directory,
    manifest,
    packageManager: 'maven',
    // A module that only a profile builds cannot be built alone either.
    members: modulesOf(pom, survey, allProfiles).map((module) => module.directory),
    launcher: launcherOf('maven', directory, survey),
    pom,
    modules: (profiles) => modulesOf(pom, survey, () => profiles),
    testsOf: (module) => testSourcesAmong(survey.filesUnder(joinPath(module.directory, 'src'))),
  };
}
