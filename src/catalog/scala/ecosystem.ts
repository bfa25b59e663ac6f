import { joinPath } from '../../model/paths.js';
import { type Ecosystem, SELF_FETCHING } from '../ecosystem.js';
import { ancestorsOf } from '../survey.js';
import { otherSbtCalls, sbt, SCALA_TEST, scalafmt } from './sbt.js';

export const scala: Ecosystem = {
  id: 'scala',
  name: 'Scala',
  packageManagers: ['sbt'],
  manifests: /^build\.sbt$/,
  testFiles: SCALA_TEST,
  sharesBuild: true,
  tools: [sbt, scalafmt],
  programs: [otherSbtCalls],
  project(directory, { repo }) {
    const has = (folder: string, file: string): boolean => repo.has(joinPath(folder, file));
    // A subproject may have a build.sbt too, and so may the build's own `project` folder and a plugin's test builds.
    const isInBuild = ancestorsOf(directory).some((above) => above !== directory && has(above, 'build.sbt'));
    if (isInBuild && (!has(directory, 'project/build.properties') || directory.includes('sbt-test/')))
      return null;
    return { ...SELF_FETCHING, directory, manifest: joinPath(directory, 'build.sbt'), packageManager: 'sbt' };
  },
  remedyFor: () => 'Add sbt/setup-sbt before Tiergate, or install sbt.',
  setup: () => [
    { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '17' } },
    { uses: 'sbt/setup-sbt@v1' },
  ],
};
