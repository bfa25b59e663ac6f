import { readFileSync } from 'fs';
import { withdraw } from './environment.cjs';
import type { Sighting } from './hook.cjs';
import { quietly } from './patch.cjs';
import { resultsFile } from './recorder.cjs';

function hasOwnOutputFile(): boolean {
  const configs = ['.taprc', 'package.json'].map((file) => quietly(() => readFileSync(file, 'utf8')) ?? '');
  const inArguments = process.argv.some((argument) => /^(-o|--output-file)/.test(argument));
  return (
    inArguments ||
    Boolean(process.env.TAP_OUTPUT_FILE) ||
    configs.some((text) => text.includes('output-file'))
  );
}

/** tap can write its raw TAP to one file beside its report. */
export function listen({ settings }: Sighting): void {
  withdraw(settings);
  if (!hasOwnOutputFile()) process.argv.splice(2, 0, `--output-file=${resultsFile(settings, 'tap', 'tap')}`);
}
