import { memoiseRecent } from '../model/memo.js';
import type { RunRecord } from '../model/record/record.js';
import type { SourceLocation } from '../model/source-text.js';

export function isInRepository(file: string): boolean {
  return !/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(file);
}

export const urlPath = memoiseRecent((file): string => {
  // Buffer repairs a lone surrogate, on which encodeURIComponent would throw.
  const segments = Buffer.from(file).toString().split('/').map(encodeURIComponent);
  return segments.join('/').replaceAll('(', '%28').replaceAll(')', '%29');
});

/** The line in the commit that was tested, if that is known. */
export function placeUrl({ run }: RunRecord, { file, line, end_line: end }: SourceLocation): string | null {
  if (!run.commit?.blob_url || !file || !isInRepository(file)) return null;
  const source = /\.(md|markdown|rst|adoc)$/i.test(file) ? '?plain=1' : '';
  const anchor =
    line === null ? '' : `${source}#L${line}${end !== undefined && end > line ? `-L${end}` : ''}`;
  return `${run.commit.blob_url}/${urlPath(file)}${anchor}`;
}
