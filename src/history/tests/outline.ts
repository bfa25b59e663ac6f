/** The body of one function without those of the functions in it, or a module without the bodies of any. */
export interface SourcePart {
  /** Its place among its parent's functions, after the parent's key. The module's is ''. */
  readonly key: string;
  readonly parent: SourcePart | null;
  /** Offsets for JavaScript. For Python, the lines from its first decorator to its `def`. */
  readonly start: number;
  readonly end: number;
}

/** The parts of a module, each before those within it. */
export type Outline = readonly SourcePart[];

export interface ParsedPart extends SourcePart {
  readonly parent: ParsedPart | null;
  readonly words: string[];
  children: number;
}

export function addPart(parts: ParsedPart[], parent: ParsedPart | null, start = 0, end = 0): ParsedPart {
  const key = parent ? `${parent.key}.${parent.children++}` : '';
  const part = { key, parent, start, end, words: [], children: 0 };
  parts.push(part);
  return part;
}
