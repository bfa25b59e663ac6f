import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { limitOf, type Scope } from '../model/scope.js';
import { spellingIn } from '../system/environment.js';
import { linkFolder } from '../system/folders.js';
import { INSIDE_RUNNER, type Attachment } from './listener.js';

/** What runners set for their tests by themselves, whether or not a listener is in them. */
const RUNNERS_OWN_MARKERS = [
  'PYTEST_CURRENT_TEST',
  'JEST_WORKER_ID',
  'VITEST',
  'NODE_TEST_CONTEXT',
  'NEXTEST',
];

/** Variables that show that a test started a process. One that is set already is of a run around Tiergate. */
function nestingMarkers({ env }: Attachment): string[] {
  return [INSIDE_RUNNER, ...RUNNERS_OWN_MARKERS.filter((name) => !env[name])];
}

/** A scope as the listeners read it from `settings.json`. */
export function listenerLimits(scope: Scope): Record<'shard' | 'only' | 'files', unknown> {
  return {
    shard: limitOf(scope, 'shard') ?? null,
    only: limitOf(scope, 'tests')?.selectors ?? null,
    files: limitOf(scope, 'files')?.files ?? null,
  };
}

/** A retry within such a run is neither narrowed by it nor recorded. */
export function selectionOf(scope: Scope): Extract<Scope, { kind: 'all' }>['selection'] {
  return scope.kind === 'all' ? scope.selection : undefined;
}

/**
 * Makes a listener's folder, with a `settings.json` in it. The settings are not in variables, which tools
 * such as tox drop.
 */
export function listenerFolder(name: string, attachment: Attachment): string {
  const { scratch, results, scope } = attachment;
  const folder = join(scratch, `tiergate-${name}`);
  mkdirSync(folder, { recursive: true });
  const settings = {
    results,
    markers: nestingMarkers(attachment),
    ...listenerLimits(scope),
    selection: selectionOf(scope)?.folder,
  };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  return folder;
}

/** The same, with the bundle's listeners for a language, which find their settings beside them. */
export function installListeners(language: string, attachment: Attachment): string {
  const folder = listenerFolder(language, attachment);
  linkFolder(join(attachment.assets, language), folder);
  return folder;
}

/** Puts a listener's folder first in a search path, and takes out the same folder of an outer Tiergate. */
export function firstInPath(variable: string, folder: string, { env }: Attachment): Record<string, string> {
  const name = spellingIn(env, variable);
  const entries = env[name] ? env[name].split(delimiter) : [];
  return {
    [name]: [folder, ...entries.filter((entry) => basename(entry) !== basename(folder))].join(delimiter),
  };
}

/** For a listener with no JSON reader at hand: the results folder, then the markers, one to a line. */
export function writePlainSettings(folder: string, attachment: Attachment): void {
  writeFileSync(join(folder, 'settings.txt'), [attachment.results, ...nestingMarkers(attachment)].join('\n'));
}
