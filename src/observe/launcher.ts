import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_TOOLS } from '../catalog/catalog.js';
import { LISTENERS } from '../catalog/listeners.js';
import { uniqueBy } from '../model/collections.js';
import { commandText, quoteWord } from '../model/command.js';
import { CONTAINER_VARIABLE, HIDDEN_PREFIX, JOB_VARIABLE, writeNote } from './job-folder.js';

/** A step sets these for its own programs. They would stop the wrapper's Node, or make it print or write files. */
const HIDDEN = [
  'NODE_OPTIONS',
  'NODE_DEBUG',
  'NODE_V8_COVERAGE',
  'NODE_COMPILE_CACHE',
  'NODE_EXTRA_CA_CERTS',
  'OPENSSL_CONF',
  'LD_PRELOAD',
];

interface Launcher {
  /** Absolute and empty: the job's folder. */
  readonly folder: string;
  /** Absolute: `dist/cli.js`. */
  readonly cli: string;
  readonly inContainer: boolean;
}

function shellLauncher({ folder, cli, inContainer }: Launcher): string {
  const hiding = HIDDEN.map(
    (name) => `  [ -z "\${${name}+set}" ] || { export ${HIDDEN_PREFIX}${name}="$${name}"; unset ${name}; }`,
  );
  // dash drops variables whose names it cannot use. With -p, bash reads no start-up file.
  return `#!${existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'}
if [ "$1" = observe ]; then
  export ${JOB_VARIABLE}=${quoteWord(folder)}${inContainer ? ` ${CONTAINER_VARIABLE}=1` : ''}
${hiding.join('\n')}
fi
exec ${commandText([process.execPath, cli])} "$@"
`;
}

/** cmd.exe reads a batch file in the console's code page, so a path beyond ASCII goes in a variable. */
function batchVariables({ cli }: Launcher): Record<string, string> {
  const paths = Object.entries({ TIERGATE_NODE: process.execPath, TIERGATE_CLI: cli });
  return Object.fromEntries(paths.filter(([, path]) => /[^ -~]|%/.test(path)));
}

function batchLauncher(launcher: Launcher): string {
  const variables = Object.entries(batchVariables(launcher));
  const words = [process.execPath, launcher.cli].map((path) => {
    const [name] = variables.find(([, value]) => value === path) ?? [];
    return name ? `"%${name}%"` : `"${path}"`;
  });
  return [
    '@echo off',
    'setlocal',
    'if not "%~1"=="observe" goto start',
    `set "${JOB_VARIABLE}=%~dp0.."`,
    ...HIDDEN.flatMap((name) => [`if defined ${name} set ${HIDDEN_PREFIX}${name}=%${name}%`, `set ${name}=`]),
    ':start',
    `${words.join(' ')} %*`,
    'exit /b %errorlevel%',
    '',
  ].join('\r\n');
}

/** The catalog's programs that no listener reports. Ruby starts far more than tests. */
function watchedPrograms(): string[] {
  const reported = new Set(LISTENERS.flatMap(({ runners }) => runners));
  const programs = ALL_TOOLS.flatMap(({ id, programs }) => (reported.has(id) ? [] : programs));
  return uniqueBy(programs).filter((program) => program !== 'ruby');
}

/** Fills the job's folder. Gives the folder that holds `tiergate`, and the variables that later steps need for it. */
export function installLauncher(launcher: Launcher): { bin: string; variables: Record<string, string> } {
  const bin = join(launcher.folder, 'bin');
  mkdirSync(bin);
  writeNote(launcher.folder, 'programs.json', watchedPrograms());
  if (process.platform === 'win32') {
    writeFileSync(join(bin, 'tiergate.cmd'), batchLauncher(launcher));
    return { bin, variables: batchVariables(launcher) };
  }
  writeFileSync(join(bin, 'tiergate'), shellLauncher(launcher), { mode: 0o755 });
  return { bin, variables: {} };
}
