import { existsSync, readFileSync, realpathSync } from 'fs';
import { join, resolve } from 'path';
import type { Settings } from './hook.cjs';
import type { Recorder, Test } from './recorder.cjs';

/** A test, as a rerun finds it again. */
interface TestIdentity {
  readonly project: string;
  readonly file: string;
  /** The suites, then the test's own title. */
  readonly titles: readonly string[];
}

interface Request {
  readonly shard: {
    readonly index: number;
    readonly total: number;
    readonly assigned?: Readonly<Record<string, number>>;
  } | null;
  readonly only: readonly string[] | null;
  readonly files: readonly string[] | null;
}

/** The part of the suite that this run is to cover. */
export interface Narrowing {
  /** Null unless this is a rerun. */
  readonly rerun: readonly TestIdentity[] | null;
  readonly shard: Request['shard'];
  /** Absolute. Null unless whole files run again. */
  readonly files: Request['files'];
  readonly isWhole: boolean;
  wantsFile(path: string): boolean;
  keepFiles<Item>(items: readonly Item[], placeOf: (item: Item) => ProjectFile): Item[];
  /** Gives a test its selector, or null if it is left out. Ask once for each test, in the order of its file. */
  select(test: TestIdentity): string | null;
  /** Selectors are long, so only the tests that a rerun may concern carry theirs. */
  withSelector(test: Test, selector: string): Test;
}

/** Where the results of a runner that can be narrowed go. */
export interface Destination {
  readonly recorder: Recorder;
  readonly narrowing: Narrowing;
  /** False if the runner may stop early: the failed tests are then not all that remains to be run. */
  readonly retriable: boolean;
  /** The user's filter on full names. */
  readonly namePattern?: RegExp;
}

type ProjectFile = Pick<TestIdentity, 'project' | 'file'>;

function keyOf({ project, file }: ProjectFile): string {
  return `${file}\n${project}`;
}

/** The files that the plan did not assign are dealt in turn. */
function shareOf(places: readonly ProjectFile[], shard: Request['shard']): readonly ProjectFile[] {
  if (!shard) return places;
  const assigned = (file: string): number | undefined => shard.assigned?.[resolve(file)];
  const others = [...new Set(places.map(({ file }) => file))].filter((file) => !assigned(file)).sort();
  const dealt = new Set(others.filter((_file, position) => position % shard.total === shard.index - 1));
  return places.filter(({ file }) => dealt.has(file) || assigned(file) === shard.index);
}

export function narrowingOf({ folder }: Settings, runner: string): Narrowing {
  const { shard, only, files } = JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8')) as Request;
  const selectors = only && new Set(only);
  const own = selectors && [...selectors].filter((selector) => selector.startsWith(`{"runner":"${runner}"`));
  const rerun = own && own.map((selector) => JSON.parse(selector) as TestIdentity);
  const namesakes = new Map<string, number>();
  const wantsFile = (path: string): boolean =>
    !files || (existsSync(path) && files.includes(realpathSync(path)));
  return {
    rerun,
    files,
    wantsFile,
    shard,
    isWhole: !shard && !rerun && !files,
    keepFiles(items, placeOf) {
      if (files) return items.filter((item) => wantsFile(placeOf(item).file));
      const kept = new Set((rerun ?? shareOf(items.map(placeOf), shard)).map(keyOf));
      return items.filter((item) => kept.has(keyOf(placeOf(item))));
    },
    select({ project, file, titles }) {
      const name = [file, project, ...titles].join('\n');
      const occurrence = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, occurrence);
      const selector = JSON.stringify({ runner, project, file, titles, occurrence });
      return !selectors || selectors.has(selector) ? selector : null;
    },
    withSelector: (test, selector) => (rerun || test.status === 'FAIL' ? { ...test, selector } : test),
  };
}

/** The source of a pattern that matches any of these lists of titles, with `between` joining each list. */
export function titlesPattern(lists: readonly (readonly string[])[], between: string): string {
  const escaped = (title: string): string => title.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return `(?:${lists.map((titles) => titles.map(escaped).join(between)).join('|') || '(?!)'})`;
}

/** jest and vitest report a test that their name filter leaves out as skipped. */
export function isFiltered({ namePattern }: Destination, titles: readonly string[]): true | undefined {
  const names = [titles.join(' '), titles.join(' > ')];
  return (namePattern && !names.some((name) => namePattern.test(name))) || undefined;
}
