import type { Claim, Dialect, Draft } from './dialect.js';
import { linePatterns } from './line-pattern.js';

const TYPESCRIPT = ['tsc', 'vue-tsc', 'tsgo'];
const fixed = { category: 'type' } as const;

export const typeCheckers: Dialect = linePatterns([
  {
    tools: TYPESCRIPT,
    pattern:
      /^(?<file>\S.*?)\((?<line>\d+),(?<column>\d+)\): (?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
    fixed,
    continues: indentedDetail,
  },
  {
    tools: TYPESCRIPT,
    pattern:
      /^(?:(?<file>\S.*?):(?<line>\d+):(?<column>\d+) - )?(?<level>error|warning) (?<rule>TS\d+): (?<message>.*)/,
    fixed,
    continues: indentedDetail,
  },
  {
    tools: ['svelte-check'],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?):(?<line>\d+):(?<column>\d+)$/,
    fixed,
    continues: messageBelow,
  },
  {
    tools: ['flow'],
    onlyWhenKnown: true,
    pattern: /^(?<level>Error|Warning) -+ (?<file>.+?):(?<line>\d+):(?<column>\d+)$/,
    fixed,
    continues: messageBelow,
  },
  {
    tools: ['deno-check'],
    pattern: /^(?:error: )?(?<rule>TS\d+) \[(?<level>ERROR|WARN)\]: (?<message>.*)/,
    fixed,
    continues: placeBelow,
  },
  {
    tools: ['pyright', 'basedpyright'],
    pattern:
      /^ {2}(?<file>\S.*?\.pyi?):(?<line>\d+):(?<column>\d+) - (?<level>error|warning|information): (?<message>.*)/,
    fixed,
    continues: pyrightDetail,
  },
  {
    tools: ['mypy'],
    pattern:
      /^(?<file>\S.*?\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: (?<level>error|warning):(?<message>.*)/,
    fixed,
    continues: mypyDetail,
  },
  {
    tools: ['go-vet'],
    pattern: /^vet(?:\.exe)?: (?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
    fixed,
  },
  {
    tools: ['phpstan'],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.php):(?<line>\d+):(?<message>\D.*?)(?: \[identifier[:=](?<rule>[\w.]+)\])?$/,
    fixed,
  },
]);

function indentedDetail(draft: Draft): Claim {
  return (line) => {
    if (!/^ {2,}\S/.test(line)) return false;
    draft.message += `\n${line}`;
    return true;
  };
}

/** The message is the next line that is not empty. svelte-check starts it with the level. */
function messageBelow(draft: Draft): Claim {
  return (line) => {
    if (draft.message) return false;
    if (line.startsWith('Warn: ')) draft.level = 'warning';
    draft.message = line.replace(/^(Error|Warn): /, '');
    return true;
  };
}

/** Deno shows the source first, and names the place last. */
function placeBelow(draft: Draft): Claim {
  return (text) => {
    const [, file, line, column] = /^\s+at (file:\/\/.+):(\d+):(\d+)$/.exec(text) ?? [];
    if (file && !draft.file) Object.assign(draft, { file, line: Number(line), column: Number(column) });
    return text !== '';
  };
}

function takeRuleFromEnd(draft: Draft, ending: RegExp): void {
  const match = ending.exec(draft.message);
  if (match) Object.assign(draft, { rule: match[1], message: draft.message.slice(0, match.index).trimEnd() });
}

function pyrightDetail(draft: Draft): Claim {
  const rule = /\((report\w+)\)$/;
  takeRuleFromEnd(draft, rule);
  return (line) => {
    // Its deeper indents are no-break spaces.
    if (!/^\s{4}/.test(line)) return false;
    draft.message += `\n${line.trim()}`;
    takeRuleFromEnd(draft, rule);
    return true;
  };
}

/** `--pretty` wraps a message until its code. Notes on the same line explain it. */
function mypyDetail(draft: Draft): Claim {
  const code = /(?<=\s)\[([a-z][a-z-]+)\]$/;
  takeRuleFromEnd(draft, code);
  return (line) => {
    const note = line.startsWith(`${draft.file}:${draft.line}:`) ? /: note: (.*)/.exec(line)?.[1] : undefined;
    if (note !== undefined) draft.message += `\n${note}`;
    else if (draft.rule || /^($|\s|Found \d)|\.pyi?[:\d]*: /.test(line)) return line.startsWith('    ');
    else {
      draft.message = `${draft.message} ${line}`.trim();
      takeRuleFromEnd(draft, code);
    }
    return true;
  };
}
