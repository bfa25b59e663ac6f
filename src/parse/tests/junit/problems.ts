import type { TestObservation } from '../../../model/observation.js';
import type { Attributes } from '../../format.js';
import { messageBeforeFrames } from '../failure.js';
import { type JsonObject } from '../../loose-json.js';
import { lineOf } from '../fields.js';

/** A `failure`, `error`, `skipped` or retry element. */
export interface Remark {
  readonly element: string;
  readonly attributes: Attributes;
  text: string;
}

const SAYS_NOTHING = /^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i;
const GO_FRAMING = /^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm;
const PYTEST_CAUSE = /^E {3}.*/gm;

function messageOf({ attributes, text }: Remark): string {
  const stated = attributes.message?.trim() ?? '';
  if (!SAYS_NOTHING.test(stated)) return stated;
  const cause = text.match(PYTEST_CAUSE)?.map((line) => line.slice(4));
  return (
    cause?.join('\n') ??
    (messageBeforeFrames(text.replace(GO_FRAMING, '')) || stated || (attributes.type ?? ''))
  );
}

function placeOf({ file, line }: JsonObject): Partial<TestObservation> {
  const failedLine = lineOf(line);
  return typeof file === 'string' ? { file, failedLine } : { failedLine };
}

/** Several soft assertions are one failure. `output` stands in where the elements have no text. */
export function describeProblems(remarks: readonly Remark[], output: string): Partial<TestObservation> {
  const joined = (texts: readonly string[]): string => [...new Set(texts)].filter(Boolean).join('\n\n');
  return {
    message: joined(remarks.map(messageOf)) || messageBeforeFrames(output),
    stack: joined(remarks.map(({ text }) => text)) || output,
    ...placeOf(remarks[0]?.attributes ?? {}),
  };
}
