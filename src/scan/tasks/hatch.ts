import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { type Table, tableAt, textAt, textsAt, textTableAt } from '../../system/manifest/data.js';
import { readToml } from '../../system/manifest/toml.js';
import { ignoringFailure, literalVariables, placeholder } from '../placeholder.js';
import { readable, type Source } from '../source.js';

// https://hatch.pypa.io/latest/config/environment/overview/

function fillIn(text: string): string {
  const next = text.replace(
    /(?<!\$)\{(\w[\w.]*)(?::((?:\$\{\w+\}|[^{}])*))?\}/g,
    (_, field: string, rest?: string) => {
      if (field === 'args') return rest ?? '';
      if (field === 'root') return '.';
      return (field === 'env' ? /:(.*)/.exec(rest ?? '')?.[1] : undefined) ?? placeholder(field);
    },
  );
  return next === text ? text.trim() : fillIn(next);
}

/** An environment's settings over those of its template; scripts are inherited one by one. */
function inherited(name: string, environments: Table): Table {
  const { [name]: written, ...others } = environments;
  const own = tableAt(written);
  const template = textAt(own, 'template') ?? (own.detached || name.startsWith('hatch-') ? name : 'default');
  const base = template in others ? inherited(template, others) : {};
  return { ...base, ...own, scripts: { ...tableAt(base, 'scripts'), ...tableAt(own, 'scripts') } };
}

/** A command that starts with another script's name stands for that script. */
function commandsOf(name: string, scripts: Table): string[] {
  const { [name]: commands, ...others } = scripts;
  return textsAt(commands).flatMap((entry) => {
    const [, ignored, first = '', args = ''] = /^(- )?\s*(\S*)(.*)$/s.exec(entry) ?? [];
    const expanded = Object.hasOwn(others, first) ? commandsOf(first, others) : [first];
    return expanded.map((command) =>
      ignored ? ignoringFailure(fillIn(command + args)) : fillIn(command + args),
    );
  });
}

export function hatchTasks(source: Source, directory: string): Task[] {
  const own = readable(source, readToml(source.tree, joinPath(directory, 'hatch.toml')));
  const manifest = own?.data.envs
    ? own
    : readable(source, readToml(source.tree, joinPath(directory, 'pyproject.toml')));
  if (!manifest) return [];
  const root = manifest === own ? ['envs'] : ['tool', 'hatch', 'envs'];
  const environments = tableAt(manifest.data, ...root);
  return Object.keys(environments).flatMap((environment) => {
    const settings = inherited(environment, environments);
    const features = textsAt(settings, 'features');
    const variables = Object.entries(textTableAt(settings, 'env-vars'));
    return Object.keys(tableAt(settings, 'scripts')).map((script) => ({
      runner: 'hatch',
      name: `${environment}:${script}`,
      file: manifest.path,
      line: manifest.lineOf(...root, environment, 'scripts', script),
      needs: [],
      script: commandsOf(script, tableAt(settings, 'scripts')),
      env: literalVariables(variables.map(([name, value]) => [name, fillIn(value)])),
      installs: [
        ...textsAt(settings, 'dependencies'),
        ...textsAt(settings, 'extra-dependencies'),
        ...textsAt(settings, 'dependency-groups').map((group) => `--group ${group}`),
        ...(features.length > 0 ? [`.[${features.join(',')}]`] : []),
      ],
      opaque: false,
    }));
  });
}
