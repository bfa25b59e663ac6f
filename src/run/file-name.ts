import { createHash } from 'node:crypto';

const LONGEST = 100;

/** An id as a name that every file system and the artifact store accept, and that other ids do not share. */
export function fileNameFor(id: string): string {
  const readable = id.replaceAll('/', '--').replaceAll(':', '-');
  const safe = readable.replace(/[^\w.@-]+|^\.|\.$/g, '_').slice(0, LONGEST);
  return safe === readable ? safe : `${safe}-${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;
}
