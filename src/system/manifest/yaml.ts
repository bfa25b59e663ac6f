import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments } from 'yaml';
import { lineAt } from '../../model/source-text.js';
import type { Key } from './data.js';
import { manifestReader } from './manifest.js';

/** CI files lean on anchors far more than the library's default allows. */
const MAX_ALIASES = 10_000;

function offsetOfKey(document: Document, keys: readonly Key[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : null;
    node = isSeq(node) ? node.get(key, true) : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** Of several documents the last is read: GitLab puts a header before the configuration. */
export const readYaml = manifestReader((text) => {
  const documents = parseAllDocuments(text, { merge: true, uniqueKeys: false, logLevel: 'silent' });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw error;
  const document = documents.findLast(({ contents }) => !isScalar(contents) || contents.value !== null);
  return {
    data: document?.toJS({ maxAliasCount: MAX_ALIASES }) ?? null,
    lineOf: (keys) => (document ? lineAt(text, offsetOfKey(document, keys)) : 1),
  };
});
