import type { ToolFacts } from '../catalog/tool-facts.js';
import type { LineHandler } from '../parse/format.js';
import { splitLines } from '../parse/lines.js';
import { readTextChunks } from '../system/text.js';

/** One pass over a step's log, for any number of readers. */
export async function readLog(log: string, handlers: readonly LineHandler[]): Promise<void> {
  if (handlers.length === 0) return;
  const lines = splitLines({
    line: (text) => handlers.forEach((handler) => handler.line(text)),
    end: () => handlers.forEach((handler) => handler.end()),
  });
  for await (const chunk of readTextChunks(log)) lines.write(chunk);
  lines.end();
}

const NOTEWORTHY =
  /Deprecat(?:ion|ed)Warning|\bis deprecated\b|EBADENGINE|[Vv]ersion mismatch|[Uu]nsupported engine|Cannot find (?:module|package) |No module named |cannot load such file/;
const MOST_NOTES = 3;
const LONGEST_NOTE = 240;

/** What a log says besides results. */
export class LogSignals implements LineHandler {
  cacheHit = false;
  thresholdMissed = false;
  /** Deprecations, version mismatches and missing modules. */
  readonly notes = new Set<string>();
  private readonly cacheHits: readonly RegExp[];
  private readonly thresholds: readonly RegExp[];

  constructor(tools: readonly ToolFacts[]) {
    this.cacheHits = tools.flatMap((tool) => tool.cacheHit ?? []);
    this.thresholds = tools.flatMap((tool) => tool.thresholdMissed ?? []);
  }

  line(text: string): void {
    this.cacheHit ||= this.cacheHits.some((pattern) => pattern.test(text));
    this.thresholdMissed ||= this.thresholds.some((pattern) => pattern.test(text));
    if (this.notes.size < MOST_NOTES && NOTEWORTHY.test(text)) {
      this.notes.add(
        text
          .trim()
          .replace(/^\(node:\d+\) /, '')
          .slice(0, LONGEST_NOTE),
      );
    }
  }

  end(): void {}
}
