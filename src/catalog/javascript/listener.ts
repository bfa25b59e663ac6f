import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoteWord } from '../../model/command.js';
import { linkFolder } from '../../system/folders.js';
import { listenerFolder, listenerLimits, selectionOf } from '../listener-settings.js';
import { shellShim } from '../listener-shim.js';
import { EVERY_SCOPE, type Listener } from '../listener.js';
import { RUNNERS } from './runners.js';

const NAME = 'node';
const OUTER_PRELOAD = /--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g;

/** A part of the suite must neither be answered from a build tool's cache, nor be kept there as the whole. */
const WITHOUT_TASK_CACHES = { TURBO_CACHE: 'local:,remote:', NX_SKIP_NX_CACHE: 'true' };
/** A stored whole run may stand for one that skips files. Nx has no switch for reading only. */
const WITHOUT_STORING_TASKS = { ...WITHOUT_TASK_CACHES, TURBO_CACHE: 'local:r,remote:r' };

/** Brings the preload back where a script has set NODE_OPTIONS, and drops it where node may not read it. */
function keepingPreload(option: string): string {
  return `tiergate_option=${quoteWord(option)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`;
}

export const nodeListener: Listener = {
  runners: RUNNERS.flatMap(({ id, main, hooked }) => (main || hooked ? id : [])),
  scopes: {
    jest: [...EVERY_SCOPE, 'affected'],
    vitest: [...EVERY_SCOPE, 'affected'],
    playwright: EVERY_SCOPE,
    'node-test': ['files', 'tests', 'affected'],
    mocha: ['files'],
  },
  attach(attachment) {
    const { assets, results, scope, env } = attachment;
    const folder = listenerFolder(NAME, attachment);
    // Coverage tools and transpilers pass over what lies in node_modules.
    const copy = join(folder, 'node_modules', 'tiergate');
    linkFolder(join(assets, NAME), copy);
    const preload = join(copy, 'tiergate-preload.cjs');
    const option = `--require "${preload.replace(/["\\]/g, '\\$&')}"`;
    const shim = shellShim({ name: NAME, programs: ['node'], body: keepingPreload(option) }, attachment);

    // The settings are written into the file, because turbo lets NODE_OPTIONS through and no variable of ours.
    const settings = JSON.stringify({
      results,
      folder,
      option,
      hasShim: 'PATH' in shim,
      hasFiles: scope.kind === 'files' || selectionOf(scope) !== undefined,
      selection: selectionOf(scope)?.folder ?? null,
      runners: RUNNERS.flatMap(({ id, main, hooked }) => (main ? { id, main: main.source, hooked } : [])),
    });
    writeFileSync(preload, `try {\n  require('./preload.cjs').listen(${settings});\n} catch {}\n`);

    const inherited = (env.NODE_OPTIONS ?? '').replace(OUTER_PRELOAD, '').trim();
    return {
      NODE_OPTIONS: `${inherited} ${option}`.trim(),
      // A daemon started now would outlive the preload, and no node that it starts later would run.
      NX_DAEMON: env.NX_DAEMON ?? 'false',
      ...shim,
      ...(Object.values(listenerLimits(scope)).some(Boolean) && WITHOUT_TASK_CACHES),
      ...(selectionOf(scope)?.maySkip && WITHOUT_STORING_TASKS),
    };
  },
};
