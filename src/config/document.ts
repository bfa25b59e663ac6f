import { LineCounter, isMap, isPair, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { firstLine } from '../model/plain-text.js';
import { UsageProblem, messageOf } from '../model/problem.js';
import type { Config } from '../model/settings.js';
import { TIERS } from '../model/tiers.js';
import { valueAt } from '../system/manifest/data.js';

/** A config file's values, with the lines that they stand on. */
export interface SourceDocument {
  readonly file: string;
  readonly value: unknown;
  readonly lineOf: Config['lineOf'];
}

type KeyPath = readonly (string | number)[];

/** In a list or among variables, `1.10`, `007` and `true` are words, as they were typed. */
function keepWordsAsTyped(document: Document): void {
  visit(document, {
    Scalar(position, node, ancestors) {
      const owner = ancestors.at(-3);
      const isWord = isSeq(ancestors.at(-1)) || (isPair(owner) && /^(env|tools)$/.test(String(owner.key)));
      if (isWord && position !== 'key' && typeof node.value !== 'string' && node.source)
        node.value = node.source;
    },
  });
}

/** YAML 1.2 reads `mutation: yes` as a text, which would be run as a command. */
function readTierSwitches(document: Document): void {
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      const owner = ancestors.at(-2);
      const isTier =
        isPair(owner) && String(owner.key) === 'tiers' && TIERS.some((tier) => tier === String(key));
      if (isTier && isScalar(value) && /^(yes|no|on|off)$/i.test(String(value.value)))
        value.value = /^(yes|on)$/i.test(String(value.value));
    },
  });
}

/** The offset of the deepest part of the path that exists. */
function offsetOf(node: unknown, [key, ...rest]: KeyPath): number | undefined {
  if (key === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return offsetOf(item, rest) ?? (isScalar(item) || isMap(item) ? item.range?.[0] : undefined);
  }
  const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
  return pair && (offsetOf(pair.value, rest) ?? (isScalar(pair.key) ? pair.key.range?.[0] : undefined));
}

function lineFinder(document: Document, lines: LineCounter): Config['lineOf'] {
  return (path) => {
    const offset = offsetOf(document.contents, path);
    return offset === undefined ? null : lines.linePos(offset).line;
  };
}

export function readYamlDocument(file: string, text: string): SourceDocument {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const invalid = (why: string, line: number): UsageProblem =>
    new UsageProblem(`${file}:${line}: this is not valid YAML: ${firstLine(why)}.`, 'Correct that line.', {
      file,
      line,
    });
  const [error] = document.errors;
  if (error) throw invalid(error.message, lineCounter.linePos(error.pos[0]).line);
  keepWordsAsTyped(document);
  readTierSwitches(document);
  try {
    return { file, value: document.toJS() ?? {}, lineOf: lineFinder(document, lineCounter) };
  } catch (aliasError) {
    // An unquoted glob such as *.xml reads as an alias.
    const line = text.split('\n').findIndex((source) => /[\s[,]\*/.test(source)) + 1;
    throw invalid(`${messageOf(aliasError)} (quote a value that begins with *)`, line || 1);
  }
}

/** `value` is the parsed text; JSON is YAML too, which gives its lines. */
export function jsonDocument(file: string, text: string, value: unknown): SourceDocument {
  const lineCounter = new LineCounter();
  return { file, value, lineOf: lineFinder(parseDocument(text, { lineCounter }), lineCounter) };
}

/** A union's own message is vague; the branch that took the value's type knows what is wrong with it. */
function mostPrecise(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const inner = issue.errors
    .map(([first]) => first)
    .find((first) => first && (first.path.length > 0 || first.code !== 'invalid_type'));
  return inner ? mostPrecise({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

export function validate<Output>({ file, value, lineOf }: SourceDocument, schema: z.ZodType<Output>): Output {
  const result = schema.safeParse(value);
  const [first] = result.error?.issues ?? [];
  if (!first) return result.data as Output;
  const issue = mostPrecise(first);
  const isUnknownKey = issue.code === 'unrecognized_keys';
  const path = [...(issue.path as KeyPath), ...(isUnknownKey ? issue.keys.slice(0, 1) : [])];
  const line = lineOf(path) ?? 1;
  const field = path.join('.') || 'the file';
  const given = JSON.stringify(valueAt(value, ...path) ?? null).slice(0, 60);
  const fault = isUnknownKey
    ? `${field} is not a known key`
    : `${field} cannot be ${given === 'null' ? 'empty' : given}`;
  throw new UsageProblem(`${file}:${line}: ${fault}.`, issue.message, { file, line });
}
