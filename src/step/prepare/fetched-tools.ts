import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globalInstallText, type Download } from '../../model/download.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import { workFolder } from '../../record/output-directory.js';
import { namesIn } from '../../system/files.js';
import { removeIfPossible } from '../../system/folders.js';
import { findProgram } from '../../system/process/program.js';
import { launchSiteOf, type LaunchSite } from '../child-environment.js';
import type { RunContext } from '../context.js';
import { probeVersion } from './versions.js';

const IS_WINDOWS = process.platform === 'win32';
const SCRIPTS = IS_WINDOWS ? 'Scripts' : 'bin';

/** Newer versions of npm run only the install scripts that the manifest approves. */
export function prepareFolder({ program, needsScripts }: Download, folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (needsScripts)
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { [program]: true } }));
}

/** The commands that install a download into a folder of its own. */
export function fetchCommands(download: Download, folder: string, python: string): string[][] {
  const { registry, packages, needsScripts } = download;
  if (registry === 'npm') {
    const scripts = `--ignore-scripts=${String(!needsScripts)}`;
    return [
      ['npm', 'install', '--prefix', folder, '--no-save', '--no-audit', '--no-fund', scripts, ...packages],
    ];
  }
  const environment = join(folder, 'venv');
  // With -I, no module of the checkout can stand in for one of Python's.
  const pip = [join(environment, SCRIPTS, 'python'), '-I', '-m', 'pip'];
  return [
    [python, '-I', '-m', 'venv', environment],
    [...pip, 'install', '--disable-pip-version-check', ...packages],
  ];
}

/** Gives the folder to put on PATH. A virtual environment's own would also hide the project's Python. */
export function exposePrograms({ registry, program }: Download, folder: string): string {
  if (registry === 'npm') return join(folder, 'node_modules', '.bin');
  const programs = join(folder, 'bin');
  mkdirSync(programs, { recursive: true });
  // uv comes with uvx.
  for (const name of [program, `${program}x`].map((each) => (IS_WINDOWS ? `${each}.exe` : each))) {
    const file = join(folder, 'venv', SCRIPTS, name);
    if (existsSync(file)) (IS_WINDOWS ? copyFileSync : symlinkSync)(file, join(programs, name));
  }
  return programs;
}

function wrongHash({ hash = '', hashedFile, packages }: Download, folder: string): Blocker | null {
  const [algorithm = '', expected] = hash.split('.');
  const archive = namesIn(folder).find((name) => name.endsWith('.tgz')) ?? '';
  const file = hashedFile ? join(folder, 'node_modules', hashedFile) : join(folder, archive);
  const actual = createHash(algorithm).update(readFileSync(file)).digest('hex');
  if (actual === expected) return null;
  return {
    cause: `The hash of ${packages[0]} is ${algorithm}.${actual}, which is not the one that package.json pins.`,
    remedy: 'Check which registry npm uses. If you trust the download, run `corepack use` to write its hash.',
    category: 'VALIDATION_ERROR',
  };
}

type Run = (command: readonly string[]) => Promise<Blocker | null>;

/** The folder to put on PATH, or why there is none. */
type Outcome = string | Blocker;

export interface Provision {
  /** Absolute: the folders to put on the step's PATH. */
  readonly path: readonly string[];
  readonly blocker: Blocker | null;
}

/** Package managers and linters in a private folder. Each version is fetched once, for the steps that ask for it. */
export class FetchedTools {
  private root: string | null = null;
  private readonly outcomes = new Map<string, Outcome>();
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly context: RunContext,
    private readonly run: Run,
  ) {}

  /** Those of all steps. */
  get folders(): string[] {
    return [...this.outcomes.values()].filter((outcome) => typeof outcome === 'string');
  }

  /** Fetches what the step lacks of these kinds. */
  async provide(step: Step, kinds: readonly Download['kind'][]): Promise<Provision> {
    const path: string[] = [];
    const place = launchSiteOf({ ...step, toolPath: [] }, this.context);
    for (const download of step.profile.downloads ?? []) {
      const isWanted = kinds.includes(download.kind) && (download.kind === 'manager' || step.declared);
      if (!isWanted || this.context.host.cancel.aborted || (await this.isPresent(download, place))) continue;
      const key = download.packages.join(' ');
      const outcome = this.outcomes.get(key) ?? (await this.fetch(download, place));
      this.outcomes.set(key, outcome);
      if (typeof outcome !== 'string') return { path, blocker: outcome };
      path.push(outcome);
    }
    return { path, blocker: null };
  }

  remove(): void {
    if (this.root) removeIfPossible(this.root);
  }

  private async isPresent({ program, accepts }: Download, place: LaunchSite): Promise<boolean> {
    const file = findProgram(program, place);
    if (file === null || accepts === undefined) return file !== null;
    const key = `${file}\n${place.directory}`;
    if (!this.verdicts.has(key)) {
      const { default: satisfies } = await import('semver/functions/satisfies.js');
      const version = await probeVersion({ command: [file, '--version'], ...place }, this.context);
      this.verdicts.set(key, version !== null && satisfies(version, accepts));
    }
    return this.verdicts.get(key) === true;
  }

  private async fetch(download: Download, place: LaunchSite): Promise<Outcome> {
    this.root ??= workFolder(this.context.host, 'tools');
    const folder = join(this.root, `${download.program}-${this.outcomes.size + 1}`);
    const outside = { ...place, env: this.context.host.env };
    const python = findProgram('python', outside) ? 'python' : 'python3';
    const client = download.registry === 'npm' ? 'npm' : python;
    const subject = `${download.program} could not be fetched`;
    if (!findProgram(client, outside)) {
      const action = download.registry === 'npm' ? 'actions/setup-node' : 'actions/setup-python';
      return {
        cause: `${subject}: ${client} is not on PATH.`,
        remedy: `Add ${action} before Tiergate, or install ${download.program} in an earlier step.`,
        category: 'DEPENDENCY_MISSING',
      };
    }
    prepareFolder(download, folder);
    const { fallback, hash, hashedFile, packages } = download;
    // The archive is checked before its install script can run.
    const pack = ['npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder, ...packages];
    let failure = hash && !hashedFile ? ((await this.run(pack)) ?? wrongHash(download, folder)) : null;
    if (!failure) {
      failure = await this.runAll(fetchCommands(download, folder, python));
      if (failure && fallback)
        failure = await this.runAll(fetchCommands({ ...download, packages: [fallback] }, folder, python));
      if (failure) {
        const byHand = download.accepts
          ? 'Or run `corepack enable` in an earlier step.'
          : `To try it by hand, run \`${globalInstallText(download)}\`.`;
        failure = { ...failure, remedy: `${failure.remedy} ${byHand}` };
      } else if (hashedFile) failure = wrongHash(download, folder);
    }
    return failure ? { ...failure, cause: `${subject}. ${failure.cause}` } : exposePrograms(download, folder);
  }

  private async runAll(commands: readonly string[][]): Promise<Blocker | null> {
    for (const command of commands) {
      const failure = await this.run(command);
      if (failure) return failure;
    }
    return null;
  }
}
