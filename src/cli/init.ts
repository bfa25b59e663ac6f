import { statSync } from 'node:fs';
import { performInit } from '../onboarding/init.js';
import { MissingDirectory } from '../checkout/settings.js';
import { write } from './terminal.js';

/** Gives the exit code. */
export async function runInit({ directory, pin }: { directory: string; pin: boolean }): Promise<number> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) throw new MissingDirectory(directory);
  const { files, hasCiToKeep } = await performInit({ directory }, pin);
  const lines = files.map(({ path, written }) =>
    written ? `Wrote ${path}.` : `Left ${path} as it is, because it already exists.`,
  );
  if (files[0]?.written) lines.push('In the workflow, replace OWNER with the account that hosts Tiergate.');
  if (hasCiToKeep) {
    lines.push(
      'This repository has CI already. `tiergate migrate` is safer, because it keeps every check, job name, matrix and service.',
    );
  }
  await write(process.stdout, `${lines.join('\n')}\n`);
  return 0;
}
