import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Redactor, type TextFilter } from '../../src/system/redaction.js';
import { maskRequests } from '../../src/system/secrets/mask-requests.js';

const SECRET = 'p4ss/w"rd+<é> &more-to-it';
const PEM =
  '-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEF\nAASCBKcwggSjAgEAAoIBAQC7\nAb==\n-----END KEY-----';
const redactorOf = (...values: string[]) => Redactor.fromEnvironment({}, [], values);

function inPieces(filter: TextFilter, text: string, sizes: number[]) {
  let result = '';
  for (let start = 0, turn = 0; start < text.length; turn++) {
    result += filter.write(text.slice(start, (start += sizes[turn % sizes.length])));
  }
  return result + filter.end();
}

const BY_PATTERN = [
  ['postgres://app:hunter2@db:5432/shop', 'postgres://app:***@db:5432/shop'],
  ['redis://:p@ss@cache/0', 'redis://:***@cache/0'],
  ['https://abcdefghij0123456789abcd@git.example/x', 'https://***@git.example/x'],
  ['> Authorization: Bearer eyJhbGci.eyJzdWIi.c2ln', '> Authorization: Bearer ***'],
  ['Proxy-Authorization: Basic dXNlcjpwYXNz', 'Proxy-Authorization: Basic ***'],
  ['{"authorization":"Bearer abcdefgh","a":1}', '{"authorization":"Bearer ***","a":1}'],
  [String.raw`"{\"Authorization\": \"token abc123\"}"`, String.raw`"{\"Authorization\": \"token ***\"}"`],
  ["{ authorization: 'f00dfeed12345678' }", "{ authorization: '***' }"],
  ['map[Authorization:[Bearer abc123]]', 'map[Authorization:[Bearer ***]]'],
  ['Authorization: Digest username="u", response="6629fae4"', 'Authorization: Digest ***'],
  ['X-Api-Key: 0123456789abcdef', 'X-Api-Key: ***'],
  ['Cookie: session=abc; theme="dark"; b=1', 'Cookie: ***'],
  ["'set-cookie': [ 'sid=abc; HttpOnly' ],", "'set-cookie': [ '***' ],"],
  ['https://a.example/c?sv=2024&sig=aBc%2Fdef123&sp=r', 'https://a.example/c?sv=2024&sig=***&sp=r'],
  ['GET /v1?api_key=abcdefghijklmnop HTTP/1.1', 'GET /v1?api_key=*** HTTP/1.1'],
  ['jdbc:mysql://db/x?user=a&password=abc', 'jdbc:mysql://db/x?user=a&password=***'],
  ['Server=db;User Id=sa;Password=abc;Encrypt=true', 'Server=db;User Id=sa;Password=***;Encrypt=true'],
  ['Server=db;Password=two words;Encrypt=true', 'Server=db;Password=***;Encrypt=true'],
  ['Password=abc;Server=db', 'Password=***;Server=db'],
  ['Driver=x; Pwd={a;b}', 'Driver=x; Pwd=***'],
  ['AccountName=a;AccountKey=AbC+d/e==;Suffix=b', 'AccountName=a;AccountKey=***;Suffix=b'],
  ['host=db user=app password=abc dbname=x', 'host=db user=app password=*** dbname=x'],
  ['--password=hunter22 --verbose', '--password=*** --verbose'],
];

describe('variables', () => {
  const hides = (name: string, value: string, names: string[] = []) =>
    Redactor.fromEnvironment({ [name]: value }, names, []).text(`<${value}>`) === '<***>';

  test.each(
    `NPM_TOKEN CLIENT_SECRET DB_PASSWORD PGPASSWORD MYSQL_PWD STRIPE_KEY STORAGE_CONNECTION_STRING SECRET_KEY_BASE
    AZURE_CREDENTIALS npm_config__authToken INPUT_TOKEN ConnectionStrings__Default API_KEY_PROD`.split(/\s+/),
  )('%s is secret', (name) => expect(hides(name, 'some-long-value')).toBe(true));

  test.each(
    `SSH_KEY_PATH TOKEN_FILE PWD OLDPWD SSH_AUTH_SOCK CACHE_KEY STRIPE_PUBLIC_KEY MONKEY TOKENIZERS_PARALLELISM
    ACTIONS_ID_TOKEN_REQUEST_URL GITHUB_SECRET_SOURCE`.split(/\s+/),
  )('%s is not', (name) => expect(hides(name, 'some-long-value')).toBe(false));

  test.each(['', '1', 'true', 'secret', 'postgres', '1234567', 'xxxxxxxxxx', process.execPath])(
    'the value "%s" is too trivial to hide',
    (value) => expect(hides('MY_KEY', value)).toBe(false),
  );

  test('a short password that is no word is hidden', () =>
    expect(hides('DB_PASSWORD', 'hunter2')).toBe(true));

  test('a listed name is secret even if its value is short, also among later variables', () => {
    const redactor = Redactor.fromEnvironment({ PIN: '4821' }, ['pin', 'LATER'], []);
    redactor.addVariables({ LATER: 'plum' });
    expect(redactor.text('4821 plum')).toBe('*** ***');
  });

  test("a connection string's password is hidden alone too", () => {
    expect(redactorOf('postgres://app:s3cr3t-pw@db/x').text('denied for s3cr3t-pw')).toBe('denied for ***');
  });
});

describe('known values', () => {
  test.each([
    ['plain', SECRET],
    ['JSON', JSON.stringify(SECRET).slice(1, -1)],
    ['URL', encodeURIComponent(SECRET)],
    ['form', new URLSearchParams({ a: SECRET }).toString().slice(2)],
    ['XML', 'p4ss/w&quot;rd+&lt;é&gt; &amp;more-to-it'],
    ['base64', Buffer.from(SECRET).toString('base64')],
  ])('the %s form is hidden, in short text and in long', (_name, form) => {
    const padding = '.'.repeat(5000);
    expect(redactorOf(SECRET).text(`a ${form} b`)).toBe('a *** b');
    expect(redactorOf(SECRET).text(`${padding}${form}`)).toBe(`${padding}***`);
  });

  test.each(['u:', 'us:', 'use:'])('base64 that holds it after "%s" is hidden', (prefix) => {
    expect(redactorOf(SECRET).text(Buffer.from(`${prefix}${SECRET}\n`).toString('base64'))).toMatch(
      /^.{0,8}\*\*\*.{0,4}$/,
    );
  });

  test('a secret of several lines is hidden whole, escaped and line by line', () => {
    const redactor = redactorOf(PEM);
    expect(redactor.text(`${PEM} ${JSON.stringify(PEM)}`)).toBe('*** "***"');
    expect(redactor.text('  + AASCBKcwggSjAgEAAoIBAQC7\r\n')).toBe('  + ***\r\n');
    expect(redactorOf('{\n  "id": "abcdef123456"\n}').text('{ a }')).toBe('{ a }');
  });

  test.each([
    ["assert 'abcdefghijkl...opqrstuvwxyz' == ''", "assert '***...***' == ''"],
    ["expected 'x abcdefghijklmnop…' to be", "expected 'x ***…' to be"],
    ["'abcdefghij'... 16 more characters", "'***'... 16 more characters"],
    ['abcdefghij\n[…]\nqrstuvwxyz', '***\n[…]\n***'],
    ['abc... ijklmnopq... abcdefghij', 'abc... ijklmnopq... abcdefghij'],
  ])('what is left of a shortened secret: %j', (text, expected) => {
    expect(redactorOf('abcdefghijklmnopqrstuvwxyz').text(text)).toBe(expected);
  });

  test('secrets that overlap leave nothing of either', () => {
    expect(redactorOf('abcdefgh', 'efghijkl', 'abcd').text('<abcdefghijkl>')).toBe('<***>');
  });
});

describe('patterns', () => {
  test.each(BY_PATTERN)('%s', (text, expected) => {
    expect(redactorOf().text(`${text}\nnext`)).toBe(`${expected}\nnext`);
    expect(redactorOf().text(expected)).toBe(expected);
  });

  test.each([
    'authorization: rejects anonymous users',
    'Authorization: Bearer token is required',
    'cookie: parses the header',
    'headers: { authorization: `Bearer ${token}` },',
    'const cookie = jar.get(name);',
    '{"url":"http://localhost:3000","mail":"a@b.example"}',
    'http://localhost:3000/users/@me ssh://git@host.example/x',
    'file:///app/node_modules/@scope/x.js:1:2',
    'webpack://app:main/@scope/x',
    'test_query[/items?sort_key=name&key=value]',
    'login(user=user, password=password)',
    'def connect(password=None):',
    'PWD=/home/app2/work',
    'test_auth.py::test_authorization::test_rejects_http_401',
    'tests/authorization::rejects_expired_oauth2_tokens',
  ])('leaves alone: %s', (text) => expect(redactorOf().text(text)).toBe(text));

  test.each(['://', '://a:', 'authorization: ', 'cookie: a=', ';password=', '?key=', 'password=a', ' ', '='])(
    'gets through a megabyte of "%s"',
    (unit) => {
      const text = unit.repeat(2 ** 20 / unit.length);
      expect(inPieces(redactorOf(SECRET).stream(), `${text}\nend`, [65_536])).toMatch(/\nend$/);
    },
  );
});

describe('a stream', () => {
  test('gives the same as the whole text, wherever it is cut', () => {
    const parts = [SECRET, PEM, 'p4ss', 'plain words', 'x'.repeat(200), ...BY_PATTERN.map(([text]) => text)];
    const line = fc.tuple(fc.constantFrom(...parts), fc.constantFrom('\n', '\r\n', ' \n', '\n\t'));
    const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
    const redactor = redactorOf(SECRET, PEM);
    fc.assert(
      fc.property(fc.array(line), sizes, (lines, cuts) => {
        const text = lines.flat().join('');
        expect(inPieces(redactor.stream(), text, cuts)).toBe(redactor.text(text));
      }),
      { numRuns: 300 },
    );
  });

  test('holds back no more than may be a secret', () => {
    const stream = redactorOf(SECRET).stream();
    expect(stream.write('waiting for http://localhost/ ... p4s')).toBe('waiting for http://localhost/ ... ');
    expect(stream.write('t!')).toBe('p4st!');
  });
});

describe('requests to mask', () => {
  test.each([
    ['a\n::add-mask::one two\nb\n', 'a\nb\n', ['one two']],
    ['::ADD-MASK::one%0Atwo%25\r\nb', 'b', ['one\ntwo%']],
    ['a\n  ::add-mask:: one\nb', 'a\n  \nb', ['one']],
    ['a ##[add-mask]one\nb', 'a \nb', ['one']],
    ['web:test: ::add-mask::one\nb', 'web:test: \nb', ['one']],
    ['a\n::add-mask::one', 'a\n', ['one']],
    ['honours ::add-mask:: lines\n', 'honours ::add-mask:: lines\n', []],
    ["log('::add-mask::' + key)\n", "log('::add-mask::' + key)\n", []],
    ['::add-matcher::x ##[a', '::add-matcher::x ##[a', []],
  ])('%j', (text, printed, secrets) => {
    for (const size of [1, 2, 5, 1000]) {
      const asked: string[] = [];
      expect(
        inPieces(
          maskRequests((secret) => asked.push(secret)),
          text,
          [size],
        ),
      ).toBe(printed);
      expect(asked).toEqual(secrets);
    }
  });
});

describe('disguised values', () => {
  const VALUE = String.raw`Zq"9'x\8#{é<Lm2/Vb7K`;

  test.each([
    ["Python's repr", String.raw`Zq"9\'x\\8#{é<Lm2/Vb7K`],
    ['a repr of that', String.raw`Zq"9\\\'x\\\\8#{é<Lm2/Vb7K`],
    ["Python's bytes", String.raw`Zq"9\'x\\8#{\xc3\xa9<Lm2/Vb7K`],
    ["Ruby's inspect", String.raw`Zq\"9'x\\8\#{é<Lm2/Vb7K`],
    ["PHP's JSON", String.raw`Zq\"9'x\\8#{\u00e9<Lm2\/Vb7K`],
    ["Go's JSON", String.raw`Zq\"9'x\\8#{é\u003cLm2/Vb7K`],
    ["a shell's trace", String.raw`Zq"9'\''x\8#{é<Lm2/Vb7K`],
    ['JSON with a colour code', String.raw`Zq\"9'x\\8#{é<\u001b[7mLm2/Vb7K`],
  ])('in %s', (_, printed) => {
    expect(redactorOf(VALUE).text(`a ${printed} b`)).toBe('a *** b');
    expect(inPieces(redactorOf(VALUE).stream(), `a ${printed} b`, [1])).toBe('a *** b');
  });

  test('colour codes hide no value, however the output is cut, and still take effect', () => {
    const places = fc.uniqueArray(fc.integer({ min: 1, max: VALUE.length - 1 }), { minLength: 1 });
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
    fc.assert(
      fc.property(places, sizes, (at, cuts) => {
        const coloured = [...VALUE].map((each, index) => (at.includes(index) ? `\x1b[27m${each}` : each));
        expect(inPieces(redactorOf(VALUE).stream(), `a ${coloured.join('')} b`, cuts)).toBe(
          `a ***${'\x1b[27m'.repeat(at.length)} b`,
        );
      }),
      { seed: 1 },
    );
  });

  test('a header is found in a coloured object', () => {
    const text = "{ authorization: \x1b[32m'Bearer abc123def'\x1b[39m }";
    expect(inPieces(redactorOf().stream(), text, [1])).toBe(text.replace('abc123def', '***'));
  });
});
