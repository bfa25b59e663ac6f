import { listAt, type Table, tableAt, textAt, valueAt } from '../../system/manifest/data.js';
import { placeholder } from '../placeholder.js';
import { expressionText } from './github-conditions.js';

/** The values that `${{ … }}` can be filled from: `matrix`, `inputs`, `runner`. Never secrets. */
export type Contexts = Table;

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
const FIXED = { github: { workspace: '.' } };
const MAX_LEGS = 256;
const OTHER_SYSTEM = /"(windows|macos)(-[\w.-]+)?"/i;

export function fillIn(text: string, contexts: Contexts): string {
  return text.replace(EXPRESSION, (_, expression: string) => {
    const [, path, fallback] = /^([\w.-]+)(?:\s*\|\|\s*'([^']*)')?$/.exec(expression) ?? [];
    if (!path) return expressionText(expression, contexts) ?? placeholder();
    const [context = '', ...keys] = path.split('.');
    const value = textAt({ ...FIXED, ...contexts }, context, ...keys);
    if (value !== null) return value.replace(EXPRESSION, () => placeholder()) || (fallback ?? '');
    // A key that only some matrix jobs of a known matrix have is empty in the others.
    const isUnset = context === 'matrix' && Object.keys(tableAt(contexts, 'matrix')).length > 0;
    return fallback ?? (isUnset ? '' : placeholder(keys.at(-1)));
  });
}

/** Values are never passed on, but for one that only repeats its name, as `CARGO: cargo` does. */
export function programVariables(env: Table): Table {
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => value === name.toLowerCase()));
}

/**
 * Each combination of a matrix, then those that it includes; only those for Linux if there are any.
 * A job without a matrix has one matrix job, which is empty.
 */
export function matrixLegs(job: unknown): Table[] {
  const { include, exclude, ...axes } = tableAt(job, 'strategy', 'matrix');
  const covers = (leg: Table, part: unknown): boolean =>
    Object.entries(tableAt(part)).every(([key, value]) => !(key in axes) || leg[key] === value);
  const product = Object.entries(axes).reduce<Table[]>(
    (legs, [key, values]) =>
      legs.flatMap((leg) => listAt(values).map((value) => ({ ...leg, [key]: value }))).slice(0, MAX_LEGS),
    [{}],
  );
  const kept =
    Object.keys(axes).length > 0
      ? product.filter((leg) => !listAt(exclude).some((part) => covers(leg, part)))
      : [];
  const additions = listAt(include).map((part) => tableAt(part));
  const legs = [
    ...kept.map((leg) =>
      additions.reduce((sum, part) => (covers(leg, part) ? { ...sum, ...part } : sum), leg),
    ),
    ...additions.filter((part) => !kept.some((leg) => covers(leg, part))),
  ];
  const onLinux = legs.filter((leg) => !OTHER_SYSTEM.test(JSON.stringify(leg)));
  return [onLinux, legs].find((some) => some.length > 0) ?? [{}];
}

/** The defaults of declared inputs, under the values that the caller gives. */
export function inputValues(declared: unknown, given: Table): Table {
  const defaults = Object.entries(tableAt(declared)).map(([name, input]) => [
    name,
    valueAt(input, 'default') ?? '',
  ]);
  return { ...(Object.fromEntries(defaults) as Table), ...given };
}
