import { randomUUID } from 'node:crypto';
import type { RunRecord } from '../../model/record/record.js';
import type { Annotation } from '../../render/annotations.js';
import { headlineOf } from '../../render/headline.js';
import { inventoryOf } from '../../render/inventory.js';
import { renderReport } from '../../render/report.js';
import { clipBytes, oneLine } from '../../render/shorten.js';
import type { Api } from './api.js';

const MOST_ANNOTATIONS = 1000;
const BATCH = 50;
const SUMMARY_BYTES = 65_535;
const TITLE_BYTES = 255;
/** GitHub allows 64 KB, but a thousand of those would not be sent in time, nor read. */
const TEXT_BYTES = 8000;
const NAME_END = 100;
/** Such characters are reported to be refused in names and titles. */
const BEYOND_BMP = /[\u{10000}-\u{10ffff}]/gu;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

interface CheckAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  end_column?: number;
  annotation_level: (typeof LEVELS)[keyof typeof LEVELS];
  title: string;
  message: string;
  raw_details?: string;
}

type Placed = Annotation & { readonly file: string; readonly line: number };

interface CheckRun {
  readonly record: RunRecord;
  readonly sha: string;
  readonly annotations: readonly Annotation[];
  /** Called with each batch that GitHub has taken, so that a later fault loses none and doubles none. */
  readonly delivered: (batch: readonly Annotation[]) => void;
}

/** The API has no form for an annotation without a line. */
function isPlaced(annotation: Annotation): annotation is Placed {
  return annotation.file !== null && annotation.line !== null;
}

/** A long name loses its middle, since the values that tell matrix jobs apart come last. */
function checkName(name: string): string {
  const safe = oneLine(name).replace(BEYOND_BMP, encodeURIComponent);
  return `Tiergate / ${safe.length > 2 * NAME_END ? `${safe.slice(0, NAME_END)}…${safe.slice(-NAME_END)}` : safe}`;
}

function titleText(text: string): string {
  return clipBytes(text.replace(BEYOND_BMP, '\ufffd'), TITLE_BYTES);
}

function checkAnnotation({
  file,
  line,
  endLine,
  column,
  level,
  title,
  message,
  details,
}: Placed): CheckAnnotation {
  return {
    path: file,
    start_line: line,
    end_line: endLine ?? line,
    ...(column !== null && { start_column: column, end_column: column }),
    annotation_level: LEVELS[level],
    title: titleText(title),
    message: clipBytes(message, TEXT_BYTES),
    ...(details !== null && { raw_details: clipBytes(details, TEXT_BYTES) }),
  };
}

/** It is created already completed, so that a job that dies leaves no check in progress. */
export async function postCheckRun(
  { client: { request }, write }: Api,
  { record, sha, annotations, delivered }: CheckRun,
): Promise<void> {
  const placed = annotations.filter(isPlaced).slice(0, MOST_ANNOTATIONS);
  const name = checkName(record.run.name);
  const title = titleText(headlineOf(record, inventoryOf(record)));
  const summary = renderReport(record, { maxBytes: SUMMARY_BYTES });
  const externalId = randomUUID();
  const opening = placed.slice(0, BATCH);

  const { id } = await write<{ id: number | bigint }>(
    async (scope) => {
      const conclusion = record.verdict === 'green' ? 'success' : 'failure';
      const output = { title, summary, annotations: opening.map(checkAnnotation) };
      return (
        await request('POST /repos/{owner}/{repo}/check-runs', {
          ...scope,
          name,
          head_sha: sha,
          external_id: externalId,
          status: 'completed',
          conclusion,
          output,
        })
      ).data;
    },
    async (scope) => {
      const { data } = await request('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', {
        ...scope,
        ref: sha,
        check_name: name,
      });
      return data.check_runs?.find((run) => run.external_id === externalId);
    },
  );
  delivered(opening);

  for (let sent = BATCH; sent < placed.length; sent += BATCH) {
    const batch = placed.slice(sent, sent + BATCH);
    await write<unknown>(
      (scope) =>
        request('PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}', {
          ...scope,
          check_run_id: id,
          output: { title, summary, annotations: batch.map(checkAnnotation) },
        }),
      async (scope) => {
        const { data } = await request('GET /repos/{owner}/{repo}/check-runs/{check_run_id}', {
          ...scope,
          check_run_id: id,
        });
        return data.output?.annotations_count > sent ? data : undefined;
      },
    );
    delivered(batch);
  }
}
