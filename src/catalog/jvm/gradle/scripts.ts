import type { Evidence } from '../../../model/harness.js';
import { joinPath } from '../../../model/paths.js';
import { lineAt, spaces } from '../../../model/source-text.js';
import { tableAt, textAt } from '../../../system/manifest/data.js';
import { readToml } from '../../../system/manifest/toml.js';
import type { Survey } from '../../survey.js';

/** Groovy or Kotlin, blanked where it does not count, so that its lines keep their numbers. */
export interface Script {
  readonly file: string;
  readonly text: string;
}

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g;
/** A block that only a property or a variable turns on. */
const OPT_IN = /\bif\s*\((?!\s*!|.*,\s*["']true).*(?:[pP]ropert|getenv|environmentVariable).*\{/g;
const STATEMENT_START = String.raw`(?:^|[{;])[ \t]*`;
const APPLY = String.raw`(?:${STATEMENT_START}(?:id|alias)|\bapply)[ \t]*\(?\s*(?:plugin\s*[:=]\s*)?`;
const APPLICATION = new RegExp(
  [
    String.raw`${APPLY}["']([\w.-]+)["']`,
    String.raw`${STATEMENT_START}kotlin\("([\w.-]+)"\)`,
    String.raw`${APPLY}libs\.plugins\.([\w.]+)`,
    String.raw`${STATEMENT_START}\x60?(jacoco|checkstyle|pmd|codenarc)\x60?(?=[ \t]*(?:$|[;}]))`,
  ].join('|'),
  'gm',
);

function endOfBlock(text: string, start: number): number {
  let depth = 1;
  let at = start;
  for (; at < text.length && depth > 0; at++) depth += Number(text[at] === '{') - Number(text[at] === '}');
  return at;
}

export function readScript(file: string, { repo }: Survey): Script {
  let text = (repo.read(file) ?? '').replace(STRING_OR_COMMENT, (token) =>
    token.startsWith('/') ? spaces(token) : token,
  );
  for (const { index, 0: heading } of [...text.matchAll(OPT_IN)]) {
    const end = endOfBlock(text, index + heading.length);
    text = text.slice(0, index) + spaces(text.slice(index, end)) + text.slice(end);
  }
  return { file, text };
}

/** Where the first of the scripts matches. */
export function findIn(scripts: readonly Script[], pattern: RegExp, what: string): Evidence | null {
  const script = scripts.find(({ text }) => pattern.test(text));
  return script ? { file: script.file, line: lineAt(script.text, script.text.search(pattern)), what } : null;
}

export function mentions(scripts: readonly Script[], pattern: RegExp): boolean {
  return scripts.some(({ text }) => pattern.test(text));
}

/** The ids of the version catalog's plugins, by their accessors. */
function pluginAliases(directory: string, { repo }: Survey): Map<string, string> {
  const plugins = tableAt(readToml(repo, joinPath(directory, 'gradle/libs.versions.toml'))?.data, 'plugins');
  return new Map(
    Object.keys(plugins).map((alias) => [
      alias.replace(/[-_]/g, '.'),
      (textAt(plugins, alias, 'id') ?? textAt(plugins, alias) ?? '').replace(/:.*/, ''),
    ]),
  );
}

/** The plugins that the scripts apply, as against those that they only put on the class path. */
export function appliedPlugins(
  scripts: readonly Script[],
  directory: string,
  survey: Survey,
): Map<string, Evidence> {
  const aliases = pluginAliases(directory, survey);
  const applied = new Map<string, Evidence>();
  for (const { file, text } of scripts) {
    for (const { index, 1: named, 2: kotlin, 3: alias, 4: core } of text.matchAll(APPLICATION)) {
      const id =
        named ??
        core ??
        (kotlin ? `org.jetbrains.kotlin.${kotlin}` : aliases.get(alias?.replace(/\.get$/, '') ?? ''));
      const isHeldBack = /^.*\bapply\s*\(?\s*false/.test(text.slice(index, index + 200));
      if (id && !isHeldBack && !applied.has(id))
        applied.set(id, { file, line: lineAt(text, index), what: `applies ${id}` });
    }
  }
  return applied;
}
