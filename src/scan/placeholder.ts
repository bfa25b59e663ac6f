/** Stands in shell text for a value that only running would tell: an unset shell variable. */
export function placeholder(name = 'COMPUTED'): string {
  return `\${${name
    .replace(/\W+/g, '_')
    .replace(/^_|_$/g, '')
    .replace(/^(?=\d|$)/, '_')}}`;
}

export function hasPlaceholder(text: string): boolean {
  return /\$\{\w+\}/.test(text);
}

/** The variables whose values are known. */
export function literalVariables(variables: Iterable<readonly [string, string]>): Record<string, string> {
  return Object.fromEntries([...variables].filter(([, value]) => !hasPlaceholder(value)));
}

/** A command whose failure the runner passes over. */
export function ignoringFailure(script: string): string {
  return `${script} || true`;
}

/** One shell word that still shows its placeholders as variables. */
export function shellWord(word: string): string {
  return /^([\w@%+=:,./-]|\$\{\w+\})+$/.test(word)
    ? word
    : `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, '\\$&')}"`;
}
