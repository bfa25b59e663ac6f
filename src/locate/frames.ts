/** A place that a failure's text names. */
export interface Frame {
  /** Readings of the path, the likeliest first: where one with spaces begins is not always plain. */
  readonly paths: readonly string[];
  readonly line: number;
  /**
   * `call` is a frame of a stack; `mention` may be only a heading or a quotation;
   * `go-log` is a line that a Go test printed, whether as a failure or not.
   */
  readonly kind: 'call' | 'mention' | 'go-log';
  /** The package of a JVM frame. */
  readonly packageName?: string;
}

/** No frame is longer, and the bound keeps the patterns cheap. */
const MAX_LINE_LENGTH = 600;
const MAY_NAME_A_PLACE = /[:( ]\d/;

const NEXT_ERROR =
  /^[ \t]{0,40}(?:Caused by:|\[cause\]:|The above exception was the|During handling of the above)/m;

const JVM =
  /^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/;
const GO_LOG = /^([^\s:]+\.go):(\d+):(?: |$)/;
/** Shapes that show where the path begins, so that it may hold spaces and brackets. */
const CALLS: readonly RegExp[] = [
  /^(?:E +)?File "([^"]+)", line (\d+)/, // Python
  /\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/, // .NET, in any language
  /^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/, // JavaScript, Rust, Catch2
  /^#\d+ (.+?\.php)\((\d+)\)/, // PHP
  /^(\S+\.dart) (\d+):\d+/, // Dart
  /panicked at (?:'.*', )?(.+?\.rs):(\d+)/, // Rust
  /^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/, // Ruby, pytest, Go, Elixir, C++, Vitest
];
const WHOLE_LINE = /^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/;
const MENTION =
  /(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;

function withLastWord(path: string): string[] {
  const word = path.slice(path.lastIndexOf(' ') + 1);
  return word === path || /^(?:[A-Za-z]:|file:)?[\\/]/.test(path) ? [path] : [path, word];
}

function framesOfLine(text: string): Frame[] {
  const [, packageName, fileName, jvmLine] = JVM.exec(text) ?? [];
  if (fileName) {
    const path = [...(packageName?.split('.') ?? []), fileName].join('/');
    return [{ paths: [path], line: Number(jvmLine), kind: 'call', packageName }];
  }
  const [, logged, logLine] = GO_LOG.exec(text) ?? [];
  if (logged) return [{ paths: [logged], line: Number(logLine), kind: 'go-log' }];
  for (const shape of [...CALLS, WHOLE_LINE]) {
    const [, path, line] = shape.exec(text) ?? [];
    if (path)
      return [
        { paths: withLastWord(path), line: Number(line), kind: shape === WHOLE_LINE ? 'mention' : 'call' },
      ];
  }
  return [...text.matchAll(MENTION)].map(([, path = '', line]) => ({
    paths: [path],
    line: Number(line),
    kind: 'mention',
  }));
}

function isPython({ paths }: Frame): boolean {
  return paths.some((path) => path.endsWith('.py'));
}

/** A stack split into one text for each error of its chain of causes. */
export function errorsIn(stack: string): string[] {
  return stack.split(NEXT_ERROR);
}

/** The places in a stack trace or a message, innermost call first. */
export function framesIn(text: string): Frame[] {
  const frames = text
    // CUnit gives the file and the line on two lines.
    .replace(/\n[ \t]{0,40}Line: (?=\d)/g, ':')
    .split('\n')
    .map((line) => line.trim().slice(0, MAX_LINE_LENGTH).replaceAll('\t', ' '))
    .filter((line) => MAY_NAME_A_PLACE.test(line))
    .flatMap(framesOfLine);
  // Python prints the innermost call last.
  return [...frames.filter(isPython).reverse(), ...frames.filter((frame) => !isPython(frame))];
}
