import { listAt, type Table, tableAt, textAt, valueAt } from '../../system/manifest/data.js';
import { placeholder } from '../placeholder.js';

/** The values that `${{ … }}` can be filled from: `matrix`, `inputs`. Never variables or secrets. */
export type Contexts = Table;

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
const FIXED = { github: { workspace: '.' }, runner: { os: 'Linux' } };
const MAX_LEGS = 256;

export function fillIn(text: string, contexts: Contexts): string {
  return text.replace(EXPRESSION, (_, expression: string) => {
    const [, path, fallback] = /^([\w.-]+)(?:\s*\|\|\s*'([^']*)')?$/.exec(expression) ?? [];
    if (!path) return placeholder();
    const [context = '', ...keys] = path.split('.');
    const value = textAt({ ...FIXED, ...contexts }, context, ...keys);
    if (value !== null) return value.replace(EXPRESSION, () => placeholder()) || (fallback ?? '');
    // A key that only some legs of a known matrix have is empty in the others.
    const isUnset = context === 'matrix' && Object.keys(tableAt(contexts, 'matrix')).length > 0;
    return fallback ?? (isUnset ? '' : placeholder(keys.at(-1)));
  });
}

/** Each combination of a matrix, then those that it includes. A job without a matrix has one, which is empty. */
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
  return legs.length > 0 ? legs : [{}];
}

/** The defaults of declared inputs, under the values that the caller gives. */
export function inputValues(declared: unknown, given: Table): Table {
  const defaults = Object.entries(tableAt(declared)).map(([name, input]) => [
    name,
    valueAt(input, 'default') ?? '',
  ]);
  return { ...(Object.fromEntries(defaults) as Table), ...given };
}
