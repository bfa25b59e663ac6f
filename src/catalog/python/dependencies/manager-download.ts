import type { Download } from '../../../model/download.js';
import { textAt } from '../../../system/manifest/data.js';
import { readToml } from '../../../system/manifest/toml.js';
import { actionInputs, toolVersion } from '../../pinned-versions.js';
import { ancestorsOf, fileAtOrAbove, type Survey } from '../../survey.js';
import { pyprojectOf } from '../settings.js';

/** Each manager, with the action that sets it up. */
const MANAGERS = new Map([
  ['uv', 'astral-sh/setup-uv'],
  ['poetry', 'snok/install-poetry'],
  ['pdm', 'pdm-project/setup-pdm'],
  ['hatch', 'pypa/hatch'],
  ['pipenv', ''],
]);

/** As pip takes it. Null for what is no version, such as `latest` or an address. */
function specifierOf(version: string): string | null {
  const text = version.replace(/\s+/g, '').replace(/^v/, '');
  if (/^\d+(\.\d+)?(\.x)?$/.test(text)) return `==${text.replace('.x', '')}.*`;
  if (/^\d[\w.]*$/.test(text)) return `==${text}`;
  return /^([<>=!~]=?\d[\w.*]*,?)+$/.test(text) ? text : null;
}

function versionsAskedFor(manager: string, directory: string, survey: Survey): (string | null | undefined)[] {
  const { repo } = survey;
  const key = manager === 'uv' ? 'required-version' : `requires-${manager}`;
  const own = fileAtOrAbove(survey, directory, new RegExp(`^${manager}\\.toml$`));
  const lockfile = manager === 'poetry' ? fileAtOrAbove(survey, directory, /^poetry\.lock$/) : null;
  const scripts = repo.ciJobs().flatMap(({ steps }) => steps.flatMap(({ run }) => run ?? []));
  return [
    own && textAt(readToml(repo, own)?.data, key),
    ...ancestorsOf(directory).map((folder) => textAt(pyprojectOf(survey, folder), 'tool', manager, key)),
    toolVersion(manager, directory, survey),
    ...actionInputs(survey, MANAGERS.get(manager) ?? '', 'version'),
    new RegExp(`\\binstall\\b.*[ "']${manager}(==[\\d.*]+)`).exec(scripts.join('\n'))?.[1],
    lockfile && /^#.* by Poetry (\d+\.\d+\.\d+) /.exec(repo.read(lockfile) ?? '')?.[1],
  ];
}

/** uv, Poetry, PDM, Hatch or Pipenv, at the version that the project asks for or else the newest. */
export function managerDownload(program: string, directory: string, survey: Survey): Download | null {
  const manager = program === 'uvx' ? 'uv' : program;
  if (!MANAGERS.has(manager)) return null;
  const [specifier = ''] = versionsAskedFor(manager, directory, survey).flatMap(
    (version) => specifierOf(version ?? '') ?? [],
  );
  // Later releases of PDM's dependencies break it. This extra pins the ones that it was released with.
  const name = manager === 'pdm' ? 'pdm[locked]' : manager;
  return { program: manager, registry: 'pypi', kind: 'manager', packages: [name + specifier] };
}
