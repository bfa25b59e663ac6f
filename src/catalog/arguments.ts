// Flags are given with their dashes. `valued` lists those whose value may be the next argument.

function nameOf(argument: string): string {
  const equals = argument.indexOf('=');
  return equals < 0 ? argument : argument.slice(0, equals);
}

/** `--flag=false` does not count. */
export function hasFlag(args: readonly string[], ...flags: readonly string[]): boolean {
  return args.some((argument) => flags.includes(nameOf(argument)) && !argument.endsWith('=false'));
}

export function flagValues(args: readonly string[], ...flags: readonly string[]): string[] {
  return args.flatMap((argument, index) => {
    const name = nameOf(argument);
    if (!flags.includes(name)) return [];
    return name === argument ? args.slice(index + 1, index + 2) : [argument.slice(name.length + 1)];
  });
}

export function flagValue(args: readonly string[], ...flags: readonly string[]): string | null {
  return flagValues(args, ...flags).at(-1) ?? null;
}

/** The arguments that are neither flags nor their values. */
export function operandsOf(args: readonly string[], valued: readonly string[] = []): string[] {
  return args.filter(
    (argument, index) => !argument.startsWith('-') && !valued.includes(args[index - 1] ?? ''),
  );
}

/** From the first operand on: the command that a wrapper starts, or a subcommand with its arguments. */
export function afterFlags(args: readonly string[], valued: readonly string[] = []): string[] {
  const start = args.findIndex(
    (argument, index) => !argument.startsWith('-') && !valued.includes(args[index - 1] ?? ''),
  );
  return start < 0 ? [] : args.slice(start);
}

/** Without the flags whose name matches, and without their values. */
export function withoutFlags(
  args: readonly string[],
  flags: RegExp,
  valued: readonly string[] = [],
): string[] {
  const isDropped = (argument: string): boolean => argument.startsWith('-') && flags.test(nameOf(argument));
  return args.filter((argument, index) => {
    const previous = args[index - 1] ?? '';
    return !isDropped(argument) && !(valued.includes(previous) && isDropped(previous));
  });
}

/**
 * The flags with their values, but for the `unwanted` ones. A word after a flag that is not known to be one of the
 * `switches` may be its value, and stays. Flags in `lists` take every word up to the next flag.
 */
export function flagsWithValues(
  args: readonly string[],
  { unwanted, switches, lists }: { unwanted: RegExp; switches?: RegExp; lists?: RegExp },
): string[] {
  let owner = '';
  return args.filter((word) => {
    if (word.startsWith('-')) {
      const isKept = word !== '--' && !unwanted.test(nameOf(word));
      owner = isKept && !word.includes('=') && !switches?.test(word) ? word : '';
      return isKept;
    }
    const isValue = owner !== '';
    if (!lists?.test(owner)) owner = '';
    return isValue;
  });
}
