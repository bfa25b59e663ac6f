import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { shellShim } from '../../catalog/listener-shim.js';
import { INSIDE_RUNNER, type Listener } from '../../catalog/listener.js';
import { LISTENERS } from '../../catalog/listeners.js';
import type { Scope } from '../../model/scope.js';
import { attachListeners } from '../../step/listening.js';
import { pathFolders, type Environment } from '../../system/environment.js';
import { namesIn } from '../../system/files.js';
import { removeFile } from '../../system/folders.js';
import { readNote, RESULTS_FOLDER, STARTED_FOLDER, STARTED_VARIABLE, type StepStart } from '../job-folder.js';

/** A listener with side effects is attached only if the script shows that it is needed. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  pytest: /\bPYTHONPATH=[^]*\b(pytest|unittest|test)\b/,
  exunit: /\bmix +(test|coveralls)/,
};
const ASKS_FOR_PATH = /\b(?:which|whereis|command +-v|type +-[pP])(?: +-\w+)* +["']?(\w[\w.-]*)/g;
const STARTS_CONTAINER = /\b(docker|podman)\b/;
/** A container that is given one of these could not load the file that it names. The shim of `node` still attaches. */
const LOAD_A_FILE = ['NODE_OPTIONS', 'RUBYOPT', 'SPEC_OPTS'];
const RUNNER_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];

export interface Place {
  /** Absolute: the bundle's listeners. */
  readonly assets: string;
  readonly jobFolder: string;
  readonly stepFolder: string;
}

/** Notes the start of each linter, type checker and build tool on PATH. Node and Python note their scripts themselves. */
function startListener({ jobFolder, stepFolder }: Place): Pick<Listener, 'attach'> {
  return {
    attach(attachment) {
      const started = join(stepFolder, STARTED_FOLDER);
      mkdirSync(started);
      const installed = new Set(pathFolders(attachment.env).flatMap(namesIn));
      const programs = (readNote(jobFolder, 'programs.json') ?? []).filter((name) => installed.has(name));
      const body = `[ -n "$${INSIDE_RUNNER}" ] || [ ! -w "$${STARTED_VARIABLE}" ] ||
  { printf '%s\\0' "$PWD" "\${0##*/}" "$@" >"$${STARTED_VARIABLE}/$$.\${0##*/}"; } 2>/dev/null`;
      return { [STARTED_VARIABLE]: started, ...shellShim({ name: 'started', programs, body }, attachment) };
    },
  };
}

function shimFolders(variables: Environment, stepFolder: string): string[] {
  return pathFolders(variables).filter((folder) => folder.startsWith(stepFolder));
}

/** The one place where an observed step gets its listeners. Gives the variables to set. */
export function attach({ script, directory, env }: StepStart, place: Place, scope: Scope): Environment {
  const { assets, stepFolder } = place;
  const listeners = LISTENERS.filter(
    ({ onlyWhenKnown, runners }) => !onlyWhenKnown || runners.some((id) => SIGNS[id]?.test(script)),
  );
  const variables = attachListeners([...listeners, startListener(place)], {
    assets,
    scratch: stepFolder,
    results: join(stepFolder, RESULTS_FOLDER),
    directory,
    env,
    scope,
  });
  // A script that asks where a program is must get the real one.
  for (const [, program = ''] of script.matchAll(ASKS_FOR_PATH))
    for (const folder of shimFolders(variables, stepFolder)) removeFile(join(folder, program));
  // A script may run its tests as another user.
  for (const name of [RESULTS_FOLDER, STARTED_FOLDER]) chmodSync(join(stepFolder, name), 0o777);
  const withheld = STARTS_CONTAINER.test(script) ? LOAD_A_FILE : [];
  return Object.fromEntries(Object.entries(variables).filter(([name]) => !withheld.includes(name)));
}

/** Takes the listeners out of what the script passed on, as with `echo "PYTHONPATH=$PYTHONPATH:src" >>$GITHUB_ENV`. */
export function cleanRunnerFiles(env: Environment, variables: Environment, { stepFolder }: Place): void {
  const replacements = [
    ...shimFolders(variables, stepFolder).map((folder) => [folder + delimiter, ''] as const),
    ...Object.entries(variables).flatMap(([name, value]) =>
      value?.includes(stepFolder) ? [[value, env[name] ?? ''] as const] : [],
    ),
  ];
  for (const file of RUNNER_FILES.flatMap((name) => env[name] ?? [])) {
    const text = readFileSync(file, 'utf8');
    if (!text.includes(stepFolder)) continue;
    writeFileSync(
      file,
      replacements.reduce((sum, [ours, own]) => sum.replaceAll(ours, () => own), text),
    );
  }
}
