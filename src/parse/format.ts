import type { Emit, ReportKind } from '../model/observation.js';

/** The text is not a whole report of a known format. The message ends the sentence "The file …". */
export class UnreadableReport extends Error {}

/** A clean lint report in several formats, and a Cucumber run without a scenario. Only its use tells which. */
export class EmptyList extends UnreadableReport {
  override message = 'is an empty list, which is a report only for the lint tier';
}

interface Format {
  readonly id: string;
  readonly kind: ReportKind;
}

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without a namespace prefix. */
export interface XmlHandler {
  open(name: string, attributes: Attributes): void;
  /** `text` is the element's own text: joined, cleaned and cut to the limit for a message. */
  close(name: string, text: string): void;
  /** Called only for a whole document. */
  end?(): void;
  /** Called in its place for a document that breaks off. */
  cutShort?(): void;
}

export interface XmlFormat extends Format {
  recognises(root: string, attributes: Attributes): boolean;
  /** The handler receives the root element too. */
  start(emit: Emit): XmlHandler;
}

export interface JsonFormat extends Format {
  recognises(document: unknown): boolean;
  read(document: unknown, emit: Emit): void;
}

/** Lines come without their ends, colour codes or control bytes. */
export interface LineHandler {
  line(text: string): void;
  end(): void;
}

export interface LineFormat extends Format {
  /** `head` is the first lines of the file. */
  recognises(head: readonly string[]): boolean;
  start(emit: Emit): LineHandler;
}

export interface Formats {
  readonly xml: readonly XmlFormat[];
  readonly json: readonly JsonFormat[];
  readonly lines: readonly LineFormat[];
}

/** Reads what one tool prints. It emits nothing for output that is not its tool's. */
export interface ConsoleReader {
  /** The ids of the catalog's tools that print this. */
  readonly tools: readonly string[];
  /** It reads why a build failed, which the results of the modules that were built do not tell. */
  readonly readsBuildErrors?: boolean;
  start(emit: Emit): LineHandler;
}
