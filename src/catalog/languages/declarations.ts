import { codeOf, GO_TEST, languageOf } from './languages.js';

/** Whether a runner that ran this file would report a test of it. */
export function declaresTests(path: string, source: string): boolean {
  const language = languageOf(path);
  if (!language?.declaration) return true;
  return language.declaration.test(codeOf(path, source)) && !language.isExempt?.(path, source);
}

/** For a file that no runner would pick by its name: whether it is a suite all the same, and not a helper. */
export function declaresSuite(path: string, source: string): boolean {
  return declaresTests(path, source) && languageOf(path)?.suite?.test(codeOf(path, source)) === true;
}

/** The test methods of a file. Empty where a runner may report them under other names. */
export function annotatedTestsIn(path: string, source: string): string[] {
  const language = languageOf(path);
  const code = language?.annotatedTest ? codeOf(path, source) : '';
  if (!language?.annotatedTest || language.renamesTests?.test(code)) return [];
  return [...code.matchAll(language.annotatedTest)].flatMap(([, ...names]) => names.find(Boolean) ?? []);
}

export function goTestsIn(path: string, source: string): string[] {
  return [...codeOf(path, source).matchAll(new RegExp(GO_TEST, 'gm'))].flatMap(([, name]) => name ?? []);
}

/** A line of code that ends the class or block whose members are indented more deeply. */
const OUTDENT = /^[ \t]*(?=[\w}])/gm;
/** Ruby's `def … end if windows?`. */
const CONDITIONAL_END = /^\s*end (?:if|unless)\b/m;

/** The names of a file's tests, by the class or block that declares them. Go's are in `goTestsIn`. */
export function testsByBlock(path: string, source: string): string[][] {
  const named = languageOf(path)?.namedTest;
  const code = named ? codeOf(path, source) : '';
  if (!named || CONDITIONAL_END.test(code)) return [];
  const blocks: string[][] = [];
  const open = new Map<number, string[]>();
  let read = 0;
  for (const { 1: indent = '', 2: name = '', index } of code.matchAll(named)) {
    for (const [{ length }] of code.slice(read, index + indent.length + 1).matchAll(OUTDENT))
      for (const depth of open.keys()) if (depth > length) open.delete(depth);
    read = index;
    const block = open.get(indent.length) ?? [];
    if (block.length === 0) blocks.push(block);
    open.set(indent.length, block);
    block.push(name);
  }
  return blocks;
}
