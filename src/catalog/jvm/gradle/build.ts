import type { Evidence } from '../../../model/harness.js';
import { directoryOf, fileNameOf, isWithin, joinPath } from '../../../model/paths.js';
import { ciMentions, fileAtOrAbove, fileIn, filesOutsideNested, type Survey } from '../../survey.js';
import { type Project, SELF_FETCHING } from '../../ecosystem.js';
import { type Launcher, launcherOf } from '../launcher.js';
import { isInSourceSet, type TestSource, testSourcesAmong } from '../sources.js';
import { appliedPlugins, readScript, type Script } from './scripts.js';

/** A directory's Gradle project with those beneath it. */
export interface GradleBuild extends Project {
  readonly packageManager: 'gradle';
  readonly launcher: Launcher;
  /** With the convention plugins that they may apply. */
  readonly scripts: readonly Script[];
  readonly plugins: ReadonlyMap<string, Evidence>;
  readonly tests: readonly TestSource[];
}

const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_FILE = /^build\.gradle(\.kts)?$/;
const COMPUTES_INCLUDES = /\b(each\w*|forEach|for|listFiles|walk\w*|fileTree|fun|def|apply)\b|include.*\$/;

/** Settings that compute their projects may include any. */
function includes(settings: Script | null, directory: string): boolean {
  if (!settings) return false;
  if (directory === directoryOf(settings.file)) return true;
  const isBuildLogic = /(^|\/)buildSrc(\/|$)/.test(directory);
  return (
    !isBuildLogic && (settings.text.includes(fileNameOf(directory)) || COMPUTES_INCLUDES.test(settings.text))
  );
}

/** The sources of buildSrc and of the included builds that hold convention plugins. */
function conventionFiles(settings: Script | null, root: string, survey: Survey): string[] {
  const included = [
    ...(settings?.text ?? '').matchAll(/includeBuild\s*\(?\s*["']([^"']*(?:build|convention|gradle)[^"']*)/g),
  ];
  return ['buildSrc', ...included.flatMap(([, path]) => path ?? [])]
    .flatMap((path) => survey.filesUnder(joinPath(root, path)))
    .filter((file) => /src\/main\/.*\.(gradle|kts?|groovy|java)$/.test(file));
}

/** A script beside the projects counts if another names it; an init script never does. */
function scriptsAmong(
  files: readonly string[],
  isProject: (directory: string) => boolean,
  survey: Survey,
): Script[] {
  const all = files
    .filter((file) => /\.gradle(\.kts)?$/.test(file) && !isInSourceSet(file))
    .map((file) => readScript(file, survey));
  const isBuildFile = ({ file }: Script): boolean =>
    isProject(directoryOf(file)) &&
    (BUILD_FILE.test(fileNameOf(file)) ||
      fileNameOf(file).startsWith(`${fileNameOf(directoryOf(file))}.gradle`));
  const isNamed = ({ file }: Script): boolean =>
    !BUILD_FILE.test(fileNameOf(file)) && all.some(({ text }) => text.includes(fileNameOf(file)));
  return [...all.filter(isBuildFile), ...all.filter((script) => !isBuildFile(script) && isNamed(script))];
}

/** The Android side of a Flutter or JavaScript app is built through that toolkit, unless CI shows otherwise. */
function isAppShell(root: string, survey: Survey): boolean {
  const toolkit = fileIn(survey, directoryOf(root), /^(pubspec\.yaml|package\.json)$/);
  const isHosted =
    toolkit !== null &&
    /"(react-native|expo|@capacitor\/core)"|^\s*flutter:/m.test(survey.repo.read(toolkit) ?? '');
  return (
    fileNameOf(root) === 'android' && isHosted && !ciMentions(survey.repo, /gradlew?\b.*\b(test|check|lint)/)
  );
}

export function gradleBuild(directory: string, survey: Survey): GradleBuild | null {
  const manifest = fileIn(survey, directory, BUILD_FILE) ?? fileIn(survey, directory, SETTINGS);
  if (!manifest || fileNameOf(directory) === 'buildSrc') return null;
  const settingsFile = fileAtOrAbove(survey, directory, SETTINGS);
  const settings = settingsFile ? readScript(settingsFile, survey) : null;
  // Gradle refuses to work in a directory that the settings above it do not include.
  if (settings && !includes(settings, directory)) return null;
  const root = settingsFile ? directoryOf(settingsFile) : directory;
  if (isAppShell(root, survey)) return null;
  const isProject = (folder: string): boolean =>
    folder === directory || (isWithin(directory, folder) && includes(settings, folder));
  const files = filesOutsideNested(survey, directory, SETTINGS);
  const own = scriptsAmong(files, isProject, survey);
  const conventions = root === directory ? conventionFiles(settings, root, survey) : [];
  const scripts = [...own, ...conventions.map((file) => readScript(file, survey))];
  return {
    ...SELF_FETCHING,
    directory,
    manifest,
    packageManager: 'gradle',
    members: own.map(({ file }) => directoryOf(file)).filter(isProject),
    launcher: launcherOf('gradle', directory, survey),
    scripts,
    plugins: appliedPlugins(scripts, root, survey),
    tests: testSourcesAmong(files).filter(({ module }) => isProject(module)),
  };
}
