import { directoryOf, joinPath } from '../../../model/paths.js';
import { type Element, elementsAt, elementText, parseElements } from '../../../system/manifest/xml.js';
import type { Survey } from '../../survey.js';

export interface Pom {
  readonly path: string;
  readonly directory: string;
  readonly root: Element;
  /** Null where it has none in the repository. */
  readonly parent: Pom | null;
}

/** The project itself, or one of its profiles. */
export interface Section {
  readonly pom: Pom;
  readonly element: Element;
  /** The profile that must be asked for; null for what is on by default. */
  readonly profile: string | null;
}

const KNOWN = new WeakMap<Survey, Map<string, Pom | null>>();

export function pomPath(directory: string, reference: string): string {
  return joinPath(directory, reference, reference.endsWith('.xml') ? '' : 'pom.xml');
}

function parentOf(root: Element, directory: string, survey: Survey): Pom | null {
  const name = elementText(root, 'parent', 'artifactId');
  if (!name) return null;
  const parent = readPom(pomPath(directory, elementText(root, 'parent', 'relativePath') || '..'), survey);
  return parent && elementText(parent.root, 'artifactId') === name ? parent : null;
}

/** Null for a file that is absent or no POM. */
export function readPom(path: string, survey: Survey): Pom | null {
  const known = KNOWN.get(survey) ?? new Map<string, Pom | null>();
  KNOWN.set(survey, known);
  if (!known.has(path)) {
    // Set first, so that a circle of parents ends.
    known.set(path, null);
    const root = parseElements(survey.repo.read(path) ?? '');
    const directory = directoryOf(path);
    if (root?.name === 'project')
      known.set(path, { path, directory, root, parent: parentOf(root, directory, survey) });
  }
  return known.get(path) ?? null;
}

/** One that waits for a newer JDK is taken to be on, as a job's JDK is seldom old. */
function isOnByDefault(profile: Element): boolean {
  const activation = (...path: string[]): string => elementText(profile, 'activation', ...path) ?? '';
  return (
    activation('activeByDefault') === 'true' ||
    activation('property', 'name').startsWith('!') ||
    /^[[(][\d.]+,\s*[)\]]$/.test(activation('jdk'))
  );
}

/** Those that are on when these profiles are asked for, the overriding ones first. */
export function ownSections(pom: Pom, profiles: readonly string[]): Section[] {
  const optional = elementsAt(pom.root, 'profiles', 'profile').map((element) => ({
    pom,
    element,
    profile: isOnByDefault(element) ? null : (elementText(element, 'id') ?? ''),
  }));
  return [
    ...optional.filter(({ profile }) => profile === null || profiles.includes(profile)),
    { pom, element: pom.root, profile: null },
  ];
}

export function inheritedSections(pom: Pom, profiles: readonly string[]): Section[] {
  return [...ownSections(pom, profiles), ...(pom.parent ? inheritedSections(pom.parent, profiles) : [])];
}

export function propertyIn(sections: readonly Section[], name: string): string | undefined {
  return sections.flatMap(({ element }) => elementText(element, 'properties', name) ?? [])[0];
}

/** With the properties that are known filled in. */
export function interpolated(text: string, sections: readonly Section[]): string {
  return text.replace(/\$\{([^}]+)\}/g, (whole, name: string) => propertyIn(sections, name) ?? whole);
}
