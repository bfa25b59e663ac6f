import jsTokens from 'js-tokens';
import { directoryOf, joinPath } from '../../model/paths.js';
import type { FileTree } from '../../model/repo.js';
import { metricNamed, type Threshold } from './settings.js';

interface Token {
  /** A string's is without its quotes. */
  readonly text: string;
  readonly isString: boolean;
  readonly line: number;
}

interface Source {
  readonly file: string;
  readonly tokens: readonly Token[];
}

/** Where a value starts. */
interface Position extends Source {
  readonly at: number;
}

const HOLDERS = ['coverageThreshold', 'thresholds', 'threshold', 'nyc', 'c8', 'check'];
const METRIC = /^(?:lines|branches|functions|statements|break)$/;
const ALL_METRICS = ['lines', 'branches', 'functions', 'statements'];
/** Their figures only colour a report. */
const NO_THRESHOLD = /^(?:watermarks|high|low)$/;
const OWN_FILE = /(?:^|\/)\.?(?:nyc|c8)(?:rc|\.config)[^/]*$/;
const ENDINGS = ['', '.js', '.ts', '.cjs', '.mjs', '.json'];
const MOST_HOPS = 8;

function sourceOf(file: string, tree: FileTree): Source {
  const tokens: Token[] = [];
  let line = 1;
  for (const { type, value } of jsTokens(tree.read(file) ?? '')) {
    const isString = type === 'StringLiteral' || type === 'NoSubstitutionTemplate';
    if (!/Comment|WhiteSpace|LineTerminator/.test(type))
      tokens.push({ text: isString ? value.slice(1, -1) : value, isString, line });
    line += value.split('\n').length - 1;
  }
  return { file, tokens };
}

const signAt = ({ tokens }: Source, at: number): string =>
  tokens[at]?.isString === false ? tokens[at].text : '';

/** The members of the object at this position. A spread or a computed member has no key. */
function membersOf(object: Position): { key: string | null; value: Position }[] {
  const members = [];
  for (let at = object.at, depth = 0; at < object.tokens.length; at++) {
    const sign = signAt(object, at);
    if (/^[{[(]$/.test(sign)) depth++;
    if (/^[}\])]$/.test(sign) && --depth === 0) break;
    if (depth !== 1 || !/^[{,]$/.test(sign) || signAt(object, at + 1) === '}') continue;
    const first = signAt(object, at + 1);
    const key = first === '...' || first === '[' ? null : (object.tokens[at + 1]?.text ?? null);
    const skipped = first === '...' ? 2 : signAt(object, at + 2) === ':' ? 3 : 1;
    members.push({ key, value: { ...object, at: at + skipped } });
  }
  return members;
}

function definitionIn(source: Source, name: string): Position | null {
  const at = source.tokens.findIndex(
    (_, index) =>
      signAt(source, index) === name &&
      signAt(source, index + 1) === '=' &&
      /^(?:const|\.)$/.test(signAt(source, index - 1)),
  );
  return at < 0 ? null : { ...source, at: at + 2 };
}

/** The value of a constant of this file, or of one that it imports. */
function definitionOf({ at, ...source }: Position, tree: FileTree): Position | null {
  const name = signAt(source, at);
  if (!/^[A-Za-z_$][\w$]*$/.test(name)) return null;
  const imported = source.tokens
    .filter(
      ({ isString, text }, index) =>
        isString && text.startsWith('.') && /^(?:from|\()$/.test(signAt(source, index - 1)),
    )
    .map(({ text }) => joinPath(directoryOf(source.file), text))
    .flatMap(
      (path) =>
        [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')].find((file) =>
          tree.has(file),
        ) ?? [],
    );
  return imported.reduce(
    (found, file) => found ?? definitionIn(sourceOf(file, tree), name),
    definitionIn(source, name),
  );
}

function thresholdsAt(position: Position, keys: readonly string[], tree: FileTree, hops = 0): Threshold[] {
  const { file, tokens, at } = position;
  const last = keys.at(-1) ?? '';
  const metric = METRIC.test(last) ? metricNamed(last) : null;
  const scope = (metric || last === '100' ? keys.slice(0, -1) : keys)
    .filter((key) => key !== 'global')
    .join(' ');
  const found = { metric, scope, file, line: tokens[at]?.line ?? 1 };
  const first = signAt(position, at);
  if (first === '{' && hops < MOST_HOPS) {
    return membersOf(position).flatMap(({ key, value }) =>
      NO_THRESHOLD.test(key ?? '')
        ? []
        : thresholdsAt(value, key === null ? keys : [...keys, key], tree, hops + 1),
    );
  }
  if (last === '100' && first === 'true')
    return ALL_METRICS.map((each) => ({ ...found, metric: each, value: 100 }));
  const length = first === '-' ? 2 : 1;
  const isWhole = !/^[-+*/.?(|&]+$/.test(signAt(position, at + length));
  const value = Number(
    tokens
      .slice(at, at + length)
      .map(({ text }) => text)
      .join(''),
  );
  if (isWhole && !Number.isNaN(value)) return metric ? [{ ...found, value }] : [];
  if (tokens[at]?.isString || (isWhole && /^(?:true|false|null|undefined)$/.test(first))) return [];
  if (first === '[' && signAt(position, at - 1) === ':') return [];
  const definition = isWhole && hops < MOST_HOPS ? definitionOf(position, tree) : null;
  const meant = definition ? thresholdsAt(definition, keys, tree, hops + 1) : [{ ...found, value: NaN }];
  return meant.map((threshold) => ({ ...threshold, isIndirect: true }));
}

/** Of Jest, Vitest, Karma, Stryker, nyc and c8, in JavaScript or JSON. Constants are followed, and nothing is run. */
export function objectThresholds(file: string, tree: FileTree): Threshold[] {
  if (!OWN_FILE.test(file) && !/hreshold|nyc|c8|check/.test(tree.read(file) ?? '')) return [];
  const source = sourceOf(file, tree);
  const starts = source.tokens.flatMap(({ text }, at) => {
    if (OWN_FILE.test(file))
      return signAt(source, at) === '{' && /^(?:|=|default)$/.test(signAt(source, at - 1)) ? at : [];
    if (!HOLDERS.includes(text) || !/^[{,.]$/.test(signAt(source, at - 1))) return [];
    return /^[:=]$/.test(signAt(source, at + 1)) ? at + 2 : /^[,}]$/.test(signAt(source, at + 1)) ? at : [];
  });
  return starts.flatMap((at) => thresholdsAt({ ...source, at }, [], tree));
}
