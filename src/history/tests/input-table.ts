import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { groupBy } from '../../model/collections.js';
import { lazy, memoise } from '../../model/memo.js';
import { directoryOf, joinPath } from '../../model/paths.js';
import type { Input, InputKind, InputsEvent } from '../../model/test-selection.js';
import { tableAt } from '../../system/manifest/data.js';
import { shownPath } from '../../system/native-path.js';
import { importName, TYPESCRIPT } from './file-kinds.js';
import { sha1 } from './hashes.js';
import type { SourcePart } from './outline.js';
import { packageNameOf, Resolution } from './resolution.js';
import { FOUND, type Snapshot } from './snapshot.js';
import { spansOf, usedByLines, usedInScript, type Spans } from './used-parts.js';

const IMPORTS_BY_PATTERN = /\bimport\.meta\.glob|\bimport\(\s*`[^`]*\$\{|\brequire\.context\b/;
const SPECIFIER = /(?<=\b(?:from|import|path=)\s*\(?["'])[^"'\n]+/g;

/** Turns what the listeners saw into inputs. Equal inputs are one object. */
export class InputTable {
  private readonly spans = new Map<string, Spans>();
  private readonly resolution: Resolution;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly folder: string,
  ) {
    this.resolution = new Resolution(snapshot);
  }

  readonly pathOf = memoise((absolute: string) => shownPath(this.snapshot.root, absolute));

  private readonly known = memoise((kind: InputKind) =>
    memoise((path: string) =>
      memoise((part: string | null): Input => ({
        kind,
        path,
        part,
        hash: this.snapshot.hashOf({ kind, path, part }),
      })),
    ),
  );

  /** A module that a test writes into a temporary folder comes from the test's own inputs. */
  private readonly isLasting = memoise((absolute: string): boolean => {
    if (!isAbsolute(this.pathOf(absolute))) return true;
    return Number(statSync(absolute, { throwIfNoEntry: false })?.mtimeMs) <= this.snapshot.since;
  });

  /** A read through a link depends on its target too. */
  private readonly withTarget = memoise((absolute: string): string[] => {
    try {
      return [absolute, realpathSync.native(absolute)].map(this.pathOf);
    } catch {
      return [this.pathOf(absolute)];
    }
  });

  private readonly importsByPattern = memoise((path: string) =>
    IMPORTS_BY_PATTERN.test(this.snapshot.textOf(path)),
  );

  private readonly typeScript = lazy(() => this.snapshot.files().filter((file) => TYPESCRIPT.test(file)));
  private readonly typeScriptByName = lazy(() => groupBy(this.typeScript(), importName));

  /** By name alone, so that it needs to know no alias. */
  private readonly importedBy = memoise((path: string): string[] =>
    (this.snapshot.textOf(path).match(SPECIFIER) ?? []).flatMap((written) => {
      const target = written.startsWith('.') ? joinPath(directoryOf(path), written) : written;
      const names = [importName(`${target}.ts`), importName(target)];
      const found = names.flatMap((name) => this.typeScriptByName().get(name) ?? []);
      const near = found.filter((file) => file.startsWith(target.replace(/\.[cm]?jsx?$/, '')));
      return near.length > 0 ? near : found;
    }),
  );

  /** The files whose types a type checker reads for these modules. */
  private typeSources(modules: readonly string[]): string[] {
    const found = new Set([...modules, ...this.typeScript().filter((file) => /\.d\.\w+$/.test(file))]);
    for (const path of found) for (const other of this.importedBy(path)) found.add(other);
    return [...found].filter((path) => TYPESCRIPT.test(path));
  }

  /** Null if the whole module counts. */
  private usedParts(absolute: string, { called, scripts, file }: InputsEvent): Iterable<SourcePart> | null {
    const [path, lines, script] = [this.pathOf(absolute), called?.[absolute], scripts?.[absolute]];
    const outline = absolute !== file && (lines ?? script) ? this.snapshot.outlines.of(path) : null;
    if (!outline || !script) return outline && usedByLines(outline, lines ?? []);
    const key = `${script.code} ${path}`;
    const code = (): string => readFileSync(join(this.folder, `${script.code}.js`), 'utf8');
    const maps = (): string[] =>
      this.snapshot.textOf(join(this.folder, `${sha1(absolute)}.maps`)).match(/^.+/gm) ?? [];
    const spans = this.spans.get(key) ?? spansOf(outline, this.snapshot.textOf(path), code(), maps);
    this.spans.set(key, spans);
    return spans.size > 0 ? usedInScript(outline, spans, script) : null;
  }

  inputsOf(event: InputsEvent): Input[] {
    const { file, packages = [], reads = [], listings = [], probes = [], names = [] } = event;
    const whole = (kind: InputKind, paths: readonly string[]): Input[] =>
      paths.map((path) => this.known(kind)(path)(null));
    const modules = event.modules?.filter(this.isLasting) ?? [];
    const loaded = modules.map(this.pathOf);
    const parts = modules.flatMap((absolute) => {
      const used = this.usedParts(absolute, event);
      return (used ? Array.from(used, ({ key }) => key) : [null]).map(
        this.known('module')(this.pathOf(absolute)),
      );
    });
    const places = this.resolution.placesOf(packages, file ? [this.pathOf(file), ...loaded] : null);
    return parts.concat(
      whole('module', file ? [this.pathOf(file)] : []),
      whole('package', [...new Set([...packages, ...places])].map(this.pathOf)),
      whole('read', reads.flatMap(this.withTarget)),
      whole('module', event.checksTypes ? this.typeSources(loaded) : []),
      whole('listing', listings.flatMap(this.withTarget)),
      whole('probe', probes.map(this.pathOf)),
      whole('name', names),
      whole('all-names', loaded.some(this.importsByPattern) ? ['.'] : []),
    );
  }

  private readonly ownPackages = lazy(
    () => new Set(this.resolution.manifests().map((file) => tableAt(this.snapshot.jsonOf(file)).name)),
  );

  /** Completes "It …" for an input whose hash does not show every change. */
  readonly doubtOf = memoise(({ kind, path, hash }: Input): string | null => {
    // Only a folder that git does not list has no hash of its content.
    if ((kind === 'listing' || kind === 'read') && hash === FOUND)
      return `${kind === 'read' ? 'reads' : 'lists'} ${path}, which git ignores`;
    const name = kind === 'package' && packageNameOf(path);
    return name && this.ownPackages().has(name) ? `loads an installed copy of ${name}` : null;
  });
}
