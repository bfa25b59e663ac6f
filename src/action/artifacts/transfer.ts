import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DownloadedRecords } from '../../model/host.js';
import type { RunRecord } from '../../model/record/record.js';
import { EXPORT_FILES, RESULTS_FILE } from '../../record/run-files.js';
import { removeIfPossible } from '../../system/folders.js';
import { runUrl } from '../job.js';
import { type ArtifactService, callArtifacts, RECORD_PREFIX } from './request.js';

/** Long enough for the library's first retry, which comes after 8 s. */
const UPLOAD_MS = 20_000;
/** A large file gets a second more for each megabyte. */
const BYTES_PER_MS = 1000;
/** Longer, since a merge without its records is red. */
const DOWNLOAD_MS = 45_000;
const LONGEST_NAME = 80;

export interface Uploaded {
  readonly pageUrl?: string;
  readonly warning?: string;
}

function temporaryFolder({ env }: ArtifactService): string {
  return mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'tiergate-artifacts-'));
}

/** It ends at random, because the calls of a reusable workflow look alike and a name can be used only once. */
function uniqueName({ name, job }: RunRecord['run']): string {
  const words = name.match(/\w[\w.]*/g) ?? [];
  return `${words.join('-').slice(0, LONGEST_NAME)}-attempt-${job?.attempt ?? 1}-${randomBytes(4).toString('hex')}`;
}

/** Sends the record, and then `report.html` without a zip, so that it opens in the browser. */
export async function uploadRun(
  { run }: RunRecord,
  outputDirectory: string,
  service: ArtifactService,
): Promise<Uploaded> {
  const name = uniqueName(run);
  const folder = temporaryFolder(service);
  try {
    const page = join(folder, `tiergate-report-${name}.html`);
    copyFileSync(join(outputDirectory, EXPORT_FILES.html), page);
    // A later merge, or a later attempt of this one, must not count the same jobs twice.
    const prefix = run.mode === 'merge' ? 'tiergate-merged' : RECORD_PREFIX;
    const upload = [
      { path: join(outputDirectory, RESULTS_FILE), zipAs: `${prefix}-${name}` },
      { path: page },
    ];
    const patienceMs = UPLOAD_MS + Math.max(...upload.map(({ path }) => statSync(path).size)) / BYTES_PER_MS;
    const { transferred, fault } = await callArtifacts({ upload }, service, patienceMs);
    const [sentRecord, sentPage] = transferred;
    const url = runUrl(service.env);
    if (sentPage) return url ? { pageUrl: `${url}/artifacts/${sentPage.id}` } : {};
    const lost = sentRecord ? EXPORT_FILES.html : 'the record';
    const effect = sentRecord || run.mode === 'merge' ? '' : ', but a merge will not find this record';
    return { warning: `Tiergate could not upload ${lost}: ${fault}. The verdict stands${effect}.` };
  } finally {
    removeIfPossible(folder);
  }
}

/** Those of every attempt of this workflow run. The runner empties their folder when the job ends. */
export async function downloadRecords(service: ArtifactService): Promise<DownloadedRecords> {
  const folder = temporaryFolder(service);
  const { transferred, fault } = await callArtifacts({ downloadTo: folder }, service, DOWNLOAD_MS);
  const names = transferred.map(({ name }) => name).sort();
  return { files: names.map((name) => ({ name, path: join(folder, name, RESULTS_FILE) })), fault };
}
