import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { code, fence, prose, table, text } from '../../src/render/markdown.js';
import { renderReport } from '../../src/render/report.js';
import { describeWith } from '../support/needs.js';
import { failure, finding, many, record, step } from './records.js';

const MARKUP = [
  ...[
    '<b>',
    '</details>',
    '<!--',
    '&amp;',
    '[a](b)',
    '![a](b)',
    '[^1]',
    '[',
    ']',
    '(',
    ')',
    '[x]',
    ':',
    '**',
    '*',
    '_',
    '__',
    '~~',
    '`',
    '```',
  ],
  ...[
    '|',
    '\\',
    '#',
    '>',
    '-',
    '1.',
    '---',
    '===',
    '@team',
    '#12',
    ':smile:',
    '$x$',
    'www.a.example',
    ' ',
    'a',
    'é',
  ],
];
const SAMPLES = fc
  .sample(fc.array(fc.constantFrom(...MARKUP), { minLength: 1, maxLength: 6 }), { numRuns: 2000, seed: 1 })
  .map((parts) => parts.join('').trim())
  .filter(Boolean);

function rendered(markdown: string) {
  const extensions = ['table', 'strikethrough', 'autolink', 'tagfilter', 'tasklist', 'footnotes'].flatMap(
    (name) => ['-e', name],
  );
  return parseDocument(
    execFileSync('cmark-gfm', ['--unsafe', ...extensions], { input: markdown, encoding: 'utf8' }),
  );
}

function elements(markdown: string) {
  return DomUtils.findAll(() => true, rendered(markdown).children);
}

test('ordinary names are written as they are', () => {
  const name = 'tests/test_cart.py::test_total[a-1] > adds 1 + 1 & rounds (twice)';

  expect(text(name)).toBe(name);
});

test('what GitHub would link, notify or typeset goes into a code span', () => {
  expect(text('ask @acme/team about #12 or $x$ :tada:')).toBe(
    'ask `@acme/team` about `#12` or `$x$` `:tada:`',
  );
  expect(prose('Run `npm i @acme/a` for @acme/b.')).toBe('Run `npm i @acme/a` for `@acme/b`.');
});

describeWith(['cmark-gfm'], 'as GitHub renders it', () => {
  test.each([
    ['text in a list', 'li', (all: string[]) => all.map((one) => `- ${text(one)}`).join('\n')],
    [
      'text in a table',
      'td',
      (all: string[]) =>
        table(
          ['a'],
          all.map((one) => [text(one)]),
        ),
    ],
    [
      'code in a table',
      'td',
      (all: string[]) =>
        table(
          ['a'],
          all.map((one) => [code(one)]),
        ),
    ],
    ['a fence', 'pre', (all: string[]) => all.map((one) => fence(one)).join('\n\n')],
  ])('%s reads letter for letter', (_, tag, write) => {
    const found = elements(write(SAMPLES));

    expect(found.filter(({ name }) => name === tag).map((one) => DomUtils.textContent(one).trim())).toEqual(
      SAMPLES,
    );
    expect(found.filter(({ name }) => !/^(ul|li|table|t[hrd]|thead|tbody|pre|code)$/.test(name))).toEqual([]);
  });

  test('no text of a run adds an element to its summary, or mentions anyone', () => {
    const pageOf = (words: (n: number) => string) => {
      const tests = many(150, (n) =>
        failure(words(n), {
          tc_id: String(n),
          error_message: `${words(n + 1)}\n\n${n}`,
          stack_trace: `${words(n + 2)}\n\n${words(n + 3)}`,
          expected_result: words(n + 4),
          reproduce: words(n + 5),
          file: `a${words(n + 6)}.js`,
        }),
      );
      const findings = many(150, (n) =>
        finding(`${words(n + 200)} ${n}`, { rule: words(n + 400), step: null }),
      );
      const steps = many(20, (n) =>
        step({ project: `${n}${words(n)}`, status: 'failed', command: words(n), output_tail: words(n) }),
      );
      return elements(
        renderReport(record({ steps, findings, test_results: tests, notes: many(500, words) })),
      );
    };
    const outline = (page: ReturnType<typeof pageOf>) =>
      page.map(({ name }) => name).filter((name) => name !== 'code');
    const marked = pageOf((n) => SAMPLES[n]);
    const ownText = marked
      .filter(({ name }) => name !== 'code')
      .flatMap(({ children }) => children.filter((node) => node.type === 'text'));

    expect(outline(marked)).toEqual(outline(pageOf((n) => `word${n}`)));
    expect(ownText.filter(({ data }) => /@team|#12/.test(data))).toEqual([]);
  });
});
