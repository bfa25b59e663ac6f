import { posix } from 'node:path';
import { ECOSYSTEMS } from '../catalog/catalog.js';
import { languageOf } from '../catalog/languages/languages.js';
import { toolsOf } from '../catalog/step-tools.js';
import { groupBy } from '../model/collections.js';
import { commandText } from '../model/command.js';
import { memoise } from '../model/memo.js';
import { directoryOf, fileNameOf, isWithin, joinPath } from '../model/paths.js';
import type { Step } from '../model/plan.js';
import type { FileTree } from '../model/repo.js';
import { ecosystemOfLockfile } from './lockfiles.js';
import { mentionsIn, quotedWords } from './mentions.js';
import { importResolver } from './names.js';
import { pathsAt, startingWith } from './sorted-paths.js';

/** The owner of the files that no project owns. */
const ROOT = '.';
const PROSE = /\.(md|markdown|rst|adoc)$/i;
/** In such a folder, Markdown is what the code or its tests read. */
const HOLDS_DATA =
  /(^|\/)_*(tests?|specs?|fixtures?|(test)?data|snapshots?|src|lib|app|content|templates?)_*\//i;
const NOT_SOURCE =
  /^\.github\/|(^|\/)(tiergate\.ya?ml|\.\w*ignore|\.gitattributes|\.editorconfig|go\.sum)$|[.-]lock(\.\w+)?$|\.(md|markdown|rst|adoc|map|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf|zip|gz|jar|wasm|mp[34])$/i;
/** Code and tool settings, which may import a project. Manifests only list their members. */
const MAY_BE_SETTINGS = /\.([cm]?[jt]s|py|rb)$|(^|\/)\.\w+rc(\.\w+)?$/;

/** Why one project counts for another. `file` is the one that names it. */
export interface Edge {
  readonly from: string;
  readonly file?: string;
}

export interface StepInputs {
  /** The projects whose own files count, each with the edge that led to it. */
  readonly projects: ReadonlyMap<string, Edge | null>;
  /** The prose and the lockfiles that count, of those that no project owns. */
  readonly loose: readonly string[];
}

interface Found {
  readonly edges: Map<string, Edge>;
  readonly loose: Set<string>;
}

export interface GraphSources {
  readonly tree: FileTree;
  /** Sorted. */
  readonly files: readonly string[];
  readonly projects: readonly string[];
  readonly declared: ReadonlyMap<string, readonly string[]>;
  readonly manifests: readonly (readonly [name: string, folder: string])[];
  /** A file's text, or a link's target as a path from the link's folder. */
  readonly textOf: (file: string) => string;
}

function foldersAbove(path: string): string[] {
  return path === ROOT ? [] : [directoryOf(path), ...foldersAbove(directoryOf(path))];
}

export function isProse(file: string): boolean {
  return PROSE.test(file) && !HOLDS_DATA.test(file);
}

/** Which files each step depends on. When in doubt, it adds the edge. */
export class ProjectGraph {
  /** Each project's own files. The root has those that no project owns, but for the loose ones. */
  readonly filesOf = new Map<string, string[]>();
  private readonly loose: string[] = [];
  readonly prose: readonly string[];
  private readonly proseByName: Map<string, readonly string[]>;
  private readonly lockfiles: readonly string[];
  private readonly proseFolders: Map<string, readonly string[]>;
  private readonly byFolderName: Map<string, readonly string[]>;
  /** The steps of a project mostly start from the same projects. */
  private readonly reached = new Map<string, StepInputs>();
  private readonly resolveImport: (name: string) => readonly string[];

  constructor(private readonly sources: GraphSources) {
    for (const project of [ROOT, ...sources.projects]) this.filesOf.set(project, []);
    for (const file of sources.files) {
      (this.isLoose(file) ? this.loose : this.filesOf.get(this.ownerOf(file)))?.push(file);
    }
    this.prose = this.loose.filter(isProse);
    this.lockfiles = this.loose.filter(ecosystemOfLockfile);
    this.proseByName = groupBy(this.prose, fileNameOf);
    this.proseFolders = groupBy(
      this.prose.filter((file) => file.includes('/')),
      (file) => file.slice(0, file.indexOf('/')),
    );
    this.byFolderName = groupBy([...sources.projects, ...this.proseFolders.keys()], fileNameOf);
    this.resolveImport = memoise(importResolver({ ...sources, filesOf: this.filesOf }));
  }

  private readonly ownerOfFolder = memoise((folder: string): string =>
    this.filesOf.has(folder) ? folder : this.ownerOfFolder(directoryOf(folder)),
  );

  ownerOf(path: string): string {
    return this.filesOf.has(path) ? path : this.ownerOfFolder(directoryOf(path));
  }

  /** Prose or a lockfile that no project owns. It counts only for the steps that can read it. */
  isLoose(file: string): boolean {
    return (isProse(file) || ecosystemOfLockfile(file) !== undefined) && this.ownerOf(file) === ROOT;
  }

  private readonly projectsWithin = memoise((folder: string): string[] =>
    [...this.filesOf.keys()].filter((project) => isWithin(folder, project)),
  );

  private filesBeside(path: string, find: typeof pathsAt): string[] {
    return [...find(this.filesOf.get(this.ownerOf(path)) ?? [], path), ...find(this.loose, path)];
  }

  private readonly hasFilesAt = memoise((path: string) => this.filesBeside(path, pathsAt).length > 0);

  /** A path that leads nowhere may be the start of one, as `../shop-` is of `../shop-${name}`. */
  private readonly meantBy = memoise((path: string): { projects: string[]; files: string[] } => {
    const projects = this.sources.tree.has(path) ? [] : this.projectsWithin(path);
    const files = this.filesBeside(path, pathsAt);
    if (projects.length + files.length > 0) return { projects, files };
    const begun = [...this.filesOf.keys()].filter((each) => each.startsWith(path));
    return { projects: begun, files: this.filesBeside(path, startingWith) };
  });

  private proseNamed(written: string, project: string, file: string): readonly string[] {
    const name = fileNameOf(written);
    if (/^\.|\*/.test(name))
      return project === ROOT || written.includes('/') || !file.endsWith('.json') ? this.prose : [];
    // A manifest's paths start at its own folder.
    const isOwn = /\.(json|toml|cfg|gemspec|in)$/.test(file) && project !== ROOT;
    return isOwn ? [] : (this.proseByName.get(name) ?? []);
  }

  /** A path is read from the file's folder, or from the folder in which the command runs. */
  private targetsOfPath(written: string, folder: string, project: string): string[] {
    const path = written.replace(/\\+/g, '/');
    if (path.startsWith('./') && !path.includes('..') && this.projectsWithin(project).length === 1) return [];
    const fromFile = joinPath(folder, path);
    const isImport = isWithin(project, fromFile) && (path.endsWith('/') || this.hasFilesAt(fromFile));
    return isImport ? [fromFile] : [fromFile, joinPath(project, path)];
  }

  private targetsOfName(name: string, project: string): readonly string[] {
    const meant = this.resolveImport(name);
    return project !== ROOT && meant.some((path) => this.ownerOf(path) === project) ? [] : meant;
  }

  /** Gives the paths that a project's text leads to. What an earlier text has said is not looked up again. */
  private targetFinder(project: string): (text: string, file: string) => string[] {
    const saidIn = memoise<string | null, Set<string>>(() => new Set());
    const isNew = (mention: string, folder: string | null = null): boolean => {
      const said = saidIn(folder);
      return said.size < said.add(mention).size;
    };
    return (text, file) => {
      const { paths, names, pieces, prose } = mentionsIn(text, file);
      const folder = directoryOf(file);
      const folders = project === ROOT && this.proseFolders.size > 0 ? quotedWords(text) : pieces;
      const targets: string[] = [];
      for (const path of paths)
        if (isNew(path, folder)) targets.push(...this.targetsOfPath(path, folder, project));
      for (const name of names) if (isNew(name)) targets.push(...this.targetsOfName(name, project));
      for (const name of folders) targets.push(...(this.byFolderName.get(name) ?? []));
      const named = prose.filter((written) => isNew(`${written} in ${posix.extname(file)}`));
      return targets.concat(...named.map((written) => this.proseNamed(written, project, file)));
    };
  }

  /** Reads a project's texts, and the files above it that they name, since those may lead to other projects. */
  private search(project: string, files: readonly string[], textOf = this.sources.textOf): Found {
    const found: Found = { edges: new Map(), loose: new Set() };
    const queue = new Set(files);
    const seen = new Set<string>([project]);
    const add = (target: string, file: string): void => {
      if (target !== project && !found.edges.has(target)) found.edges.set(target, { from: project, file });
    };
    const targetsOf = this.targetFinder(project);
    for (const file of queue) {
      if (NOT_SOURCE.test(file)) continue;
      for (const path of targetsOf(textOf(file), file)) {
        if (seen.has(path) || path.startsWith('..')) continue;
        seen.add(path);
        const owner = this.ownerOf(path);
        if (owner === project && project !== ROOT) continue;
        // A folder above the project holds all that is beneath it. Any other is only its owner's.
        const isAbove = isWithin(owner, project);
        if (!isAbove || path === owner) add(owner, file);
        if (!isAbove) continue;
        const meant = this.meantBy(path);
        for (const each of meant.projects) add(each, file);
        for (const each of meant.files) {
          if (this.isLoose(each)) found.loose.add(each);
          else if (path !== owner) queue.add(each);
        }
      }
    }
    return found;
  }

  private readonly foundIn = memoise((project: string): Found => {
    const found = this.search(project, this.filesOf.get(project) ?? []);
    for (const other of this.sources.declared.get(project) ?? []) found.edges.set(other, { from: project });
    return found;
  });

  /** The projects that the settings in one folder import. */
  private readonly importedBySettings = memoise((folder: string): ReadonlyMap<string, Edge> => {
    const files = this.filesOf.get(this.ownerOf(folder)) ?? [];
    const settings = pathsAt(files, folder).filter(
      (file) => directoryOf(file) === folder && MAY_BE_SETTINGS.test(file),
    );
    return this.search(ROOT, settings).edges;
  });

  private readonly ecosystemsOf = memoise(
    (project: string) =>
      new Set(this.filesOf.get(project)?.flatMap((file) => languageOf(file)?.ecosystems ?? [])),
  );

  /** The lockfiles of the ecosystems that a step's tools and sources belong to. */
  private lockfilesOf(step: Step, projects: readonly string[]): readonly string[] {
    if (!step.profile.understood || step.options.setup || step.build.length > 0) return this.lockfiles;
    const tools = toolsOf(step);
    const used = ECOSYSTEMS.filter((each) => each.tools.some((tool) => tools.includes(tool)));
    const isUsed = (id = ''): boolean =>
      used.some((each) => each.id === id) || projects.some((each) => this.ecosystemsOf(each).has(id));
    return this.lockfiles.filter((file) => used.length === 0 || isUsed(ecosystemOfLockfile(file)));
  }

  inputsOf(step: Step): StepInputs {
    const { project, directory, tier, profile } = step;
    const own = this.ownerOf(project);
    const command = joinPath(directory, 'its command');
    const texts = [step.command, step.options.setup ?? '', ...step.build.map((build) => build.command)];
    const byCommand = this.search(own, [command], (file) =>
      file === command
        ? [...texts.map(commandText), ...Object.values(step.options.env)].join('\n')
        : this.sources.textOf(file),
    );
    const covered = tier === 'integration' || tier === 'e2e' ? [ROOT] : [own, directory];
    const starts = new Map<string, Edge | null>([
      ...byCommand.edges,
      ...[own, ...covered.flatMap(this.projectsWithin)].map((each) => [each, null] as const),
    ]);
    const key = JSON.stringify([own, ...starts]);
    const reached = this.reached.get(key) ?? this.follow(starts, own);
    this.reached.set(key, reached);
    // A linter or an unknown program reads prose that no source names.
    const readsAll = tier === 'lint' || !profile.understood;
    const read = readsAll ? this.prose.filter((file) => isWithin(directory, file)) : [];
    const sources = [...reached.projects].flatMap(([each, edge]) => (edge || starts.has(each) ? each : []));
    const loose = new Set([
      ...byCommand.loose,
      ...reached.loose,
      ...read,
      ...this.lockfilesOf(step, sources),
    ]);
    return { projects: reached.projects, loose: [...loose].sort() };
  }

  /** Adds all that these projects lead to. */
  private follow(projects: Map<string, Edge | null>, own: string): StepInputs {
    const loose: string[] = [];
    for (const each of projects.keys()) {
      const found = this.foundIn(each);
      for (const file of found.loose) loose.push(file);
      for (const edges of [found.edges, ...foldersAbove(each).map(this.importedBySettings)])
        for (const [other, edge] of edges) if (!projects.has(other)) projects.set(other, edge);
      // One that lies above the step's own does not bring its other members.
      const nested = isWithin(each, own) ? [] : this.projectsWithin(each);
      for (const other of nested) if (!projects.has(other)) projects.set(other, { from: each });
    }
    // A project's settings may lie in any folder above it.
    for (const each of projects.keys()) {
      const above = this.ownerOfFolder(directoryOf(each));
      if (!projects.has(above)) projects.set(above, null);
    }
    return { projects, loose };
  }
}
