// Foreign data has any shape. These give the part at a path of keys, or nothing if its shape is another.

export type Table = Readonly<Record<string, unknown>>;
export type Key = string | number;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, ...keys: readonly Key[]): unknown {
  return keys.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as Table)[key]
        : undefined,
    data,
  );
}

export function tableAt(data: unknown, ...keys: readonly Key[]): Table {
  const value = valueAt(data, ...keys);
  return isTable(value) ? value : {};
}

/** A single value counts as a list of one. */
export function listAt(data: unknown, ...keys: readonly Key[]): readonly unknown[] {
  const value = valueAt(data, ...keys);
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** A number or a boolean is given as text. */
export function textAt(data: unknown, ...keys: readonly Key[]): string | null {
  const value = valueAt(data, ...keys);
  if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint')
    return String(value);
  return typeof value === 'string' ? value : null;
}

export function textsAt(data: unknown, ...keys: readonly Key[]): string[] {
  return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}

/** The entries of a table whose values are text. */
export function textTableAt(data: unknown, ...keys: readonly Key[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(tableAt(data, ...keys)).flatMap(([key, value]) => {
      const text = textAt(value);
      return text === null ? [] : [[key, text]];
    }),
  );
}

// These are strict: a value of another type counts as absent.

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function tablesOf(value: unknown): Table[] {
  return listOf(value).filter(isTable);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}
