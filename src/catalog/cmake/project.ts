import { directoryOf, fileNameOf, isWithin, joinPath, relativePath } from '../../model/paths.js';
import { type Project, SELF_FETCHING } from '../ecosystem.js';
import type { Survey } from '../survey.js';
import { type Invocation, invocationsOf } from './lists.js';

export interface CmakeProject extends Project {
  /** Without those of the libraries that it carries along. */
  readonly invocations: readonly Invocation[];
  /** Where Tiergate builds it, relative to its directory. */
  readonly buildDirectory: string;
}

const BORROWED =
  /(^|\/)((third|3rd)[-_]?party|vendor(ed)?|extern(als?)?|deps|googletest[^/]*|gtest|catch2|doctest)\//i;

export function cmakeProject(directory: string, survey: Survey): CmakeProject | null {
  const manifest = joinPath(directory, 'CMakeLists.txt');
  const languages = /^\s*project\s*\(([^)]*)/im.exec(survey.repo.read(manifest) ?? '')?.[1];
  if (languages === undefined) return null;
  // A second build of a Swift package: its tests are SwiftPM's.
  if (/\bSwift\b/.test(languages) && survey.namesIn(directory).includes('Package.swift')) return null;
  const invocations = invocationsOf(directory, survey);
  // Projects in its test folders are built by its tests.
  const driven = survey
    .filesUnder(directory)
    .filter(
      (file) =>
        fileNameOf(file) === 'CMakeLists.txt' && /(^|\/)tests?\/.*\//i.test(relativePath(directory, file)),
    );
  return {
    ...SELF_FETCHING,
    directory,
    manifest,
    packageManager: 'cmake',
    members: [...new Set([...invocations.map((each) => each.directory), ...driven.map(directoryOf)])].filter(
      (member) => isWithin(directory, member),
    ),
    invocations: invocations.filter(({ file }) => !BORROWED.test(relativePath(directory, file))),
    buildDirectory: survey.filesUnder(joinPath(directory, 'build')).length > 0 ? 'cmake-build' : 'build',
  };
}
