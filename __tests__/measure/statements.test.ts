import { expect, test } from '@jest/globals';
import { statementStarts } from '../../src/measure/statements.js';

// The first character of a line is the answer: `>` begins a statement, a digit is the line on which
// its statement begins, and `.` holds no code.
test.each([
  ['a.py', ['>x = max(', '.  # (', '.', '1  {"#": 1,', '1   2: 3},', '1)', '>y = 1 + \\', '7  2', '>z = 3']],
  ['a.py', ['>text = """', '1# kept )', '1"""', '>if text:', '>    run()']],
  ['a.js', ['>const a = {', '1  b: /\\/*(/,', '1};', './* no', '.code */', '>list', '6  .map(f);']],
  ['a.ts', ['>run(() => {', '>  one();', '>  two(`', '3// kept', '3`);', '>}, [', '1  last,', '1]);']],
  ['a.tsx', ['>return (', "1  <p>it's src/*.js", '1  </p>', '1);', '>next();']],
  ['a.go', ['>func f() {', '.\t// why', '.', '>\tx := `', '4// kept', '4`', '>}']],
  ['A.java', ['>if (a &&', "1    b == '(') {", '>  call("//",', '3    c);', '>}', './** doc */']],
  ['a.rs', [">fn f<'a>(x: &'a str) {", '.  /// doc', '>  g(r#"', '3  )"#);', '>}']],
  [
    'a.rb',
    ['>validates :a,', '1  presence: true', '.# note', '>a.empty?', '>end', '>x = <<~T', '6  # (', '6T'],
  ],
  ['a.php', ['>#[Pure]', '.# note', '>$a = [', "3  'b' => 1,", '3];']],
  ['a.lua', ['>f(', '.', '>)']],
  ['unpaired.py', ['>f(', '.# note', '>g()']],
])('%s %j', (file, lines) => {
  const starts = statementStarts(file, lines.map((line) => line.slice(1)).join('\n'));
  const marks = lines.map((_, index) => {
    const start = starts.get(index + 1);
    return start === undefined ? '.' : start === index + 1 ? '>' : String(start);
  });
  expect(marks).toEqual(lines.map((line) => line[0]));
});
