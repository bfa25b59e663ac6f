import type { Preparation } from '../model/harness.js';
import type { Task } from '../model/repo.js';
import type { Program } from './program.js';
import type { Survey } from './survey.js';
import type { Tool } from './tool.js';

/** A directory with a manifest. An ecosystem extends this with whatever its tools need to know. */
export interface Project {
  readonly directory: string;
  /** The manifest's path. */
  readonly manifest: string;
  readonly packageManager: string | null;
  /** With `dependsOn`, which holds such names, it puts leaf packages before their consumers. */
  readonly name?: string;
  readonly dependsOn?: readonly string[];
  /** The directories of the workspace members that it declares. */
  readonly members?: readonly string[];
  /** Its commands cover its members (a reactor, a solution), which are then no projects of their own. */
  readonly absorbsMembers?: boolean;
  /** Empty where there is nothing to install, or the tools fetch their own. Members give their workspace's. */
  readonly install: readonly Preparation[];
  readonly installRequired: boolean;
  /** What `install: true` builds, besides the build tasks that CI runs before its tests. */
  readonly build?: readonly Preparation[];
  /** Variables for each of its commands. */
  readonly env?: Readonly<Record<string, string>>;
  /** Directories that hold its installed programs and go first on PATH. Repository-relative or absolute. */
  readonly path?: readonly string[];
  /** Installing its dependencies brings this program. Any other that is absent is lacking from outside. */
  provides?(program: string): boolean;
  /** The program is there, though in no directory of `path` and not on PATH. */
  hasProgram?(program: string): boolean;
  /** The command for a task of one of this ecosystem's runners; null for other runners and tasks not to be offered. */
  taskCommand?(task: Task): readonly string[] | null;
  /** The task's calls are usages, but it is never chosen. */
  onlyEvidence?(task: Task): boolean;
  /** The words to put before a program so that it runs as in the project's scripts. Without this, none is split. */
  execPrefix?(program: string): readonly string[];
}

/** A step of the workflow that `init` writes. */
export interface SetupStep {
  readonly uses?: string;
  readonly with?: Readonly<Record<string, string | boolean>>;
  readonly run?: string;
}

export interface Ecosystem<P extends Project = Project> {
  /** Its folder's name. */
  readonly id: string;
  readonly name: string;
  readonly packageManagers: readonly string[];
  /** The file names that may make a directory a project. */
  readonly manifests: RegExp;

  /** Its real projects usually lie beneath a `test` folder, where other ecosystems keep only fixtures. */
  readonly projectsInTestFolders?: boolean;
  /** It is asked about a working directory that has no manifest of any ecosystem. */
  readonly needsNoManifest?: boolean;
  /** All its tools write to one build folder, so two of them cannot run in a project at once. */
  readonly sharesBuild?: boolean;
  /** In order of precedence. */
  readonly tools: readonly Tool<P>[];
  /** Its package managers, task runners and wrappers. */
  readonly programs: readonly Program<P>[];
  /** Null if the directory is no project after all. Throws `BrokenManifest`. Called once for a directory. */
  project(directory: string, survey: Survey): P | null;
  /** How to get a program that is not on PATH, as a whole sentence. */
  remedyFor?(program: string, directory: string, survey: Survey): string | null;
  /** What a workflow needs before Tiergate, given the ids of the tools that will run. Equal steps are merged. */
  setup(project: P, tools: readonly string[], survey: Survey): readonly SetupStep[];
}

/** What the projects have in common whose build tool fetches their dependencies and covers their members. */
export const SELF_FETCHING = {
  install: [],
  installRequired: false,
  absorbsMembers: true,
  execPrefix: () => [],
} satisfies Partial<Project>;
