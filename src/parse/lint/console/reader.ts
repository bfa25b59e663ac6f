import { uniqueBy } from '../../../model/collections.js';
import type { DiagnosticObservation, Emit } from '../../../model/observation.js';
import { joinPath } from '../../../model/paths.js';
import type { LineHandler } from '../../format.js';
import { byTask } from '../../task-labels.js';
import { arrowFrames } from './arrow-frames.js';
import { biome } from './biome.js';
import type { Claim, Draft, Reading } from './dialect.js';
import { fileLists, formatters, UNFORMATTED, unifiedDiff } from './formatters.js';
import { general } from './general.js';
import { grouped } from './grouped.js';
import { linters } from './linters.js';
import { oxlint } from './oxlint.js';
import { phpstan } from './phpstan.js';
import { shellcheck } from './shellcheck.js';
import { typeCheckers } from './type-checkers.js';
import { annotationIn } from './workflow-commands.js';

/** Those that must see a heading come first; the loosest comes last. */
const DIALECTS = [
  shellcheck,
  fileLists,
  grouped,
  arrowFrames,
  oxlint,
  phpstan,
  unifiedDiff,
  biome,
  typeCheckers,
  formatters,
  linters,
  general,
];

/** Enough for any diagnostic's first line, and it keeps a line of minified source from stalling the patterns. */
const MAX_LINE_LENGTH = 2000;

/**
 * Reads the output of any mix of linters, formatters and type checkers. `tools` are those known to run;
 * `category` is for a diagnostic that does not show its own.
 */
export function diagnosticReader(
  tools: readonly string[],
  emit: Emit,
  category: DiagnosticObservation['category'] = 'lint',
): LineHandler {
  return byTask((directory) =>
    readTask(tools, (draft) => {
      const file =
        directory && draft.file && isRelative(draft.file) ? joinPath(directory, draft.file) : draft.file;
      emit({ ...draft, kind: 'diagnostic', category: draft.category ?? category, file });
    }),
  );
}

function readTask(tools: readonly string[], finish: (draft: Draft) => void): LineHandler {
  const drafts: Draft[] = [];
  const annotations: Draft[] = [];
  let continuation: Claim | undefined;
  const reading: Reading = {
    ran: (...wanted) => wanted.find((tool) => tools.includes(tool)),
    report(draft, continues) {
      drafts.push(draft);
      continuation = continues;
    },
  };
  const claims = DIALECTS.map((dialect) => dialect(reading));

  function read(line: string): void {
    if (continuation?.(line)) return;
    continuation = undefined;
    const annotation = annotationIn(line);
    if (annotation) annotations.push(annotation);
    else claims.some((claim) => claim(line));
  }

  return {
    line: (text) => read(text.slice(0, MAX_LINE_LENGTH)),
    end() {
      // A dialect may be waiting to see what follows the last line.
      read('');
      const printed = new Set(drafts.map(roughPlace));
      distinct([...drafts, ...annotations.filter((draft) => !printed.has(roughPlace(draft)))]).forEach(
        finish,
      );
    },
  };
}

function isRelative(path: string): boolean {
  return !/^([/\\]|\w+:)/.test(path);
}

/** A tool may give a path as absolute in an annotation and as relative in its text. */
function roughPlace({ file = '', line = 1 }: Draft): string {
  return `${file.split(/[/\\]/).at(-1)}:${line}`;
}

/** Compilers repeat a diagnostic for each target, and formatters name a file for each hunk. */
function distinct(drafts: readonly Draft[]): Draft[] {
  return uniqueBy(drafts, ({ file, line, column, message }) =>
    JSON.stringify(message === UNFORMATTED.message ? [file] : [file, line, column, message]),
  );
}
