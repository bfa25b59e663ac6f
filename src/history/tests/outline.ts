/** The body of one function without those of the functions in it, or a module without the bodies of any. */
export interface SourcePart {
  /** Its place among its parent's functions, after the parent's key. The module's is ''. */
  readonly key: string;
  readonly parent: SourcePart | null;
  /** Offsets for JavaScript. For Python, the lines from its first decorator to its `def`. */
  readonly start: number;
  readonly end: number;
  readonly words: string[];
  children: number;
}

/** The parts of a module, each before those within it. */
export type Outline = readonly SourcePart[];

export function addPart(parts: SourcePart[], parent: SourcePart | null, start = 0, end = 0): SourcePart {
  const key = parent ? `${parent.key}.${parent.children++}` : '';
  const part = { key, parent, start, end, words: [], children: 0 };
  parts.push(part);
  return part;
}
