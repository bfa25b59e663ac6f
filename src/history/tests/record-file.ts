import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Input, TestRecord } from '../../model/test-selection.js';

// Test files share most of their inputs. So each input is stored once, and a file holds runs of places in that table.

/** A third of what the history may hold. */
const MOST_BYTES = 7 * 1024 * 1024;

type Row = [Input['kind'], string, string | null, string];

/** Each run is its distance from the last one, and its length. */
function toRuns(places: Uint32Array): number[] {
  const runs: number[] = [];
  let next = 0;
  for (const place of places.sort()) {
    if (place === next && runs.length > 0) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(place - next, 1);
    next = place + 1;
  }
  return runs;
}

function fromRuns<Item>(runs: readonly number[], table: readonly Item[]): Item[] {
  const items: Item[] = [];
  for (let [index, next] = [0, 0]; index < runs.length; index += 2) {
    const start = next + (runs[index] ?? 0);
    for (next = start; next < start + (runs[index + 1] ?? 0); next++) items.push(table[next] as Item);
  }
  return items;
}

/** Gives each new item the next place. */
export function placeIn<Item>(table: Map<Item, number>, item: Item): number {
  if (!table.has(item)) table.set(item, table.size);
  return table.get(item) ?? 0;
}

/** Null if it is too large for the history, even without its outlines. */
export function encodeRecord(record: TestRecord): string | null {
  const all = new Set<Input>();
  for (const { shared, files } of Object.values(record.suites))
    for (const { inputs } of [shared, ...Object.values(files)]) for (const input of inputs) all.add(input);
  // An earlier record has objects of its own for the same inputs.
  const rows = new Map<string, number>();
  const sorted = [...all].sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  const rowOf = ({ kind, path, part, hash }: Input): string =>
    JSON.stringify([kind, path, part, hash] satisfies Row);
  const places = new Map(sorted.map((input) => [input, placeIn(rows, rowOf(input))]));
  const pieces = new Map<string, number>();
  const suites = JSON.stringify(record.suites, (key, value: unknown) => {
    if (key === 'inputs')
      return toRuns(
        Uint32Array.from(new Set((value as Input[]).map((input) => placeIn(places, input)))),
      ).join();
    return key === 'coverage'
      ? (value as string[] | undefined)?.map((piece) => placeIn(pieces, piece)).join()
      : value;
  });
  const text = JSON.stringify({
    ...record,
    suites,
    rows: JSON.parse(`[${[...rows.keys()].join()}]`) as Row[],
    pieces: [...pieces.keys()],
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const data = brotliCompressSync(text, { params }).toString('base64');
  if (data.length <= MOST_BYTES) return data;
  return record.outlines ? encodeRecord({ ...record, outlines: undefined }) : null;
}

/** Null if it is damaged. */
export function decodeRecord(data: string): TestRecord | null {
  type Stored = Omit<TestRecord, 'suites'> & { suites: string; rows: Row[]; pieces: string[] };
  try {
    const text = brotliDecompressSync(Buffer.from(data, 'base64')).toString();
    const { suites, rows, pieces, ...rest } = JSON.parse(text) as Stored;
    const table = rows.map(([kind, path, part, hash]): Input => ({ kind, path, part, hash }));
    const numbers = (value: unknown): number[] => JSON.parse(`[${value as string}]`) as number[];
    const revive = (key: string, value: unknown): unknown => {
      if (key === 'inputs') return fromRuns(numbers(value), table);
      return key === 'coverage' ? numbers(value).map((place) => pieces[place]) : value;
    };
    return { ...rest, suites: JSON.parse(suites, revive) as TestRecord['suites'] };
  } catch {
    return null;
  }
}
