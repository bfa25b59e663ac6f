// The runner's side of `affected: tests`: which files it may leave out, and where it notes what the others used.
import * as fs from 'fs';
import { join, relative } from 'path';
import { unwatched } from './calls.cjs';
import { countUnaffected } from './exit-record.cjs';
import { quietly } from './patch.cjs';

// Taken now, because tests replace them.
const { appendFileSync, existsSync, readFileSync, statSync } = fs;
const { stringify, parse } = JSON;
const { pid } = process;

/** What a worker needs to record. The fields of the two files are described in `model/test-selection.ts`. */
export interface Place {
  readonly folder: string;
  readonly root: string;
  readonly suite: string;
}

export interface WorkerSettings extends Place {
  /** Coverage is carried for whole modules, and V8's belongs to the user. */
  readonly recordsFunctions: boolean;
}

interface Request {
  readonly root: string;
  readonly isDryRun: boolean;
  readonly measuresCoverage: boolean;
  readonly first: readonly string[];
}

interface Choice {
  readonly skip: readonly string[];
  readonly hashes: Readonly<Record<string, string>>;
  readonly untouched: readonly string[];
  readonly since: number;
  readonly coverage: Readonly<Record<string, readonly number[]>>;
  readonly pieces: readonly string[];
}

/** `carried`: the runner measures coverage, and takes that of a skipped file from us. `other`: it cannot. */
export type CoverageMode = 'none' | 'carried' | 'other';

/** Loading `crypto` would add a tenth to the time of a small test file in a worker of its own. */
export function sha1(data: string | Buffer): string {
  const { createHash } = module.require('crypto') as typeof import('crypto');
  return createHash('sha1').update(data).digest('hex');
}

const fileName = `${pid}-${Math.random().toString(36).slice(2)}.jsonl`;

export function writeEvent({ folder, suite }: Place, event: object): void {
  appendFileSync(join(folder, fileName), `${stringify({ suite, ...event })}\n`);
}

function readJson<Value>(folder: string, name: string): Value | undefined {
  return quietly(() => parse(readFileSync(join(folder, `${name}.json`), 'utf8')) as Value);
}

export function rootOf(folder: string): string {
  return readJson<Request>(folder, 'request')?.root ?? folder;
}

/** Of a runner in this process. */
export function placeOfRunner(folder: string, runner: string, root = rootOf(folder)): Place {
  const directory = relative(root, process.cwd()).replace(/\\/g, '/');
  return { folder, root, suite: `${runner} ${process.version} ${directory}` };
}

/** The command may have installed, built or edited something since Tiergate chose. */
function stillHolds({ hashes, untouched, since }: Choice): boolean {
  const hasHash = ([path, hash]: [string, string]): boolean => {
    if (hash === 'found' || hash === 'missing') return existsSync(path) === (hash === 'found');
    return sha1(readFileSync(path)).startsWith(hash);
  };
  return Object.entries(hashes).every(hasHash) && untouched.every((path) => statSync(path).mtimeMs <= since);
}

/** One run of a runner in one folder. */
export class Suite {
  readonly place: Place;
  readonly ran: string[] = [];
  readonly skipped = new Set<string>();
  private readonly unaffected = new Set<string>();
  private readonly choice: Choice | undefined;

  private constructor(
    folder: string,
    runner: string,
    private readonly request: Request,
    readonly carriesCoverage: boolean,
  ) {
    this.place = placeOfRunner(folder, runner, request.root);
    const choice = readJson<Choice>(folder, sha1(this.place.suite));
    this.choice = choice && unwatched(() => stillHolds(choice)) ? choice : undefined;
  }

  /** Null where every file must run, as under a coverage tool that would miss the skipped ones. */
  static open(folder: string | null, runner: string, coverage: CoverageMode): Suite | null {
    const request = folder && readJson<Request>(folder, 'request');
    if (!folder || !request || coverage === 'other') return null;
    if (process.env.NODE_V8_COVERAGE || process.env.NYC_CONFIG) return null;
    if (request.measuresCoverage && coverage === 'none') return null;
    return new Suite(folder, runner, request, coverage === 'carried');
  }

  get workerSettings(): WorkerSettings {
    return { ...this.place, recordsFunctions: !this.carriesCoverage };
  }

  get maySkip(): boolean {
    return this.choice !== undefined && !this.request.isDryRun;
  }

  /** Gives the items that must run. A runner reports on the sources of a project only if one of its files runs. */
  keepAffected<Item>(
    items: readonly Item[],
    placeOf: (item: Item) => { project: string; file: string },
  ): Item[] {
    const places = items.map(placeOf);
    const hasCoverage = (file: string): boolean => !this.carriesCoverage || !!this.choice?.coverage[file];
    const skip = new Set(this.choice?.skip.filter(hasCoverage));
    for (const name of this.carriesCoverage ? new Set(places.map(({ project }) => project)) : []) {
      const files = places.filter(({ project }) => project === name).map(({ file }) => file);
      if (files.every((file) => skip.has(file))) skip.delete(files[0] ?? '');
    }
    const kept = items.filter((item) => {
      const { file } = placeOf(item);
      if (skip.has(file)) this.unaffected.add(file);
      if (skip.has(file) && !this.request.isDryRun) this.skipped.add(file);
      else this.ran.push(file);
      return !this.skipped.has(file);
    });
    countUnaffected(items.length - kept.length);
    return kept;
  }

  /** Moves the changed test files and the recent failures to the front. */
  sort<Item>(items: Item[], fileOf: (item: Item) => string): void {
    const first = new Set(this.request.first);
    items.sort((a, b) => Number(first.has(fileOf(b))) - Number(first.has(fileOf(a))));
  }

  /** What `noteCoverage` was given for each run of a file that is skipped now. */
  *carriedCoverage(): Generator<{ about: object; data: Record<string, unknown> }> {
    for (const file of this.carriesCoverage ? this.skipped : []) {
      const pieces = (this.choice?.coverage[file] ?? []).map((index) => this.choice?.pieces[index] ?? '[]');
      const runs: { about: object; data: Record<string, object> }[] = [];
      for (const [key, value] of pieces.map((piece) => parse(piece) as [string | null, object])) {
        const data = runs[runs.length - 1]?.data ?? {};
        if (key === null) runs.push({ about: value, data: {} });
        else data[key] = Array.isArray(value) ? value : { ...data[key], ...value };
      }
      yield* runs;
    }
  }

  /** Istanbul's maps are the same for every test file. Apart from the counts, Tiergate stores each only once. */
  noteCoverage(file: string, about: object, data: object): void {
    const pieces = Object.entries(data).flatMap(([key, value]: [string, Record<string, unknown>]) => {
      if (!value.statementMap) return [[key, value]];
      const { s, f, b, ...maps } = value;
      return [
        [key, maps],
        [key, { s, f, b }],
      ];
    });
    writeEvent(this.place, { file, coverage: [[null, about], ...pieces].map((piece) => stringify(piece)) });
  }

  /** Without this, nothing that the run recorded counts. */
  finish(stopped = false): void {
    writeEvent(this.place, {
      stopped,
      ran: this.ran,
      unaffected: [...this.unaffected],
      skipped: [...this.skipped],
    });
  }
}
