import { createHash } from 'node:crypto';
import { directoryOf } from '../model/paths.js';

// A split gives each test file to a shard. It must fit in a `leg` value, so files are hashed into buckets, and the
// split is one base-36 digit for the hash's salt, then one for the shard of each bucket.

const BUCKETS = 64;
const DIGITS = 36;

/** What a runner deals out whole. */
export function unitOf(file: string): string {
  return file.endsWith('.go') ? directoryOf(file) : file;
}

function bucketsOf(unit: string): Buffer {
  return createHash('sha512').update(unit).digest();
}

export function shardIn(split: string, unit: string): number {
  const bucket = bucketsOf(unit).readUInt8(parseInt(split.charAt(0), DIGITS)) % BUCKETS;
  return parseInt(split.charAt(bucket + 1), DIGITS) + 1;
}

/** Gives the longest bucket to the emptiest shard, again and again. Buckets without a time go round, for new files. */
function packed(times: readonly number[], total: number): { shards: number[]; longest: number } {
  const loads = Array<number>(total).fill(0);
  const shards = times.map((_, bucket) => bucket % total);
  for (const [bucket, time] of [...times.entries()].filter(([, ms]) => ms > 0).sort((a, b) => b[1] - a[1])) {
    const emptiest = loads.indexOf(Math.min(...loads));
    shards[bucket] = emptiest;
    loads[emptiest] = (loads[emptiest] ?? 0) + time;
  }
  return { shards, longest: Math.max(...loads) };
}

/** The most even split by these times, in milliseconds by file. Null if they are too few to split by. */
export function splitOf(fileTimes: Readonly<Record<string, number>>, total: number): string | null {
  const files = Object.entries(fileTimes).map(([file, ms]) => ({ unit: unitOf(file), ms: ms + 1 }));
  if (total > DIGITS || new Set(files.map(({ unit }) => unit)).size < total) return null;
  const hashed = files.map(({ unit, ms }) => ({ buckets: bucketsOf(unit), ms }));
  const tries = Array.from({ length: DIGITS }, (_, salt) => {
    const times = Array<number>(BUCKETS).fill(0);
    for (const { buckets, ms } of hashed) {
      const bucket = buckets.readUInt8(salt) % BUCKETS;
      times[bucket] = (times[bucket] ?? 0) + ms;
    }
    return { salt, ...packed(times, total) };
  });
  const { salt, shards } = tries.reduce((best, each) => (each.longest < best.longest ? each : best));
  return [salt, ...shards].map((digit) => digit.toString(DIGITS)).join('');
}
