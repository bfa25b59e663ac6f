import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { textAt, valueAt } from '../../system/manifest/data.js';
import { readIni } from '../../system/manifest/ini.js';
import { readToml } from '../../system/manifest/toml.js';
import { hasPlaceholder, ignoringFailure, literalVariables } from '../placeholder.js';
import { readable, type Source } from '../source.js';
import { iniConfig, tomlConfig, type ToxConfig } from './tox/config.js';

/** In the order in which tox looks. */
function findConfig(source: Source, directory: string): ToxConfig | null {
  const ini = readIni(source.tree, joinPath(directory, 'tox.ini'));
  // Many a tox.ini holds only other tools' settings.
  if (ini && Object.keys(ini.data).some((section) => /^(tox$|testenv)/.test(section))) return iniConfig(ini);
  const setup = readIni(source.tree, joinPath(directory, 'setup.cfg'));
  if (setup?.data['tox:tox']) return iniConfig(setup);
  const pyproject = readable(source, readToml(source.tree, joinPath(directory, 'pyproject.toml')));
  const keys = ['tool', 'tox', 'legacy_tox_ini'];
  const embedded = pyproject && readIni({ read: () => textAt(pyproject.data, ...keys) }, pyproject.path);
  if (embedded) return iniConfig({ ...embedded, lineOf: () => pyproject.lineOf(...keys) });
  if (pyproject && valueAt(pyproject.data, 'tool', 'tox')) return tomlConfig(pyproject, ['tool', 'tox']);
  const toml = readable(source, readToml(source.tree, joinPath(directory, 'tox.toml')));
  return toml && tomlConfig(toml, []);
}

/** Of the listed environments that run the base commands. Without its extras, tests would skip themselves. */
function withMostExtras({ listed, defined, setting }: ToxConfig): string {
  const size = (name: string): number => setting(name, 'extras').join().length;
  return ['py', ...listed.filter((name) => !defined.includes(name))]
    .filter((name) => setting(name, 'commands').join() === setting('py', 'commands').join())
    .reduce((fullest, name) => (size(name) > size(fullest) ? name : fullest));
}

function taskOf(name: string, config: ToxConfig, directory: string): Task {
  const setting = (key: string): string[] => config.setting(name, key);
  const names = (key: string, environment = name): string[] =>
    config.setting(environment, key).flatMap((line) => line.split(/[\s,]+/).filter(Boolean));
  const [folder = '.'] = setting('change_dir');
  const extras = names('extras', name === 'py' ? withMostExtras(config) : name);
  const variables = setting('set_env').flatMap((line): [string, string][] => {
    const [, key, value = ''] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
    return key ? [[key, value]] : [];
  });
  return {
    runner: 'tox',
    name,
    file: config.file,
    line: config.lineOf(name),
    needs: [],
    script: ['commands_pre', 'commands', 'commands_post']
      .flatMap(setting)
      .map((command) => (command.startsWith('-') ? ignoringFailure(command.slice(1).trim()) : command)),
    directory: joinPath(directory, hasPlaceholder(folder) ? '.' : folder),
    env: literalVariables(variables),
    installs: [
      ...setting('deps').map((requirement) => requirement.replace(/^(-[rce])\s*/, '$1 ')),
      ...names('dependency_groups').map((group) => `--group ${group}`),
      ...(extras.length > 0 ? [`.[${extras.join(',')}]`] : []),
    ],
    isDefault: config.listed.includes(name),
    opaque: false,
  };
}

/** `py`, which is the base environment on the Python at hand, then those that the file names. */
export function toxTasks(source: Source, directory: string): Task[] {
  const config = findConfig(source, directory);
  if (!config) return [];
  return [...new Set(['py', ...config.listed, ...config.defined])]
    .map((name) => taskOf(name, config, directory))
    .filter(({ script }) => script.length > 0);
}
