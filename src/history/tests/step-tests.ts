import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isNamedAsTest } from '../../catalog/languages/test-files.js';
import { groupsOf } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import { lazy } from '../../model/memo.js';
import { messageOf } from '../../model/problem.js';
import type { StepResult } from '../../model/record/steps.js';
import type { Origin } from '../../model/record/trends.js';
import { byFolder, filesRunBy } from '../../model/test-files.js';
import type {
  Input,
  SelectionRequest,
  SuiteChoice,
  SuiteRecord,
  TestRecord,
} from '../../model/test-selection.js';
import type { Part } from '../../record/part.js';
import { redacted } from '../../record/redacted.js';
import type { StepPart } from '../../step/outcome.js';
import type { Redactor } from '../../system/redaction.js';
import type { HistoryFolder } from '../folder.js';
import { choose, type Choice, type Present } from './choose.js';
import { sha1 } from './hashes.js';
import { decodeRecord, encodeRecord, placeIn } from './record-file.js';
import { Recording, ROOT_MARK } from './recording.js';
import { MISSING, type Snapshot } from './snapshot.js';

export interface StepTerms extends Pick<Present, 'runsOtherCode' | 'required' | 'workflows'> {
  /** A hash of its command, settings, tools and variables, which names its record. */
  readonly key: string;
  /** The files that it may depend on. */
  readonly files: () => readonly string[];
}

export interface Surroundings {
  readonly snapshot: Snapshot;
  readonly history: HistoryFolder;
  readonly origin: Origin;
}

interface Saving {
  readonly history: HistoryFolder;
  readonly redactor: Redactor;
  /** The part tells how all of the step's tests ended. */
  readonly isTrusted: boolean;
}

const INSTALL_FOLDER = /^.*?(node_modules|-packages)(?=\/)/;

/** `affected: tests` for one step: chooses its test files, and keeps its record. See docs/history.md. */
export class StepTests {
  private constructor(
    private readonly terms: StepTerms,
    private readonly around: Surroundings,
    readonly record: TestRecord | null,
  ) {}

  static open(terms: StepTerms, around: Surroundings): StepTests {
    const stored = around.history.read('tests', terms.key);
    const record = stored && decodeRecord(stored.data);
    around.snapshot.outlines.restore(record?.outlines);
    return new StepTests(terms, around, record);
  }

  /** For a run of every file, which records them afresh. */
  withoutRecord(): StepTests {
    return new StepTests(this.terms, this.around, null);
  }

  /** What the listeners left in the folder. */
  readRecording(folder: string): Promise<Recording> {
    return Recording.read(this.around.snapshot, folder);
  }

  private treeWith(more: Iterable<string>): Pick<TestRecord, 'tree' | 'manifests'> {
    const paths = [...new Set([...this.terms.files(), ...more])];
    const { snapshot } = this.around;
    const hashes = (hashOf: (path: string) => string | undefined): Record<string, string> =>
      Object.fromEntries(paths.map((path) => [path, hashOf(path) ?? ''] as const).filter(([, hash]) => hash));
    return {
      tree: hashes((path) => snapshot.idOf(path)),
      manifests: hashes((path) => snapshot.manifestHashOf(path)),
    };
  }

  /** The command may yet build or install it. The listener then checks it. */
  private mayAppear({ kind, path }: Input): boolean {
    const folder = INSTALL_FOLDER.exec(path)?.[0];
    return kind === 'package'
      ? !existsSync(resolve(this.around.snapshot.root, folder ?? path))
      : kind === 'module';
  }

  /** Before dependencies are installed, only the files that git lists can be compared. */
  choose(onlyListed = false): Choice | null {
    const { record, terms } = this;
    const { snapshot } = this.around;
    if (!record) return null;
    const now = this.treeWith(Object.keys(record.tree));
    const hashOf = (input: Input): string => {
      const { path, hash } = input;
      if (path in record.tree) return record.tree[path] === now.tree[path] ? hash : snapshot.hashOf(input);
      if (onlyListed && !snapshot.isListed(path)) return hash;
      const found = snapshot.hashOf(input);
      return found === MISSING && this.mayAppear(input) ? hash : found;
    };
    return choose(record, { ...terms, ...now, hashOf, textOf: snapshot.textOfPart });
  }

  readonly choice = lazy(() => this.choose());

  private suiteChoice(
    { shared, files }: SuiteRecord,
    skip: readonly string[],
    changed: readonly string[],
  ): SuiteChoice {
    const { snapshot } = this.around;
    const absolute = (path: string): string => resolve(snapshot.root, path);
    const inputs = new Set(shared.inputs);
    for (const file of skip) files[file]?.inputs.forEach((input) => inputs.add(input));
    const paths = [...inputs].filter(({ kind }) => kind !== 'name');
    const listed = new Set(paths.flatMap(({ path }) => (snapshot.idOf(path) ? path : [])));
    // Where a file was both looked for and read, its content is the stricter condition.
    const others = paths
      .filter(({ path }) => !snapshot.isListed(path))
      .sort((a, b) => a.hash.length - b.hash.length);
    const pieces = new Map<string, number>();
    const coverage = skip.flatMap((file) => {
      const places = files[file]?.coverage?.map((piece) => placeIn(pieces, piece));
      return places ? [[absolute(file), places] as const] : [];
    });
    const root = JSON.stringify(snapshot.root).slice(1, -1);
    return {
      skip: skip.map(absolute),
      hashes: Object.fromEntries(others.map(({ path, hash }) => [absolute(path), hash])),
      untouched: [...listed].map(absolute),
      since: snapshot.since,
      edited: changed.filter((path) => listed.has(path) && path.endsWith('.py')).map(absolute),
      coverage: Object.fromEntries(coverage),
      pieces: Array.from(pieces.keys(), (piece) => piece.replaceAll(ROOT_MARK, () => root)),
    };
  }

  /** Writes what the listeners read. Tells whether they may skip a file. */
  writeChoice(folder: string, request: Pick<SelectionRequest, 'isDryRun' | 'measuresCoverage'>): boolean {
    const { root } = this.around.snapshot;
    const { changed = [], unaffected = new Map<string, string[]>() } = this.choice() ?? {};
    const suites = Object.entries(this.record?.suites ?? {});
    const write = (name: string, content: SelectionRequest | SuiteChoice): void =>
      writeFileSync(join(folder, `${name}.json`), JSON.stringify(content));
    // Where one file leaves state behind for another, their order must stay.
    const keepsOrder =
      request.isDryRun ||
      suites.some(([, { files }]) => Object.values(files).some((file) => file.leavesState));
    const first = keepsOrder
      ? []
      : [...changed.filter((path) => isNamedAsTest(path)), ...(this.record?.failed ?? [])];
    write('request', { ...request, root, first: first.map((path) => resolve(root, path)) });
    const chosen = suites.filter(([name]) => unaffected.get(name)?.length);
    for (const [name, suite] of chosen)
      write(sha1(name), this.suiteChoice(suite, unaffected.get(name) ?? [], changed));
    return chosen.length > 0 && !request.isDryRun;
  }

  /** A skipped file counts as one that the step reported, so that nothing takes it for lost. */
  private withSkipped(result: StepResult, recording: Recording): StepResult {
    const ran = new Set(filesRunBy(result));
    const skipped = recording.named('skipped').flatMap(({ suite, file }) => {
      const record = this.record?.suites[suite]?.files[file];
      return record && !ran.has(file) ? { file, ...record } : [];
    });
    if (skipped.length === 0) return result;
    const dropped = skipped.flatMap(({ file, dropped: names }) =>
      names ? [[file, [...names]] as [string, string[]]] : [],
    );
    return {
      ...result,
      test_files: byFolder(new Set([...ran, ...skipped.map(({ file }) => file)])),
      all_files_heard: result.all_files_heard ?? true,
      ...(dropped.length > 0 && {
        dropped_tests: { ...Object.fromEntries(dropped), ...result.dropped_tests },
      }),
      unaffected_files: groupsOf(skipped, ({ origin }) => JSON.stringify(origin)).map((same) => ({
        passed_on: same[0].origin,
        files: byFolder(new Set(same.map(({ file }) => file))),
      })),
    };
  }

  /** Gives what there is to say about the record. */
  private save(part: StepPart, recording: Recording, { history, redactor, isTrusted }: Saving): Part {
    const { origin, snapshot } = this.around;
    const { id: step, exit_code: exitCode } = part.steps[0];
    const [failed, flaky, passed] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const row of part.tests ?? [])
      (isFailure(row) ? failed : row.flaky ? flaky : row.status === 'PASS' ? passed : null)?.add(
        row.file ?? '',
      );
    const isGreen = !part.reasons?.length && exitCode === 0;
    // After any other failure, it is not known which files passed.
    const isClear =
      isTrusted &&
      (isGreen || failed.size > 0) &&
      (part.reasons ?? []).every(({ code }) => code === 'tests-failed') &&
      [...failed].every((file) => recording.hasRun(file));
    const dropped = redacted({ names: part.steps[0].dropped_tests ?? {} }, redactor).names;
    const hasPassed = (file: string): boolean =>
      !failed.has(file) && !flaky.has(file) && (part.repeatsTests || passed.has(file));
    const suites = isClear
      ? recording.suiteRecords(this.record?.suites ?? {}, (file) =>
          hasPassed(file) ? { origin, dropped: dropped[file] } : null,
        )
      : {};
    const skipped = new Set(recording.named('skipped').map(({ file }) => file));
    const miss = recording
      .named('unaffected')
      .find(({ file }) => failed.has(file) && !skipped.has(file))?.file;
    const used = new Set<string>();
    for (const { shared, files } of Object.values(suites))
      for (const { inputs } of [shared, ...Object.values(files)])
        for (const { path } of inputs) used.add(path);
    const missed = miss ?? (isGreen ? undefined : this.record?.missed);
    const data = encodeRecord({
      ...this.treeWith(used),
      suites,
      failed: [...failed, ...flaky].filter(Boolean),
      missed,
      outlines: snapshot.outlines.toStore(used),
    });
    history.write({ version: 1, kind: 'tests', data: data ?? '' }, this.terms.key);
    const tooLarge =
      'The record of its test files is too large for the history, so they will all run next time.';
    const text = `${miss} failed, although a pull request would have skipped it. It is flaky, or depends on something that Tiergate cannot see. Every test file runs until this step passes again.`;
    return {
      notes: data ? [] : [{ code: 'history', step, text: tooLarge }],
      risks: miss ? [{ code: 'selection-missed', step, text }] : [],
    };
  }

  /** Names the skipped files in the step's part, and renews the record from what the listeners recorded. */
  finish(part: StepPart, recording: Recording, saving: Saving): StepPart {
    const saves = part.steps[0].status !== 'blocked' && (this.record !== null || !recording.isEmpty);
    let said: Part;
    try {
      said = saves ? this.save(part, recording, saving) : {};
    } catch (error) {
      said = {
        notes: [
          { code: 'history', text: `The record of the test files was not saved: ${messageOf(error)}.` },
        ],
      };
    }
    return {
      ...part,
      steps: [this.withSkipped(part.steps[0], recording)],
      notes: [...(part.notes ?? []), ...(said.notes ?? [])],
      risks: [...(part.risks ?? []), ...(said.risks ?? [])],
    };
  }
}
