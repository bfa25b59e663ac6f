import type { Evidence } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import { isTable, type Table, tableAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readIni } from '../../system/manifest/ini.js';
import { readToml } from '../../system/manifest/toml.js';
import type { Survey } from '../survey.js';

/** A tool's table in one of the files where Python tools look. */
export interface Settings {
  readonly values: Table;
  readonly evidence: Evidence;
}

/** For each tool, its places in the order in which it looks: a file, then the keys that lead to the table. */
const PLACES = {
  pytest: [
    'pytest.toml pytest',
    'pytest.ini',
    '.pytest.ini',
    'pyproject.toml tool pytest ini_options',
    'pyproject.toml tool pytest',
    'tox.ini pytest',
    'setup.cfg tool:pytest',
  ],
  'coverage run': [
    '.coveragerc run',
    'setup.cfg coverage:run',
    'tox.ini coverage:run',
    'pyproject.toml tool coverage run',
  ],
  'coverage report': [
    '.coveragerc report',
    'setup.cfg coverage:report',
    'tox.ini coverage:report',
    'pyproject.toml tool coverage report',
  ],
  ruff: ['.ruff.toml', 'ruff.toml', 'pyproject.toml tool ruff'],
  flake8: ['setup.cfg flake8', 'tox.ini flake8', '.flake8 flake8'],
  pylint: ['pylintrc', '.pylintrc', 'pyproject.toml tool pylint'],
  mypy: ['mypy.ini mypy', '.mypy.ini mypy', 'pyproject.toml tool mypy', 'setup.cfg mypy'],
  pyright: ['pyrightconfig.json', 'pyproject.toml tool pyright'],
  ty: ['ty.toml', 'pyproject.toml tool ty'],
  mutmut: ['pyproject.toml tool mutmut', 'setup.cfg mutmut'],
};

export type Configurable = keyof typeof PLACES;

export function settingsOf(tool: Configurable, survey: Survey, directory: string): Settings | null {
  for (const [name = '', ...keys] of PLACES[tool].map((place) => place.split(' '))) {
    if (!survey.namesIn(directory).includes(name)) continue;
    const file = joinPath(directory, name);
    const manifest = (name.endsWith('.toml') ? readToml : readIni)(survey.repo, file);
    const table = valueAt(manifest?.data, ...keys);
    if (!manifest || !isTable(table)) continue;
    // A file of the tool's own counts even when it is empty.
    const values = keys.length === 0 && isTable(table[tool]) ? table[tool] : table;
    return { values, evidence: { file, line: manifest.lineOf(...keys), what: `configures ${tool}` } };
  }
  return null;
}

/** A setting that is a list in TOML, and words or lines in an INI file. */
export function wordsAt(settings: Settings | null, key: string): string[] {
  return textsAt(settings?.values, key).flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
}

export function isSwitchedOn(settings: Settings | null, key: string): boolean {
  return /^(true|1|yes|on)$/i.test(wordsAt(settings, key).join());
}

/** The threshold that a flag gives, else that of the settings. */
export function coverageThreshold(given: string | null, survey: Survey, directory: string): number | null {
  return Number(given ?? wordsAt(settingsOf('coverage report', survey, directory), 'fail_under')[0]) || null;
}

export function pyprojectOf({ repo }: Survey, directory: string): Table {
  return readToml(repo, joinPath(directory, 'pyproject.toml'))?.data ?? {};
}

export function hatchEnvironments(survey: Survey, directory: string): Table {
  return {
    ...tableAt(pyprojectOf(survey, directory), 'tool', 'hatch', 'envs'),
    ...tableAt(readToml(survey.repo, joinPath(directory, 'hatch.toml'))?.data, 'envs'),
  };
}
