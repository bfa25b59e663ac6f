/** A list is argv and never sees a shell. A string runs like a workflow's `run:` line with `shell: bash`. */
export type Command = string | readonly string[];

export function quoteWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command as one would type it into a POSIX shell. */
export function commandText(command: Command): string {
  return typeof command === 'string' ? command : command.map(quoteWord).join(' ');
}

export function assignmentText([name, value]: readonly [string, string]): string {
  return `${name}=${quoteWord(value)}`;
}
