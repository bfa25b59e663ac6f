import { basename, dirname, join } from 'node:path';
import client, { type Artifact } from '@actions/artifact';
import { messageOf } from '../../model/problem.js';
import { type ArtifactEvent, type ArtifactRequest, isJobRecord } from './request.js';

const DOWNLOADS_AT_ONCE = 16;

type Send = (event: ArtifactEvent) => void;

async function downloadRecords(folder: string, send: Send): Promise<void> {
  const { artifacts } = await client.listArtifacts();
  const waiting = artifacts.filter(({ name }) => isJobRecord(name));
  async function download({ id, name, digest }: Artifact): Promise<void> {
    const path = join(folder, name);
    const { digestMismatch } = await client.downloadArtifact(id, { path, expectedHash: digest });
    if (digestMismatch) throw new Error(`${name} does not match its checksum`);
    send({ name, id });
  }
  async function downloadInTurn(): Promise<void> {
    for (let next = waiting.pop(); next; next = waiting.pop()) await download(next);
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn));
}

async function perform(request: ArtifactRequest, send: Send): Promise<void> {
  if ('downloadTo' in request) return downloadRecords(request.downloadTo, send);
  for (const { path, zipAs } of request.upload) {
    const name = zipAs ?? basename(path);
    const { id = 0 } = await client.uploadArtifact(name, [path], dirname(path), { skipArchive: !zipAs });
    send({ name, id });
  }
}

/** The other end of `callArtifacts`. */
export async function runArtifacts([request = '']: readonly string[]): Promise<void> {
  const fault = await perform(JSON.parse(request) as ArtifactRequest, (event) => process.send?.(event)).then(
    () => null,
    (error: unknown) => messageOf(error),
  );
  await new Promise((sent) => process.send?.({ fault } satisfies ArtifactEvent, sent));
}
