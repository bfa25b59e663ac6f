import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { linesIn, linesOfText, rangesOf } from '../measure/line-ranges.js';
import { restoreBlocks } from '../measure/stored-lines.js';
import type { PageScreenshot, PageSource } from '../model/page-data.js';
import { plainText } from '../model/plain-text.js';
import type { CoverageFile } from '../model/record/coverage.js';
import type { RunRecord } from '../model/record/record.js';
import type { FileTree } from '../model/repo.js';
import { htmlExport } from '../render/export/html/html.js';
import { readPart } from '../system/files.js';
import type { Redactor } from '../system/redaction.js';
import { excerptReader, type ExcerptReader } from './excerpts.js';
import type { TestRows } from './rows.js';

const IMAGE = /\.(png|jpe?g|gif|webp|avif)$/i;
/** In all, so that the page stays quick to open and small enough to send. */
const ROOM = { imageBytes: 20_000_000, sourceLines: 100_000 };
const LINES_AROUND = 2;
const LOG_END = { bytes: 8000, lines: 30 };

export interface PageSources {
  /** The bundle's folder with the page's script and style. */
  readonly assets: string;
  /** Null if the run halted before the checkout was known. */
  readonly tree: FileTree | null;
  readonly redactor: Redactor;
}

function screenshotsIn(folder: string, { steps, completion }: RunRecord): PageScreenshot[] {
  // A merged record names files that stay with its matrix jobs.
  const here = new Set(completion.output_files);
  const redFirst = steps.toSorted((a, b) => b.reasons.length - a.reasons.length);
  let room = ROOM.imageBytes;
  return redFirst.flatMap(({ id: step, lifecycle }) =>
    (lifecycle?.evidence_files ?? []).flatMap((file): PageScreenshot | [] => {
      const type = IMAGE.exec(file)?.[1]?.toLowerCase().replace('jpg', 'jpeg');
      const size = type && here.has(file) && statSync(join(folder, file), { throwIfNoEntry: false })?.size;
      if (!size) return [];
      if (size > room) return { file, step, url: null };
      room -= size;
      return { file, step, url: `data:image/${type};base64,${readFileSync(join(folder, file), 'base64')}` };
    }),
  );
}

/** Secrets were removed from the logs as they were written. */
function logEndsIn(folder: string, { steps, completion }: RunRecord): Map<string, string> {
  const logs = steps.flatMap(({ status, log }) => (status === 'failed' && log) || []);
  const endOf = (log: string): string =>
    plainText(readPart(join(folder, log), LOG_END.bytes, 'end'))
      .trimEnd()
      .split('\n')
      .slice(-LOG_END.lines)
      .join('\n');
  return new Map(logs.filter((log) => completion.output_files.includes(log)).map((log) => [log, endOf(log)]));
}

function missedLines({ lines, blocks }: CoverageFile): number[] {
  if (!blocks) return linesOfText(lines?.missed ?? '');
  return restoreBlocks({ ...blocks, covered: '' }).flatMap(({ span }) => {
    const [first = 0, last = 0] = span.split(',').map((point) => parseInt(point));
    return linesIn({ first, last });
  });
}

/** The changed files come first, so that there is room for them. */
function uncoveredSources({ coverage, change }: RunRecord, read: ExcerptReader): Map<string, PageSource> {
  const changedLines = new Map(Object.entries(change?.lines ?? {}));
  const isChanged = ({ file }: CoverageFile): number => Number(changedLines.has(file));
  const sources = new Map<string, PageSource>();
  let room = ROOM.sourceLines;
  for (const file of coverage?.files.toSorted((a, b) => isChanged(b) - isChanged(a)) ?? []) {
    const touched = new Set(linesOfText(changedLines.get(file.file) ?? ''));
    const marked = missedLines(file);
    const near = new Set(
      marked.flatMap((line) => linesIn({ first: line - LINES_AROUND, last: line + LINES_AROUND })),
    );
    if (near.size > room) continue;
    room -= near.size;
    sources.set(file.file, {
      marked,
      changed: marked.filter((line) => touched.has(line)),
      excerpts: rangesOf(near).flatMap((range) => read(file.file, range) ?? []),
    });
  }
  return sources;
}

/** The text of `report.html`, with what it holds from the run's folder and the checkout. */
export function htmlPage(
  folder: string,
  { record, tests, assets, tree, redactor }: PageSources & { record: RunRecord; tests: TestRows },
): Iterable<string> {
  return htmlExport(record, tests.batches(), {
    script: readFileSync(join(assets, 'main.js'), 'utf8'),
    style: readFileSync(join(assets, 'style.css'), 'utf8'),
    screenshots: screenshotsIn(folder, record),
    logEnds: logEndsIn(folder, record),
    uncovered: record.coverage && tree ? uncoveredSources(record, excerptReader(tree, redactor)) : new Map(),
  });
}
