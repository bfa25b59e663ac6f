import { appendFileSync, readFileSync } from 'fs';
import { join } from 'path';
import { countUnaffected } from './exit-record.cjs';
import type { Settings } from './hook.cjs';
import { quietly } from './patch.cjs';

function listOf({ folder }: Settings): string {
  return join(folder, 'node-test-passed.txt');
}

/** A file that calls `process.exit(0)` after its tests have passed takes their events with it. */
export function notePassed(file: string, settings: Settings): void {
  appendFileSync(listOf(settings), `${file}\n`);
}

export function noteUnaffected(file: string, settings: Settings): void {
  appendFileSync(listOf(settings), `unaffected ${file}\n`);
}

/**
 * node:test counts a file that sent it no test as one that passed. We do so only if its tests did pass,
 * or if it is a plain script that checks something.
 */
export function countsAsTest(file: string, settings: Settings): boolean {
  const passed = quietly(() => readFileSync(listOf(settings), 'utf8').split('\n'));
  if (passed?.includes(file)) return true;
  if (passed?.includes(`unaffected ${file}`)) {
    countUnaffected(1);
    return false;
  }
  const code = readFileSync(file, 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
  return !/['"]node:test['"]/.test(code) && /\b(?:assert|expect|should|throw|tape?)\b/.test(code);
}
