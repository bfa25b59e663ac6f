// A check's command is in tiergate.yml, where nothing fills in `${{ }}`. So each expression becomes a variable.

export const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;

/** The shell acts on these in the text of a command, but not in the value of a variable. */
const SHELL_SYNTAX = /['"`;&|<>()\\\n$]/g;

/** After `&&` or `||`, and in `format`, a literal can be part of the expression's value. */
const LITERAL = /(&&|\|\|)?\s*'((?:[^']|'')*)'/g;

export interface Rewritten {
  readonly command: string;
  /** From each new variable to its expression. */
  readonly variables: Readonly<Record<string, string>>;
}

function variableFor(expression: string, taken: Readonly<Record<string, string>>): string {
  const [path = 'value'] = /[a-z_][\w-]*(\.[\w-]+)+/i.exec(expression) ?? [];
  // The runner keeps GITHUB_* and RUNNER_* for itself.
  const stem = path
    .replace(/^(?=github\.|runner\.)/, 'ci.')
    .replace(/\W+/g, '_')
    .toUpperCase();
  let name = stem;
  for (let use = 2; (taken[name] ?? `\${{ ${expression} }}`) !== `\${{ ${expression} }}`; use++)
    name = `${stem}_${use}`;
  return name;
}

function isInSingleQuotes(before: string): boolean {
  const open = before.replace(EXPRESSION, '').replace(/\\.|"(?:\\.|[^"\\])*"|'[^']*'|(?<=^|\s)#.*/g, '');
  return /^[^"]*'/.test(open);
}

export function withVariables(script: string): Rewritten {
  const variables: Record<string, string> = {};
  const command = script.replace(EXPRESSION, (_, expression: string, offset: number) => {
    const [, own] = /^env\.(\w+)$/.exec(expression) ?? [];
    const name = own ?? variableFor(expression, variables);
    if (!own) variables[name] = `\${{ ${expression} }}`;
    return isInSingleQuotes(script.slice(0, offset)) ? `'"\${${name}}"'` : `\${${name}}`;
  });
  return { command, variables };
}

/** Whether variables would change what the script does. `values` are all that its expressions are known to hold. */
export function needsSubstitution(script: string, values: readonly string[]): boolean {
  if (script.search(EXPRESSION) < 0) return false;
  const literals = [...script.matchAll(EXPRESSION)].flatMap(([, inner = '']) =>
    [...inner.matchAll(LITERAL)].flatMap(([, operator, text = '']) =>
      operator || inner.includes('format(') ? text : [],
    ),
  );
  const isSyntax = (value: string): boolean =>
    value.replace(EXPRESSION, '').search(SHELL_SYNTAX) >= 0 || /^\w+=/.test(value);
  return /<<-?\s*['"]/.test(script) || [...values, ...literals].some(isSyntax);
}
