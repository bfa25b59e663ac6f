import { downloadOf } from '../../catalog/downloads.js';
import type { Lack } from '../../catalog/tool.js';
import { uniqueBy } from '../../model/collections.js';
import { commandText } from '../../model/command.js';
import { type Download, globalInstallText } from '../../model/download.js';
import type { Preparation } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import type { Context } from '../context.js';
import { isCommon, type Site } from '../projects/sites.js';
import { type Invocation, isSetUp, type Link } from '../script/invocation.js';

interface MissingProgram extends Lack {
  readonly link: Link;
  readonly site: Site | null;
  /** Installing the project's dependencies would bring it. */
  readonly provided: boolean;
  readonly buildable: boolean;
}

interface Subject {
  readonly site: Site | null;
  readonly invocations: readonly Invocation[];
}

const BUILT_IN =
  /^(\.|source|exec|time|eval|alias|declare|readonly|shopt|ulimit|umask|hash|mapfile|readarray|let|builtin|getopts|jobs)$/;
const WINDOWS_ENDINGS = ['', '.exe', '.cmd', '.bat'];

/** The shell's own commands and basic utilities, which are not looked for. */
function isBasic({ ecosystem, reading, call }: Link): boolean {
  return BUILT_IN.test(call.path) || (isCommon(ecosystem) && reading.role !== undefined);
}

function isPresent({ call }: Link, sites: readonly Site[], { survey: { machine } }: Context): boolean {
  const endings = machine.platform === 'win32' ? WINDOWS_ENDINGS : [''];
  const exists = (path: string): boolean => endings.some((ending) => machine.exists(path + ending));
  if (/[/\\]/.test(call.path))
    return exists(/^(\/|\w:)/.test(call.path) ? call.path : joinPath(call.directory, call.path));
  const isInstalled = ({ project }: Site): boolean =>
    (project.path ?? []).some((folder) => exists(`${folder}/${call.program}`)) ||
    project.hasProgram?.(call.program) === true;
  return machine.which(call.path) !== null || sites.some(isInstalled);
}

/** They look for a program among the project's packages, and never on PATH. */
const IGNORES_PATH = /^(python[\d.]*|py|coverage|npx|npm|bunx|yarn)$/;

function downloadFor(link: Link, { invocations }: Subject, { survey }: Context): Download | null {
  const download = /[/\\]/.test(link.call.path)
    ? null
    : downloadOf(link.call.program, link.call.directory, survey);
  if (download?.kind !== 'linter') return download;
  const isOutOfReach = invocations.some(({ chain }) => {
    const caller = chain[chain.indexOf(link) - 1]?.call;
    return caller && IGNORES_PATH.test(caller.program) && caller.args.includes(link.call.program);
  });
  return isOutOfReach ? null : download;
}

function managersOf(preparations: readonly Preparation[], { survey }: Context): Download[] {
  const downloads = preparations.flatMap(({ command, directory }) =>
    typeof command === 'string' ? [] : (downloadOf(command[0] ?? '', directory, survey) ?? []),
  );
  return uniqueBy(downloads, ({ program }) => program);
}

/** What `install: true` can fetch for a command and its preparations, whether or not this machine has it. */
export function downloadsOf(
  subject: Subject,
  preparations: readonly Preparation[],
  context: Context,
): Download[] {
  const started = uniqueBy(subject.invocations.flatMap(({ chain }) => chain))
    .filter((link) => link.required && !context.siteOf(link)?.project.hasProgram?.(link.call.program))
    .flatMap((link) => downloadFor(link, subject, context) ?? []);
  return uniqueBy([...managersOf(preparations, context), ...started], ({ program }) => program);
}

/** A project's installs. One whose program is missing says how to get it. */
export function installsOf({ ecosystem, project }: Site, { survey }: Context): Preparation[] {
  return project.install.map((install) => {
    const [program = ''] = commandText(install.command).split(' ');
    const isMissing = /^\w+$/.test(program) && survey.machine.which(program) === null;
    const ifMissing = isMissing && ecosystem.remedyFor?.(program, install.directory, survey);
    return ifMissing ? { ...install, ifMissing } : install;
  });
}

/** What a user must run before these installs can start. */
export function managerInstalls(installs: readonly Preparation[], context: Context): Preparation[] {
  return managersOf(installs, context)
    .filter(({ program }) => context.survey.machine.which(program) === null)
    .map((download) => ({ directory: '.', command: globalInstallText(download) }));
}

function remedyFor(link: Link, subject: Subject, context: Context): string {
  const { program, directory } = link.call;
  const download = downloadFor(link, subject, context);
  if (download)
    return `Run \`${globalInstallText(download)}\` first, or set \`install: true\` (--install on the command line).`;
  return (
    link.ecosystem?.remedyFor?.(program, directory, context.survey) ??
    `Install ${program} in an earlier step.`
  );
}

/** The programs that the command is certain to start and that are not there. */
export function missingPrograms({ site, invocations }: Subject, context: Context): MissingProgram[] {
  // Set-up may well make the program that a later part runs.
  const firstSetUp = invocations.findIndex(
    (invocation) => isSetUp(invocation) || invocation.role === 'install',
  );
  const links = (firstSetUp < 0 ? invocations : invocations.slice(0, firstSetUp + 1)).flatMap(
    ({ chain }) => chain,
  );
  const later = invocations.flatMap(({ chain }) => chain).filter(({ tool }) => tool);
  const installs = invocations.some(({ role }) => role === 'install');
  return uniqueBy([...links, ...(installs ? [] : later)], ({ call }) => `${call.directory} ${call.path}`)
    .filter((link) => link.required && !isBasic(link))
    .flatMap((link) => {
      const { program, path } = link.call;
      const homes = uniqueBy([context.siteOf(link), site, ...context.sites.at(link.call.directory)]).filter(
        (home) => home !== null,
      );
      if (isPresent(link, homes, context)) return [];
      const provider = homes.find(({ project }) => project.provides?.(program));
      const isPath = /[/\\]/.test(path);
      const remedy = isPath
        ? 'Correct the path, or create the file before Tiergate runs.'
        : remedyFor(link, { site, invocations }, context);
      const what = `${path}, which ${isPath ? 'does not exist' : 'is not on PATH'}`;
      return [
        { what, remedy, link, site: provider ?? site, provided: provider !== undefined, buildable: isPath },
      ];
    });
}

/** The command itself may bring the program: its launcher downloads or finds it, or an earlier part could do anything. */
export function mayArrive(link: Link, invocations: readonly Invocation[]): boolean {
  const index = invocations.findIndex(({ chain }) => chain.includes(link));
  const chain = invocations[index]?.chain ?? [];
  const couldBring = ({ tool, role }: Invocation): boolean => tool === null && role !== 'idle';
  const { fetches = false, searches = false } = chain[chain.indexOf(link) - 1]?.reading ?? {};
  return fetches || (searches && link.tool === null) || invocations.slice(0, index).some(couldBring);
}

/** It starts a program that is absent, and that installing the dependencies would not bring. */
export function lacksOutsideProgram(subject: Subject, context: Context): boolean {
  return missingPrograms(subject, context).some(({ provided }) => !provided);
}
