import { joinPath } from '../../model/paths.js';
import { tableAt, textAt } from '../../system/manifest/data.js';
import { readYaml } from '../../system/manifest/yaml.js';
import { ancestorsOf, BrokenManifest, ciMentions, type Survey } from '../survey.js';
import type { Project } from '../ecosystem.js';

export interface DartPackage extends Project {
  readonly sdk: 'dart' | 'flutter';
  readonly dependsOn: readonly string[];
}

export function dartPackage(directory: string, { repo, machine }: Survey): DartPackage | null {
  const pubspecIn = (folder: string): ReturnType<typeof readYaml> =>
    readYaml(repo, joinPath(folder, 'pubspec.yaml'));
  const pubspec = pubspecIn(directory);
  if (!pubspec) return null;
  if (pubspec.error) throw new BrokenManifest(pubspec.path, pubspec.error);
  const { data } = pubspec;
  const dependsOn = Object.keys({ ...tableAt(data, 'dependencies'), ...tableAt(data, 'dev_dependencies') });
  const sdk = dependsOn.includes('flutter') || dependsOn.includes('flutter_test') ? 'flutter' : 'dart';
  // The members of a pub workspace are resolved together, at its root.
  const isMember = textAt(data, 'resolution') === 'workspace';
  const root =
    ancestorsOf(directory).find((folder) => isMember && pubspecIn(folder)?.data.workspace) ?? directory;
  const isLocked = repo.has(joinPath(root, 'pubspec.lock'));
  const generates = dependsOn.includes('build_runner') && ciMentions(repo, /\bbuild_runner build\b/);
  return {
    directory,
    manifest: pubspec.path,
    packageManager: 'pub',
    name: textAt(data, 'name') ?? undefined,
    dependsOn,
    install: [{ directory: root, command: [sdk, 'pub', 'get', ...(isLocked ? ['--enforce-lockfile'] : [])] }],
    installRequired: !machine.exists(joinPath(root, '.dart_tool/package_config.json')),
    build: generates
      ? [{ directory, command: ['dart', 'run', 'build_runner', 'build', '--delete-conflicting-outputs'] }]
      : [],
    execPrefix: () => [],
    sdk,
  };
}
