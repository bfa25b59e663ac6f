import {
  isTable,
  listAt,
  tableAt,
  textAt,
  textsAt,
  valueAt,
  type Table,
} from '../../../system/manifest/data.js';
import type { Manifest } from '../../../system/manifest/manifest.js';
import { placeholder, shellWord } from '../../placeholder.js';
import { environmentNames, linesFor } from './factors.js';

// https://tox.wiki/en/stable/config.html#substitutions

const KNOWN = new Map([
  ['toxinidir', '.'],
  ['toxroot', '.'],
  ['envpython', 'python'],
  ['basepython', 'python'],
  ['toxworkdir', '.tox'],
  ['workdir', '.tox'],
  ['/', '/'],
  [':', ':'],
]);
/** Innermost braces, but not those of a placeholder or escaped ones. */
const SUBSTITUTION = /(?<![$\\])\{((?:\$\{\w+\}|[^{}])*)\}/g;

function valueOf(inner: string, environment: string): string {
  const [kind = '', ...rest] = inner.split(':');
  const key = kind.replaceAll('_', '');
  if (kind === 'posargs') return rest.join(':').trim();
  if (kind === 'env') return rest.length > 1 ? rest.slice(1).join(':') : placeholder(rest[0]);
  if (kind === 'tty') return rest[1] ?? '';
  return key === 'envname' ? environment : (KNOWN.get(inner) ?? KNOWN.get(key) ?? placeholder(kind));
}

/** Fills in tox's `{…}` as for a run with no arguments and no variables set. */
export function substitute(text: string, environment: string): string {
  const next = text
    .replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, '')
    .replace(SUBSTITUTION, (_, inner: string) => valueOf(inner, environment));
  return next === text ? text.replace(/\\([{}])/g, '$1').trim() : substitute(next, environment);
}

/** tox's settings, whichever of its two syntaxes they are written in. */
export interface ToxConfig {
  readonly file: string;
  /** What a bare `tox` runs. */
  readonly listed: readonly string[];
  /** The environments with a section of their own. */
  readonly defined: readonly string[];
  readonly lineOf: (environment: string) => number;
  /** A setting's lines, filled in. `key` is its modern spelling, with underscores. */
  readonly setting: (environment: string, key: string) => string[];
}

const MAX_REFERENCE_DEPTH = 5;

function eitherSpelling(table: unknown, key: string): unknown {
  return valueAt(table, key) ?? valueAt(table, key.replaceAll('_', ''));
}

export function iniConfig({ path, data, lineOf }: Manifest): ToxConfig {
  const sections = new Map<string, string[]>();
  for (const section of Object.keys(data).filter((name) => name.startsWith('testenv:'))) {
    for (const name of environmentNames(section.slice('testenv:'.length))) {
      sections.set(name, [...(sections.get(name) ?? []), section]);
    }
  }
  const withReferences = (value: string, depth = 0): string =>
    value.replace(/\{\[([^\]]+)\]([\w-]+)\}/g, (_, section: string, key: string) =>
      depth < MAX_REFERENCE_DEPTH ? withReferences(textAt(data, section, key) ?? '', depth + 1) : '',
    );
  const firstValue = (names: readonly string[], key: string): string =>
    withReferences(names.flatMap((name) => textsAt(eitherSpelling(data[name], key)))[0] ?? '');
  return {
    file: path,
    listed: environmentNames(firstValue(['tox', 'tox:tox'], 'env_list')),
    defined: [...sections.keys()],
    lineOf: (environment) => lineOf(sections.get(environment)?.[0] ?? 'testenv'),
    setting: (environment, key) =>
      linesFor(environment, firstValue([...(sections.get(environment) ?? []), 'testenv'], key))
        .map((line) => substitute(line.replace(/(?<=\s)\[\](?=\s|$)/, ''), environment))
        .filter(Boolean),
  };
}

/** `root` leads to tox's table: nothing in tox.toml, `tool.tox` in pyproject.toml. */
export function tomlConfig({ path, data, lineOf }: Manifest, root: readonly string[]): ToxConfig {
  const tox = tableAt(data, ...root);
  const settingOf = (environment: string, key: string): unknown =>
    eitherSpelling(valueAt(tox, 'env', environment), key) ?? eitherSpelling(tox.env_run_base, key);
  const replacement = (item: Table): unknown => {
    if (item.replace !== 'ref') return item.default;
    return item.of
      ? valueAt(data, ...textsAt(item.of))
      : settingOf(textAt(item.env) ?? '', textAt(item.key) ?? '');
  };
  const itemsOf = (value: unknown, depth = 0): unknown[] =>
    listAt(value).flatMap((item) => {
      if (!isTable(item) || !item.replace) return [item];
      return depth < MAX_REFERENCE_DEPTH ? itemsOf(replacement(item), depth + 1) : [];
    });
  return {
    file: path,
    listed: textsAt(eitherSpelling(tox, 'env_list')),
    defined: Object.keys(tableAt(tox, 'env')),
    lineOf: (name) => lineOf(...root, ...(valueAt(tox, 'env', name) ? ['env', name] : ['env_run_base'])),
    setting(environment, key) {
      const filled = (value: unknown): string[] =>
        textsAt(itemsOf(value)).map((text) => substitute(text, environment));
      return itemsOf(settingOf(environment, key)).flatMap((item) => {
        if (Array.isArray(item)) return filled(item).filter(Boolean).map(shellWord).join(' ');
        if (!isTable(item)) return filled(item);
        return Object.entries(item).flatMap(([name, value]) =>
          filled(value).map((text) => `${name}=${text}`),
        );
      });
    },
  };
}
