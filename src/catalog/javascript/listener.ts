import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoteWord } from '../../model/command.js';
import type { Attachment, Listener } from '../listener.js';
import { shim, shimFolder } from './listener-shims.js';

const PRELOAD = 'tiergate-preload.cjs';
const OUTER_PRELOAD = /--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g;

/** A part of the suite must neither be answered from a build tool's cache, nor be kept there as the whole. */
const WITHOUT_TASK_CACHES = { TURBO_CACHE: 'local:,remote:', NX_SKIP_NX_CACHE: 'true' };

/** The settings are written into the file, because turbo lets NODE_OPTIONS through and no variable of ours. */
function writePreload(attachment: Attachment): string {
  const { assets, scratch, results, shard } = attachment;
  const file = join(scratch, PRELOAD);
  const option = `--require "${file.replace(/["\\]/g, '\\$&')}"`;
  const only = attachment.only && join(scratch, 'tiergate-selectors.json');
  if (only) writeFileSync(only, JSON.stringify(attachment.only));
  const settings = JSON.stringify({ results, scratch, option, shims: shimFolder(attachment), shard, only });
  const listener = JSON.stringify(join(assets, 'node', 'preload.cjs'));
  writeFileSync(file, `try {\n  require(${listener}).listen(${settings});\n} catch {}\n`);
  return option;
}

/** Brings the preload back where a script has set NODE_OPTIONS, and drops it where node may not read it. */
function nodeShim(option: string): string {
  return `shim_option=${quoteWord(option)}
case $NODE_OPTIONS in *"$shim_option"*) ;; *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$shim_option" ;; esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$shim_option"*}\${NODE_OPTIONS#*"$shim_option"} ;;
esac`;
}

export const nodeListener: Listener = {
  hears: ['jest', 'vitest', 'mocha', 'node-test', 'ava', 'playwright', 'jasmine', 'tape', 'tap'],
  narrows: ['jest', 'vitest', 'playwright'],
  attach(attachment) {
    const option = writePreload(attachment);
    const inherited = (attachment.env.NODE_OPTIONS ?? '').replace(OUTER_PRELOAD, '').trim();
    return {
      NODE_OPTIONS: `${inherited} ${option}`.trim(),
      ...shim('node', nodeShim(option), attachment),
      ...((attachment.shard ?? attachment.only) && WITHOUT_TASK_CACHES),
    };
  },
};
