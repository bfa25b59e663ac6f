import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditFinding } from '../model/record/audit.js';
import { removeFile } from '../system/folders.js';

const FOLDER = 'findings';
const STEM = 'findings-confirmed';
const SHARD_BYTES = 100_000;

/** A finding is never split. There is a first shard even if it is empty. */
function shardsOf(findings: readonly AuditFinding[]): string[] {
  const full: string[] = [];
  let shard = '';
  let bytes = 0;
  for (const finding of findings) {
    const line = `${JSON.stringify(finding)}\n`;
    if (bytes > 0 && bytes + Buffer.byteLength(line) > SHARD_BYTES) {
      full.push(shard);
      [shard, bytes] = ['', 0];
    }
    shard += line;
    bytes += Buffer.byteLength(line);
  }
  return [...full, shard];
}

/** Gives the files, relative to the run's folder. */
export function writeAuditFindings(outputDirectory: string, findings: readonly AuditFinding[]): string[] {
  const folder = join(outputDirectory, FOLDER);
  mkdirSync(folder, { recursive: true });
  // A folder that is used again may hold later shards of an earlier audit.
  for (const name of readdirSync(folder))
    if (name.startsWith(STEM) && name.endsWith('.jsonl')) removeFile(join(folder, name));
  return shardsOf(findings).map((shard, index) => {
    const name = `${STEM}${index === 0 ? '' : `-${index + 1}`}.jsonl`;
    writeFileSync(join(folder, name), shard);
    return `${FOLDER}/${name}`;
  });
}
