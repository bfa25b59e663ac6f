import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listenerFolder } from './listener-settings.js';
import { scriptShim } from './listener-shim.js';
import type { Attachment } from './listener.js';

/** From an absolute path to its ranges of lines, each with its first and its last. */
export type MutatedLines = Readonly<Record<string, readonly (readonly [number, number])[]>>;

/** Keeps a mutation tool to some lines, through any chain of scripts. */
interface MutationScope {
  readonly tool: string;
  /** The files that it can mutate. */
  readonly files: RegExp;
  /** Gives the variables to set. */
  attach(lines: MutatedLines, attachment: Attachment): Record<string, string>;
}

function writeLines(name: string, lines: MutatedLines, attachment: Attachment): string {
  const folder = listenerFolder(name, attachment);
  writeFileSync(join(folder, 'lines.json'), JSON.stringify(lines));
  return folder;
}

export const SCOPED_TOOLS: readonly MutationScope[] = [
  {
    tool: 'stryker',
    files: /\.(?:[cm]?[jt]sx?|vue|svelte|html)$/,
    attach(lines, attachment) {
      const preload = join(writeLines('stryker', lines, attachment), 'stryker.mjs');
      copyFileSync(join(attachment.assets, 'mutation', 'stryker.mjs'), preload);
      return {
        NODE_OPTIONS: `${attachment.env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(preload).href}`.trim(),
      };
    },
  },
  {
    tool: 'cargo-mutants',
    files: /\.rs$/,
    attach(lines, attachment) {
      writeLines('shim-cargo', lines, attachment);
      return scriptShim(
        { program: 'cargo', script: 'mutation/cargo-mutants.cjs', word: 'mutants' },
        attachment,
      );
    },
  },
];
