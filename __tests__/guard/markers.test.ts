import { describe, expect, test } from '@jest/globals';
import { markersIn } from '../../src/guard/markers.js';
import { parseDiff } from '../../src/parse/diff.js';

const lines = (path: string, source: string, kind: 'focus' | 'skip') =>
  markersIn(path, source, kind).map(({ line }) => line);

describe('focus', () => {
  test.each([
    ['a.test.js', "it.only('a', () => {})"],
    ['a.test.js', 'describe.only(Cart.name, () => {})'],
    ['a.spec.ts', "test.concurrent.only.each([1])('a', f)"],
    ['a.spec.ts', 'test.only.each`a`("a", f)'],
    ['e2e/a.ts', "test.describe.only('a', () => {})"],
    ['test/a.js', "Cart.only('a', async () => {})"],
    ['test/a.js', "it('a', () => { f(); }); context.only('b', f)"],
    ['test/a.js', "test('a', (t) => t.test('b', { only: true }, f))"],
    ['test.js', "test('a', { timeout: 5, only: true }, f)"],
    ['a_test.ts', "Deno.test({ name: 'a', only: true, fn })"],
    ['spec/aSpec.js', "fit('a', f)"],
    ['a.cy.js', 'fdescribe(`a`, f)'],
    ['a.test.js', "const quote = /'/; it.only('a', f)"],
    ['spec/a_spec.rb', '  fit "a" do'],
    ['spec/a_spec.rb', "  it 'a', :focus do"],
    ['a_test.go', 'FIt("a", func() {})'],
    ['tests/ATest.php', "it('a', function () {})->only();"],
    ['test/a_test.dart', "test('a', () {}, solo: true);"],
  ])('%s: %s', (path, source) => {
    expect(lines(path, `\n${source}\n`, 'focus')).toEqual([2]);
  });

  test.each([
    ['a.test.js', "// it.only('a', f)\n/* fit('a', f)\n it.only('b', f) */"],
    ['a.test.js', 'lint("it.only(\'a\', f)"); lint(`\n${x} describe.only("a", f)`); /it.only(a)/.test(x)'],
    [
      'a.test.js',
      "expect(a).to.only.have.keys('a'); Children.only(child); query.only('a', 'b'); parse({ only: true })",
    ],
    ['a.test.js', "model.fit('a', 1); fit(points); profit('a', 1)"],
    ['a.test.js', "import { fit } from '../src';\nfit('text', 10)"],
    ['a.test.js', "it('a', () => { context.only('a'); query.only('name', (x) => x); })"],
    ['src/runner.js', "it.only('a', f)"],
    ['test/fixtures/a.test.js', "it.only('a', f)"],
    ['spec/a_spec.rb', 'code = <<~RUBY\n  fit "a" do\nRUBY\n# fit "b" do\nfit = 3'],
    ['tests/ATest.php', '$request->only();'],
  ])('not %s: %s', (path, source) => {
    expect(lines(path, source, 'focus')).toEqual([]);
  });

  test('an option is found on its own line', () => {
    expect(lines('a.test.js', "test('a', {\n  timeout: 1,\n  only: true,\n}, f)", 'focus')).toEqual([3]);
  });
});

describe('skips', () => {
  test.each([
    ['a.test.js', "it.skip('a', f)", '// %'],
    ['a.test.js', "xdescribe('a', f)", '/* % */'],
    ['tests/test_a.py', '@pytest.mark.skip(reason="x")', '"""\n%\n"""'],
    ['app/tests.py', '@unittest.skipIf(True, "x")', '# %'],
    ['a_test.go', 't.Skip("x")', '`\n%\n`'],
    ['src/lib.rs', '#[ignore]', 'r#"\n"%\n"#'],
    ['src/test/java/A.java', '@Disabled("x")', '"""\n%\n"""'],
    ['spec/a_spec.rb', 'xit "a" do', '=begin\n%\n=end'],
    ['test/a_test.rb', 'skip "x"', '# %'],
    ['tests/ATest.php', '$this->markTestSkipped();', '# %'],
    ['A.Tests/B.cs', '[Fact(Skip = "x")]', '// %'],
    ['test/a.cc', 'TEST(A, DISABLED_b) {}', 'R"x(\n%\n)x"'],
    ['test/a_test.exs', '@tag :skip', '# %'],
    ['test/a_test.dart', "test('a', () {}, skip: 'x');", '// %'],
    ['Tests/A/B.swift', 'throw XCTSkip()', '// %'],
  ])('%s: %s, but not inside %j', (path, marker, hidden) => {
    const before = hidden.replace('%', () => marker);
    expect(lines(path, `${before}\n${marker}\n`, 'skip')).toEqual([before.split('\n').length + 1]);
  });
});

test("a diff's odd paths and lines are read", () => {
  const diff = `diff --git my file.js my file.js
--- my file.js\t
+++ my file.js\t
@@ -2 +2,2 @@ context
--- a comment
+++ plus
+diff --git x x
diff --git "a\\"b" "a\\"b"
deleted file mode 100644
diff --git old né
rename from old
rename to né
`;
  expect(parseDiff(diff)).toEqual([
    {
      oldPath: 'my file.js',
      path: 'my file.js',
      hunks: [{ oldLine: 2, newLine: 2, removed: ['-- a comment'], added: ['++ plus', 'diff --git x x'] }],
    },
    { oldPath: 'a"b', path: null, hunks: [] },
    { oldPath: 'old', path: 'né', hunks: [] },
  ]);
});
