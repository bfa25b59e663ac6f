import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { commandText } from '../model/command.js';
import { memoise } from '../model/memo.js';
import { isWithin, joinPath } from '../model/paths.js';
import type { Planned, Step } from '../model/plan.js';
import type { Origin } from '../model/record/trends.js';
import type { FileTree } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import { VERSION } from '../model/version.js';
import type { Environment } from '../system/environment.js';
import { findFiles } from '../system/glob.js';
import { shownPath } from '../system/native-path.js';
import { isSecretName } from '../system/secrets/known-values.js';
import { ProjectGraph, type StepInputs } from './graph.js';
import { idOnDisk, linkText, wordsOnDisk, workingFiles } from './working-files.js';

/** Variables that change what a runtime or a runner does, whether or not the step names them. */
export const STEERS_TOOLS =
  /^(\w*(FLAGS|_OPTS|_OPTIONS|ADDOPTS)|TZ|LANG|LC_ALL|(NODE|RAILS|RACK|MIX|APP)_ENV|CGO_ENABLED|GO(OS|ARCH|EXPERIMENT)|TOXENV|NOXSESSION|DJANGO_SETTINGS_MODULE|PYTHONPATH|BUNDLE_GEMFILE)$/;

export interface Checkout {
  readonly settings: Settings;
  readonly tree: FileTree;
  readonly env: Environment;
  readonly variant: readonly string[];
  /** Our own folders, from the repository's root. */
  readonly ownFolders: readonly string[];
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

/** The working files as they are now, and what each step's fingerprint takes from them. */
export class Fingerprints {
  readonly origin: () => Origin;
  readonly graph: ProjectGraph;
  readonly ids: ReadonlyMap<string, string>;
  readonly takenAt = Date.now();
  private readonly listed: readonly string[];
  private readonly steering: readonly string[];

  constructor(
    { plan, detection }: Pick<Planned, 'plan' | 'detection'>,
    private readonly checkout: Checkout,
  ) {
    const { settings, tree, ownFolders } = checkout;
    const { root, base } = settings.workspace;
    const globs = settings.config.affectedIgnore.map((glob) => joinPath(base, glob));
    const ignoring = globs.map((glob) => picomatch([glob, `${glob}/**`], { dot: true }));
    this.listed = tree.files.filter((file) => !ownFolders.some((folder) => isWithin(folder, file)));
    const { ids, links, origin } = workingFiles(root, this.listed);
    this.ids = ids;
    this.steering = Object.keys(checkout.env).filter((name) => STEERS_TOOLS.test(name));
    this.origin = origin;
    this.graph = new ProjectGraph({
      tree,
      files: [...this.ids.keys()].filter((file) => !ignoring.some((matches) => matches(file))).sort(),
      projects: [...new Set([...plan.projects, ...plan.dependencies.keys()])],
      declared: plan.dependencies,
      manifests: detection.names ?? [],
      textOf: (file) => (links.has(file) ? linkText : wordsOnDisk)(`${root}/${file}`),
    });
  }

  private hashOfFiles(files: readonly string[]): string {
    return hashOf([files, files.map((file) => this.ids.get(file))]);
  }

  readonly hashOfProject = memoise((project: string) =>
    this.hashOfFiles(this.graph.filesOf.get(project) ?? []),
  );

  private readonly hashOfProjects = memoise((projects: StepInputs['projects']) =>
    hashOf([...projects.keys()].sort().map(this.hashOfProject)),
  );

  readonly inputsOf = memoise((step: Step): StepInputs => this.graph.inputsOf(step));

  /** Secrets count by name only. */
  private variablesOf({ command, options, profile }: Step): string[] {
    const { env, settings } = this.checkout;
    const own = { ...profile.env, ...options.env };
    const named = commandText(command).match(/(?<=\$\{?)\w+/g) ?? [];
    const names = new Set([
      ...this.steering,
      ...Object.keys(own),
      ...options.requires.env,
      ...named.filter((name) => !/^(HOME|PWD|PATH|RUNNER_TEMP|GITHUB_WORKSPACE)$/.test(name)),
    ]);
    const isSecret = (name: string): boolean => isSecretName(name) || settings.config.redact.includes(name);
    return [...names].sort().map((name) => (isSecret(name) ? name : `${name}=${own[name] ?? env[name]}`));
  }

  /** Wait for it before a step can change a file. What it gives waits for the versions, which take longer. */
  async of(step: Step, versions: Promise<unknown>): Promise<(withFiles?: boolean) => Promise<string>> {
    const { workspace, config } = this.checkout.settings;
    const { projects, loose } = this.inputsOf(step);
    const files = [this.hashOfProjects(projects), this.hashOfFiles(loose)];
    const { id, directory, command, options, build, coverageTarget, timeoutMs } = step;
    const { failOnFlaky, prove, burnIn } = config;
    const terms = { id, directory, command, build, coverageTarget, timeoutMs, failOnFlaky, prove, burnIn };
    // These may be ignored by git, or lie outside the checkout.
    const paths =
      options.paths.length > 0 ? await findFiles(options.paths, resolve(workspace.root, directory)) : [];
    const named = paths.map((path) => [shownPath(workspace.root, path), idOnDisk(path)]);
    return async (withFiles = true) =>
      hashOf([
        [VERSION, process.platform, process.arch, this.checkout.variant, await versions],
        [terms, { ...options, env: this.variablesOf(step) }],
        [withFiles && files, named],
      ]);
  }

  /** Those that the step depends on, and all prose that no project owns. */
  filesOf(step: Step): string[] {
    const { projects, loose } = this.inputsOf(step);
    return [...projects.keys()]
      .flatMap((each) => this.graph.filesOf.get(each) ?? [])
      .concat(loose, this.graph.prose);
  }

  /** The first of these files that the step depends on. */
  firstInputAmong(step: Step, files: readonly string[]): string | undefined {
    const { projects, loose } = this.inputsOf(step);
    return files.find((file) =>
      this.graph.isLoose(file) ? loose.includes(file) : projects.has(this.graph.ownerOf(file)),
    );
  }

  /** The files that have been edited or removed since the fingerprints were taken. */
  editedSince(): string[] {
    const { ids } = workingFiles(this.checkout.settings.workspace.root, this.listed);
    return [...this.ids].flatMap(([file, id]) => (ids.get(file) === id ? [] : file));
  }
}
