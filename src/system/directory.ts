import { readdirSync } from 'node:fs';

/** Nothing, for a directory that cannot be read. */
export function namesIn(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    return [];
  }
}
