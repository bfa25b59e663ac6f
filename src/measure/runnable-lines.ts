import { languageOf } from '../catalog/languages/languages.js';

const TYPES = /^(?:export\s+)?(?:default\s+)?(?:declare\s+\w|interface\s+\w|type\s+[\w{*]|import\s+type\s)/;
const IMPORTS = /^(?:import\b(?!\s*[(.])|export\s*[{*]|from\s+\S+\s+import\b)/;
const GOES_ON = /(?:[=|&,?:<]|=>)$/;
const CONTINUES = /^(?:[|&?:>{]|extends\b)/;

/** With comments taken out, and a `"` for each string. */
function codeLines(file: string, source: string): string[] {
  const masked = languageOf(file)?.syntax?.mask(source, (text) => text.replace(/[^\n]+/g, '"'), file);
  return (masked ?? source).split('\n').map((line) => line.trim());
}

/** The lines of the statements that begin like this. */
function statementLines(lines: readonly string[], beginning: RegExp): Set<number> {
  const found = new Set<number>();
  let [depth, isInside, previous] = [0, false, ''];
  for (const [index, text] of lines.entries()) {
    if (text === '') continue;
    isInside =
      (isInside && (depth > 0 || GOES_ON.test(previous) || CONTINUES.test(text))) || beginning.test(text);
    previous = text;
    if (!isInside) continue;
    found.add(index + 1);
    depth += (text.match(/[([{]/g)?.length ?? 0) - (text.match(/[)\]}]/g)?.length ?? 0);
  }
  return found;
}

/** The lines that no test can run. Types never run, and of a file that no report lists only statements count. */
export function unrunnableLines(file: string, source: string, isListed: boolean): Set<number> {
  const isTyped = /\.[cm]?tsx?$/.test(file);
  if (isListed && !isTyped) return new Set();
  const lines = codeLines(file, source);
  const types = isTyped ? statementLines(lines, TYPES) : new Set<number>();
  const imports = statementLines(lines, IMPORTS);
  const idle = lines.flatMap((text, index) =>
    types.has(index + 1) || imports.has(index + 1) || !/\w/.test(text) ? index + 1 : [],
  );
  return isListed && idle.length < lines.length ? types : new Set(idle);
}
