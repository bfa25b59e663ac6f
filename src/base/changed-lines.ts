import { linesOfText, rangesText } from '../measure/line-ranges.js';
import { addedLines, type FileChange } from '../model/change.js';
import { groupsOf } from '../model/collections.js';
import { memoise } from '../model/memo.js';
import { counted } from '../model/plain-text.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import type { Amendment, Results } from '../record/part.js';

type Place = Pick<FindingDraft, 'file' | 'line'>;

export function changedLinesOf(files: readonly FileChange[]): NonNullable<RunRecord['change']>['lines'] {
  return Object.fromEntries(
    files.flatMap((file) => {
      const lines = addedLines(file);
      return file.path !== null && lines.length > 0 ? [[file.path, rangesText(lines)]] : [];
    }),
  );
}

/** One finding for each changed line that raised the error of a test, unless a failure is already shown there. */
function causesOnChangedLines(
  findings: readonly FindingDraft[],
  isChanged: (place: Place) => boolean,
): FindingDraft[] {
  const key = ({ file, line }: Place): string => `${file}:${line}`;
  const shown = new Set(findings.filter(({ kind }) => kind === 'test' || kind === 'cause').map(key));
  const raised = findings.flatMap((finding) =>
    (finding.raised_at ?? [])
      .filter((place) => isChanged(place) && !shown.has(key(place)))
      .map((place) => ({ finding, place })),
  );
  return groupsOf(raised, ({ place }) => key(place)).map(([{ finding, place }, ...others]) => {
    const { severity, level, message, step, tc_id } = finding;
    const more = others.length > 0 ? ` and ${counted(others.length, 'more test')}` : '';
    const title = `Raised here: the error of ${finding.title}${more}`;
    return { kind: 'cause', severity, level, title, message, step, tc_id, ...place };
  });
}

export function markChangedLines({ change, findings }: Results): Amendment {
  if (!change) return {};
  const changedIn = memoise((file: string | null) => new Set(linesOfText(change.lines[file ?? ''] ?? '')));
  const isChanged = ({ file, line }: Place): boolean => line !== null && changedIn(file).has(line);
  const marked = [...findings, ...causesOnChangedLines(findings, isChanged)].map((finding) =>
    isChanged(finding) ? { ...finding, on_changed_line: true } : finding,
  );
  return { replace: { findings: marked } };
}
