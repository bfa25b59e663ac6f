import { createHash } from 'node:crypto';

/** The listeners name some of their files by it. */
export function sha1(data: string | Buffer): string {
  return createHash('sha1').update(data).digest('hex');
}

/** Long enough to tell two versions of one thing apart. */
export function shortHash(data: string | Buffer): string {
  return sha1(data).slice(0, 12);
}
