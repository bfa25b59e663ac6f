import validRange from 'semver/ranges/valid.js';
import { z } from 'zod';
import { nearestName } from '../model/spelling.js';
import { DURATION_HINT, PERCENT_HINT, parseDuration, parsePercent } from './quantities.js';

// The kinds of value that config files hold. Each error message is the remedy.

/** A mapping that refuses unknown keys and names the nearest valid one. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? nearestName(issue.keys[0] ?? '', keys)
        : `Give a mapping with any of these keys: ${keys.join(', ')}.`,
  });
}

export function choice<const Name extends string>(names: readonly Name[]): z.ZodType<Name, Name> {
  return z.enum(names, { error: (issue) => nearestName(String(issue.input), names) });
}

export function wholeNumber(least: number, most: number): z.ZodNumber {
  const error = `Give a whole number from ${least} to ${most}.`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

export const flag = z.boolean({ error: 'Give true or false.' });

export const text = z
  .string({ error: 'Give a string.' })
  .regex(/\S/, { error: 'Give a string that is not empty.' });

export const textList = z
  .union([text, z.array(text)], { error: 'Give a string or a list of strings.' })
  .transform((value) => [value].flat());

const ARGV_HINT = 'Give a list of words that begins with a program, such as [npm, test].';
export const argv = z
  .array(z.string({ error: 'Give a single word. Quote it if it contains ": " or brackets.' }), {
    error: ARGV_HINT,
  })
  .refine((words) => Boolean(words[0]?.trim()), { error: ARGV_HINT });

export const command = z.union([text, argv], {
  error: 'Give a command: a string such as "npm test", or a list such as [npm, test].',
});

function quantity(
  parse: (given: string) => number | null,
  error: string,
): z.ZodType<number, string | number> {
  return z.union([z.string(), z.number()], { error }).transform((given, context) => {
    const parsed = parse(String(given));
    if (parsed === null) context.addIssue({ code: 'custom', message: error });
    return parsed ?? z.NEVER;
  });
}

export const duration = quantity(parseDuration, DURATION_HINT);
export const percent = quantity(parsePercent, PERCENT_HINT);

export const variables = z.record(
  z.string(),
  z
    .union([z.string(), z.number(), z.boolean()], { error: 'Give a string. For an empty value, write "".' })
    .transform(String),
  { error: 'Give a mapping from names to values.' },
);

const RANGE_HINT = 'Give a version range, such as ">=24", or "*" for any.';
const versionRange = z
  .union([z.string(), z.number()], { error: RANGE_HINT })
  // A bare version is a minimum.
  .transform((range) => String(range).replace(/^v?(\d+(\.\d+)*)$/, '>=$1'))
  .refine((range) => validRange(range) !== null, { error: RANGE_HINT });

export const toolVersions = z.union(
  [
    z.record(z.string(), versionRange),
    z.array(text).transform((tools) => Object.fromEntries(tools.map((tool) => [tool, '*']))),
  ],
  { error: 'Give a mapping from tools to versions, such as { docker: ">=24" }.' },
);
