import type { Emit, ReportKind } from '../model/observation.js';
import { plainText } from '../model/plain-text.js';
import { formats as companions } from './companions.js';
import { formats as coverage } from './coverage/index.js';
import { EmptyList, UnreadableReport, type Formats } from './format.js';
import { gatherJson, JSON_OPENING } from './json.js';
import { LIMITS, sizeText } from './limits.js';
import { splitLines, type TextSink } from './lines.js';
import { formats as lint } from './lint/index.js';
import { formats as mutation } from './mutation/index.js';
import { formats as tests } from './tests/index.js';
import { tidying } from './tests/tidy.js';

interface RecognisedReport {
  readonly format: string;
  readonly kind: ReportKind;
}

const FAMILIES: readonly Formats[] = [tests, coverage, lint, mutation, companions];
const XML_FORMATS = FAMILIES.flatMap((family) => family.xml);
const JSON_FORMATS = FAMILIES.flatMap((family) => family.json);
const LINE_FORMATS = FAMILIES.flatMap((family) => family.lines);

/** A redirected console may put a banner before the XML. */
const XML_AFTER_OUTPUT = /^<(?:\?xml|testsuite)/m;

type Recognised = (format: { readonly id: string; readonly kind: ReportKind }) => void;

async function xmlSink(emit: Emit, recognised: Recognised): Promise<TextSink> {
  const { streamXml } = await import('./xml.js');
  return streamXml((root, attributes) => {
    const format = XML_FORMATS.find((candidate) => candidate.recognises(root, attributes));
    if (!format) throw new UnreadableReport(`is XML of no known format: its root is <${root.slice(0, 40)}>`);
    recognised(format);
    return format.start(emit);
  });
}

function jsonSink(emit: Emit, recognised: Recognised): TextSink {
  return gatherJson((document) => {
    const format = JSON_FORMATS.find((candidate) => candidate.recognises(document));
    if (!format) return;
    recognised(format);
    format.read(document, emit);
  });
}

/** A sink for the format that the text begins in, which has been given that text. */
async function startReading(text: string, emit: Emit, recognised: Recognised): Promise<TextSink> {
  const content = text.replace(/^\uFEFF/, '');
  const head = content.slice(0, LIMITS.head);
  const from = (start: number, sink: TextSink): TextSink => {
    sink.write(content.slice(start));
    return sink;
  };
  if (!head.trim()) throw new UnreadableReport('is empty');
  if (head.trimStart().startsWith('<')) return from(0, await xmlSink(emit, recognised));

  const lines = plainText(head).split('\n');
  const format = LINE_FORMATS.find((candidate) => candidate.recognises(lines));
  if (format) {
    recognised(format);
    return from(0, splitLines(format.start(emit), LIMITS.reportLine));
  }
  const xmlStart = head.search(XML_AFTER_OUTPUT);
  if (xmlStart >= 0) return from(xmlStart, await xmlSink(emit, recognised));
  if (JSON_OPENING.test(head)) return from(0, jsonSink(emit, recognised));
  throw new UnreadableReport('is not a report of any known format');
}

/**
 * Reads a report of any format, which its content decides.
 * Throws `UnreadableReport`; what was emitted before that stands.
 */
export async function readReport(chunks: AsyncIterable<string>, emit: Emit): Promise<RecognisedReport> {
  let report: RecognisedReport | undefined;
  const start = (text: string): Promise<TextSink> =>
    startReading(text, tidying(emit), ({ id, kind }) => (report ??= { format: id, kind }));
  let sink: TextSink | undefined;
  let head = '';
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > LIMITS.report) {
      throw new UnreadableReport(`is larger than ${sizeText(LIMITS.report)}, the limit for a report`);
    }
    if (sink) sink.write(chunk);
    else if ((head += chunk).length > LIMITS.head) sink = await start(head);
  }
  (sink ?? (await start(head))).end();
  if (!report)
    throw head.trim() === '[]' ? new EmptyList() : new UnreadableReport('is JSON of no known format');
  return report;
}
