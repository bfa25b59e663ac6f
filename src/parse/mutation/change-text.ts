const MAX_CODE_LENGTH = 120;

/** `EqualityOperator: a < b → a <= b`. */
export function changeText(mutator: string, original: string, replacement: string): string {
  const [from, to] = [original, replacement].map(onOneLine);
  return `${mutator}: ${from ? `${from} → ` : 'replaced with '}${to || '(nothing)'}`;
}

function onOneLine(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim();
  return line.length > MAX_CODE_LENGTH ? `${line.slice(0, MAX_CODE_LENGTH)}…` : line;
}
