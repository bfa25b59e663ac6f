import jsTokens from 'js-tokens';
import { spaces } from '../../model/source-text.js';
import type { Language } from './language.js';

const LANDMARK =
  /(?<test>(?<![\w$])(?:it|test|specify)(?:\.(?:only|skip|concurrent|serial))*\s*\((?=\s*"))|[()]|(?<![\w$.])(?!(?:it|test|describe|t|Deno)\.)[\w$]+\.only\b/g;

/** No test is declared in another's body, so `query.only()` there is the code under test. */
function withoutCallsInTests(code: string): string {
  let depth = 0;
  return code.replace(LANDMARK, (text, test: string | undefined) => {
    if (test || (text === '(' && depth > 0)) depth++;
    else if (text === ')') depth = Math.max(0, depth - 1);
    else if (depth > 0) return spaces(text);
    return text;
  });
}

function mask(source: string, replaceString: (literal: string) => string, path: string): string {
  let code = '';
  for (const { type, value } of path.endsWith('ts') ? jsTokens(source) : jsTokens(source, { jsx: true })) {
    if (type.endsWith('Comment')) code += spaces(value);
    else if (type === 'JSXText') code += value.replace(/\S/g, '"');
    else code += /String|Template|RegularExpression/.test(type) ? replaceString(value) : value;
  }
  return code;
}

function withoutLookalikes(blanked: string): string {
  const code = blanked.includes('.only') ? withoutCallsInTests(blanked) : blanked;
  // A project's own function of this name, such as one that fits a curve, is no marker.
  const isOwn =
    /\b(?:function|const|let|var)\s+fit\b|\bimport\s+fit\b|\{[^{}()]{0,200}\bfit\b[^{}()]{0,200}\}\s*(?:from\b|=)/.test(
      code,
    );
  return isOwn ? code.replace(/\bfit\b/g, spaces) : code;
}

/** `it.only(`, `test.concurrent.only.each(`, a suite's `Cart.only('…', …)`, and `{ only: true }` as an option. */
function modifier(names: string): RegExp[] {
  const declarer = String.raw`(?<![\w$.])(?:Deno\.|t\.)?(?:it|test|describe|context|suite|specify|Scenario|Feature)`;
  return [
    String.raw`${declarer}(?:\s*\.\s*\w+){0,3}?\s*\.\s*(?:${names})\s*(?:\.\s*\w+\s*){0,2}[("<]`,
    String.raw`(?<![\w$.])[\w$]+\.(?:${names})\(\s*"[ \n]*"\s*,\s*(?:async\b|function\b|\(|\w+\s*=>)`,
    String.raw`${declarer}\(\s*(?:"[ \n]*"\s*,\s*)?\{[^{}()]{0,200}?\b(?:${names})\s*:\s*(?:true|")`,
  ].map((source) => new RegExp(source));
}

export const javascript: Language = {
  files: /\.[cm]?[jt]sx?$/,
  ecosystems: ['javascript'],
  testFiles:
    /([._](test|spec|cy|e2e-spec)|(^|\/)((?<!types\/)test|(tests?|__tests__)\/(?!_|[^/]*(helper|util|setup|support|fixture|mock|common|worker|config))[^/.]*))\.[cm]?[jt]sx?$/,
  syntax: { mask },
  declaration:
    /(?<![\w$.])(?:(?:Deno\.|\)\.|(?:t|tap)\.)?test|it|describe|suite|specify)(?:\.\w+)*\s*\(\s*["`[]|\)\.(?:it|test)\(\s*"/,
  suite: /^(?:describe|it|test|suite)(?:\.\w+)*\(\s*"/m,
  // Shared examples, which declare tests only for the file that calls them.
  isExempt: (path, source) =>
    !/[._](?:test|spec|cy)\.\w+$/.test(path) && /^(?:module\.exports|exports\.|export )/m.test(source),
  withoutLookalikes,
  focus: [...modifier('only'), /(?<![\w$.])f(?:it|describe|context)(?:\.each\b|\(\s*"[ \n]*"\s*,)/],
  hintOfFocus: /\bonly\s*[.(<:/"'`]|\bf(?:it|describe|context)\b/,
  skip: [
    ...modifier('skip|skipIf|fixme|ignore'),
    /(?<![\w$.])x(?:it|test|describe|context|specify)\s*[(.]/,
    /\b(?:this|t|ctx)\.skip\(/,
  ],
};
