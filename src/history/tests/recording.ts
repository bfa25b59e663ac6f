import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { groupBy } from '../../model/collections.js';
import { memoise } from '../../model/memo.js';
import type { FileRecord, Input, InputsEvent, SuiteRecord, Turns } from '../../model/test-selection.js';
import { namesIn } from '../../system/files.js';
import { InputTable } from './input-table.js';
import type { Snapshot } from './snapshot.js';

/** Stands for the checkout's folder in stored coverage, since the next checkout may be elsewhere. */
export const ROOT_MARK = '\u0000';

/** What the runs of one test file, or the runner itself, used. */
interface Seen {
  inputs: Input[];
  runs: number;
  uncertain?: string;
  needs?: string[];
  leavesState?: boolean;
  turns?: Turns;
  coverage?: string[];
}

interface SeenSuite {
  readonly shared: Seen;
  readonly files: Map<string, Seen>;
  readonly ends: InputsEvent[];
}

/** What the listeners of one step recorded. */
export class Recording {
  private readonly suites = new Map<string, SeenSuite>();
  private readonly table: InputTable;
  /** A line could not be read, so no file's inputs are known to be complete. */
  private isCut = false;

  private constructor(
    private readonly snapshot: Snapshot,
    folder: string,
  ) {
    this.table = new InputTable(snapshot, folder);
  }

  static async read(snapshot: Snapshot, folder: string): Promise<Recording> {
    const recording = new Recording(snapshot, folder);
    for (const name of namesIn(folder).filter((each) => each.endsWith('.jsonl'))) {
      const cached = new Set<Input>();
      for await (const line of createInterface(createReadStream(join(folder, name)))) {
        try {
          recording.add(JSON.parse(line) as InputsEvent, cached);
        } catch {
          recording.isCut = true;
        }
      }
    }
    return recording;
  }

  private readonly portable = memoise((piece: string) =>
    piece.replaceAll(JSON.stringify(this.snapshot.root).slice(1, -1), ROOT_MARK),
  );

  private add(event: InputsEvent, cached: Set<Input>): void {
    if (event.isCached) return this.table.inputsOf(event).forEach((input) => cached.add(input));
    const suite: SeenSuite = this.suites.get(event.suite) ?? {
      shared: { inputs: [], runs: 0 },
      files: new Map(),
      ends: [],
    };
    this.suites.set(event.suite, suite);
    if (event.ran) return void suite.ends.push(event);
    const file = event.file && this.table.pathOf(event.file);
    const seen = file ? (suite.files.get(file) ?? { inputs: [], runs: 0 }) : suite.shared;
    if (file) suite.files.set(file, seen);
    if (event.coverage)
      return void (seen.coverage = (seen.coverage ?? []).concat(event.coverage.map(this.portable)));
    seen.inputs = [...new Set(seen.inputs.concat(this.table.inputsOf(event), [...cached]))];
    seen.runs += 1;
    seen.uncertain ??= event.uncertain ?? undefined;
    seen.leavesState ??= event.leavesState;
    seen.turns = event.turns;
    if (event.needs?.length)
      seen.needs = [...new Set([...(seen.needs ?? []), ...event.needs.map(this.table.pathOf)])];
  }

  /** Whether any runner took part. */
  get isEmpty(): boolean {
    return this.suites.size === 0;
  }

  /** The files that the runners name as skipped, or as those that they would have skipped, with their suites. */
  named(list: 'skipped' | 'unaffected'): { suite: string; file: string }[] {
    return [...this.suites].flatMap(([suite, { ends }]) =>
      ends.flatMap((end) => end[list] ?? []).map((file) => ({ suite, file: this.table.pathOf(file) })),
    );
  }

  /** How many calls of a suite's runner name this file in that list. pytest names none as run, so all of its calls count. */
  runsOf(suite: string, list: 'ran' | 'skipped', file: string): number {
    return this.callsByFile(suite)(list).get(file)?.length ?? this.suites.get(suite)?.ends.length ?? 0;
  }

  private readonly callsByFile = memoise((suite: string) =>
    memoise((list: 'ran' | 'skipped') =>
      groupBy(
        this.suites.get(suite)?.ends.flatMap((end) => [...new Set(end[list])]) ?? [],
        this.table.pathOf,
      ),
    ),
  );

  hasRun(file: string): boolean {
    return [...this.suites.values()].some(({ files }) => files.has(file));
  }

  private readonly wasWritten = memoise((path: string) => this.snapshot.wasWrittenSince(path));

  private settled({
    inputs,
    uncertain,
    needs,
    leavesState,
    coverage,
  }: Seen): Omit<FileRecord, 'origin'> | null {
    // It did not run on what the hashes say.
    if (inputs.some(({ path }) => this.wasWritten(path))) return null;
    const doubtful = inputs.find(this.table.doubtOf);
    return {
      inputs,
      uncertain: uncertain ?? (doubtful && this.table.doubtOf(doubtful)) ?? undefined,
      needs,
      leavesState,
      coverage,
    };
  }

  /** `passOf` gives what else is known of a file that passed. The `earlier` records of skipped files stay. */
  suiteRecords(
    earlier: Readonly<Record<string, SuiteRecord>>,
    passOf: (file: string) => Pick<FileRecord, 'origin' | 'dropped'> | null,
  ): Record<string, SuiteRecord> {
    const records: Record<string, SuiteRecord> = {};
    for (const [name, { shared, files, ends }] of this.isCut ? [] : this.suites) {
      if (ends.length === 0 || ends.some(({ stopped }) => stopped)) continue;
      const ran = groupBy(
        ends.flatMap((end) => end.ran ?? []),
        this.table.pathOf,
      );
      const skipped = new Set(ends.flatMap((end) => end.skipped ?? []).map(this.table.pathOf));
      const kept = Object.entries(earlier[name]?.files ?? {}).filter(
        ([file]) => skipped.has(file) && !files.has(file) && !ran.has(file),
      );
      const fresh = [...files].flatMap(([file, seen]) => {
        const isWhole = !skipped.has(file) && seen.runs >= (ran.get(file)?.length ?? 1);
        const [pass, own] = [isWhole && passOf(file), this.settled(seen)];
        const turns = seen.runs === 1 ? (seen.turns ?? earlier[name]?.files[file]?.turns) : undefined;
        const runs = this.runsOf(name, 'ran', file);
        return pass && own ? [[file, { ...own, ...pass, turns, ...(runs > 1 && { runs }) }] as const] : [];
      });
      const before = kept.length > 0 ? earlier[name]?.shared : undefined;
      const inputs = shared.inputs.concat(before?.inputs ?? []);
      const common = this.settled({ ...shared, inputs, uncertain: shared.uncertain ?? before?.uncertain });
      if (common) records[name] = { shared: common, files: Object.fromEntries([...kept, ...fresh]) };
    }
    return records;
  }
}
