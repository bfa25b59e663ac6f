import { groupBy } from '../model/collections.js';
import { commandText } from '../model/command.js';
import { memoise } from '../model/memo.js';
import { directoryOf, fileNameOf, isWithin, joinPath } from '../model/paths.js';
import type { Step } from '../model/plan.js';
import type { FileTree } from '../model/repo.js';
import { mentionsIn, quotedWords } from './mentions.js';
import { importResolver } from './names.js';

/** The owner of the files that no project owns. */
const ROOT = '.';
const PROSE = /\.(md|markdown|rst|adoc)$/i;
/** In such a folder, Markdown is what the code or its tests read. */
const HOLDS_DATA =
  /(^|\/)_*(tests?|specs?|fixtures?|(test)?data|snapshots?|src|lib|app|content|templates?)_*\//i;
const NOT_SOURCE =
  /^\.github\/|(^|\/)(tiergate\.ya?ml|\.\w*ignore|\.gitattributes|\.editorconfig|go\.sum)$|[.-]lock(\.\w+)?$|\.(md|markdown|rst|adoc|map|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf|zip|gz|jar|wasm|mp[34])$/i;

/** Why one project counts for another. `file` is the one that names it. */
export interface Edge {
  readonly from: string;
  readonly file?: string;
}

export interface StepInputs {
  /** The projects whose own files count, each with the edge that led to it. */
  readonly projects: ReadonlyMap<string, Edge | null>;
  readonly prose: readonly string[];
}

interface Found {
  readonly edges: Map<string, Edge>;
  readonly prose: Set<string>;
}

export interface GraphSources {
  readonly tree: FileTree;
  readonly files: readonly string[];
  readonly projects: readonly string[];
  readonly declared: ReadonlyMap<string, readonly string[]>;
  readonly manifests: readonly (readonly [name: string, folder: string])[];
  /** A file's text, or a link's target as a path from the link's folder. */
  readonly textOf: (file: string) => string;
}

/** Which files each step depends on. When in doubt, it adds the edge. */
export class ProjectGraph {
  /** Each project's own files. The root has those that no project owns, but for prose. */
  readonly filesOf = new Map<string, string[]>();
  private readonly prose: string[] = [];
  private readonly proseFolders: Map<string, readonly string[]>;
  private readonly byFolderName: Map<string, readonly string[]>;
  private readonly resolveImport: (name: string) => readonly string[];

  constructor(private readonly sources: GraphSources) {
    for (const project of [ROOT, ...sources.projects]) this.filesOf.set(project, []);
    for (const file of sources.files) {
      (this.isProse(file) ? this.prose : this.filesOf.get(this.ownerOf(file)))?.push(file);
    }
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

  /** Prose that no project owns. */
  isProse(file: string): boolean {
    return PROSE.test(file) && this.ownerOf(file) === ROOT && !HOLDS_DATA.test(file);
  }

  private readonly projectsWithin = memoise((folder: string): string[] =>
    [...this.filesOf.keys()].filter((project) => isWithin(folder, project)),
  );

  /** The files at or beneath a path, whose ending may be left out. */
  private readonly filesAt = memoise((path: string): string[] =>
    [...(this.filesOf.get(this.ownerOf(path)) ?? []), ...this.prose].filter(
      (file) => isWithin(path, file) || file.startsWith(`${path}.`),
    ),
  );

  private proseNamed(written: string, project: string, file: string): readonly string[] {
    const name = fileNameOf(written);
    if (/^\.|\*/.test(name))
      return project === ROOT || written.includes('/') || !file.endsWith('.json') ? this.prose : [];
    // A manifest's paths start at its own folder.
    const isOwn = /\.(json|toml|cfg|gemspec|in)$/.test(file) && project !== ROOT;
    return isOwn ? [] : this.prose.filter((each) => fileNameOf(each) === name);
  }

  /** The paths that a text leads to. */
  private targetsOf(text: string, file: string, project: string): string[] {
    const { paths, names, pieces, prose } = mentionsIn(text, file);
    const folder = directoryOf(file);
    const relative = paths.flatMap((path) => {
      if (path.startsWith('./') && !path.includes('..') && this.projectsWithin(project).length === 1)
        return [];
      // A path is read from the file's folder, or from the folder in which the command runs.
      const [fromFile, fromProject] = [joinPath(folder, path), joinPath(project, path)];
      const isImport =
        isWithin(project, fromFile) && (path.endsWith('/') || this.filesAt(fromFile).length > 0);
      return isImport ? [fromFile] : [fromFile, fromProject];
    });
    const folders = project === ROOT && this.proseFolders.size > 0 ? quotedWords(text) : pieces;
    return [
      ...relative,
      ...names.flatMap((name) => {
        const meant = this.resolveImport(name);
        return meant.some((path) => this.ownerOf(path) === project) && project !== ROOT ? [] : meant;
      }),
      ...folders.flatMap((name) => this.byFolderName.get(name) ?? []),
      ...prose.flatMap((written) => this.proseNamed(written, project, file)),
    ].filter((path) => !path.startsWith('..'));
  }

  /** Reads a project's texts, and the files above it that they name, since those may lead to other projects. */
  private search(project: string, files: readonly string[], textOf = this.sources.textOf): Found {
    const found: Found = { edges: new Map(), prose: new Set() };
    const queue = new Set(files);
    const seen = new Set<string>([project]);
    const add = (target: string, file: string): void => {
      if (target !== project && !found.edges.has(target)) found.edges.set(target, { from: project, file });
    };
    for (const file of queue) {
      if (NOT_SOURCE.test(file)) continue;
      for (const path of this.targetsOf(textOf(file), file, project)) {
        if (seen.has(path)) continue;
        seen.add(path);
        const owner = this.ownerOf(path);
        if (owner === project && project !== ROOT) continue;
        // A folder above the project holds all that is beneath it. Any other is only its owner's.
        const isAbove = isWithin(owner, project);
        if (!isAbove || path === owner) add(owner, file);
        if (!isAbove) continue;
        if (!this.sources.tree.has(path)) for (const each of this.projectsWithin(path)) add(each, file);
        for (const each of this.filesAt(path)) {
          if (this.isProse(each)) found.prose.add(each);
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
    const projects = new Map<string, Edge | null>([
      ...byCommand.edges,
      ...[own, ...covered.flatMap(this.projectsWithin)].map((each) => [each, null] as const),
    ]);
    // A linter or an unknown program reads prose that no source names.
    const readsAll = tier === 'lint' || !profile.understood;
    const prose = new Set([
      ...byCommand.prose,
      ...this.prose.filter((file) => readsAll && isWithin(directory, file)),
    ]);
    for (const each of projects.keys()) {
      const found = this.foundIn(each);
      found.prose.forEach((file) => prose.add(file));
      for (const [other, edge] of found.edges) if (!projects.has(other)) projects.set(other, edge);
      // One that lies above the step's own does not bring its other members.
      const nested = isWithin(each, own) ? [] : this.projectsWithin(each);
      for (const other of nested) if (!projects.has(other)) projects.set(other, { from: each });
    }
    // A project's settings may lie in any folder above it.
    for (const each of projects.keys()) {
      const above = this.ownerOfFolder(directoryOf(each));
      if (!projects.has(above)) projects.set(above, null);
    }
    return { projects, prose: [...prose].sort() };
  }
}
