import { createReadStream, statSync } from 'node:fs';
import { text as textOf } from 'node:stream/consumers';
import type { ToolFacts } from '../../catalog/tool.js';
import type { ConsoleReader, LineHandler } from '../../parse/format.js';
import { splitLines } from '../../parse/lines.js';
import { readTextChunks } from '../../system/text.js';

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

const HUGE_LOG_BYTES = 8 * 1024 * 1024;
const SAMPLE_BYTES = 512 * 1024;

/** Dozens of readers take minutes over a huge log, so it gets only those that find something at one of its ends. */
export async function worthTrying(
  log: string,
  readers: readonly ConsoleReader[],
): Promise<readonly ConsoleReader[]> {
  const size = readers.length > 0 ? statSync(log).size : 0;
  if (size < HUGE_LOG_BYTES) return readers;
  const head = await textOf(createReadStream(log, { end: SAMPLE_BYTES }));
  const tail = await textOf(createReadStream(log, { start: size - SAMPLE_BYTES }));
  return readers.filter((reader) => {
    let hasFound = false;
    const lines = splitLines(reader.start(() => (hasFound = true)));
    lines.write(`${head}\n${tail}`);
    lines.end();
    return hasFound;
  });
}

/** A warning has a message. Without one, the name is part of the source that a traceback quotes. */
const NOTEWORTHY =
  /Deprecat(?:ion|ed)Warning: +\S|\bis deprecated\b|EBADENGINE|[Vv]ersion mismatch|[Uu]nsupported engine|Cannot find (?:module|package) |No module named |cannot load such file/;
const MOST_NOTES = 3;
const LONGEST_NOTE = 240;

const RUNS_NO_TESTS =
  /^(?!.*(?:test|spec|e2e)).*\b(?:(?:pre|post)?build|compile|bundle|codegen|generate|lint|type-?check|check-types)\b/i;

/** `web:test` of turbo and nx, `:app:test` of Gradle. */
const TASK_NAME = /^(?:::group::)?(?:.*?(?:nx run|> Task) )?([\w@./-]*(?::[\w.-]+)+)/;

/** What a log says besides results. */
export class LogSignals implements LineHandler {
  /** A build tool skipped a task that may run tests. */
  cacheHit = false;
  readonly cachedTasks = new Set<string>();
  thresholdMissed = false;
  /** The tool exits with an error for it, which the command may hide. */
  thresholdFailed = false;
  /** Deprecations, version mismatches and missing modules. */
  readonly notes = new Set<string>();
  private readonly caching: readonly ToolFacts[];
  private readonly thresholds: readonly ToolFacts[];
  private previous = '';

  constructor(tools: readonly ToolFacts[]) {
    this.caching = tools.filter((tool) => tool.cacheHit);
    this.thresholds = tools.filter((tool) => tool.thresholdMissed);
  }

  line(text: string): void {
    if (this.caching.some((tool) => this.skipsTests(tool, text))) {
      this.cacheHit = true;
      const task = TASK_NAME.exec(text) ?? TASK_NAME.exec(this.previous);
      if (task?.[1]) this.cachedTasks.add(task[1]);
    }
    this.previous = text;
    for (const { thresholdMissed, thresholdWarning } of this.thresholds) {
      if (!thresholdMissed?.test(text)) continue;
      this.thresholdMissed = true;
      this.thresholdFailed ||= !thresholdWarning?.test(text);
    }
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

  private skipsTests({ cacheHit, cachedTask }: ToolFacts, text: string): boolean {
    if (!cacheHit?.test(text)) return false;
    const task = cachedTask?.exec(text) ?? cachedTask?.exec(this.previous);
    return !RUNS_NO_TESTS.test(task?.[1] ?? '');
  }
}
