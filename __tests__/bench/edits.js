import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from './measure.js';

const CODE = /\.(py|[cm]?[jt]sx?)$/;
const CONFIG =
  /(^|\/)(conftest\.py|setup\.[jt]s|[\w.]*config[\w.]*\.(\w?[jt]s|json)|pyproject\.toml|package\.json)$/;
const DATA = /\.(json|txt|html|csv|sql|snap|ya?ml|rst|md)$/;
const ELSEWHERE =
  /^(\.github|app|e2e|examples|benchmarks|perf-measures|runtime-tests|static)\/|\.(test|spec|d)\.|test_/;

/** Each turns one line into something that may still load, and behaves differently. */
const MUTATIONS = [
  [/\breturn (?=[\w(])/, (file) => (file.endsWith('.py') ? 'return None and ' : 'return null && ')],
  [/ ===? /, () => ' != '],
  [/\b(true|false)\b/, () => 'null'],
  [/\b(True|False)\b/, () => 'None'],
  [/(?<=[=:] ["'])(?=\w)/, () => 'broken'],
];

/** The Lehmer generator, so that the same checkout always gets the same edits. */
function seeded(seed) {
  return (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
}

/** Three in five edit code. The others edit data or config. */
export function* breakingEdits(checkout, count) {
  const pick = seeded(1);
  const files = git(checkout, 'ls-files')
    .split('\n')
    .filter((file) => !ELSEWHERE.test(file) || file.endsWith('.snap'));
  const kinds = [CODE, DATA, CODE, CONFIG, CODE].map((kind) => files.filter((file) => kind.test(file)));
  for (let made = 0, tries = 0; made < count && tries < count * 1000; tries++) {
    const file = pick(kinds[made % kinds.length]) ?? pick(files);
    const lines = readFileSync(join(checkout, file), 'utf8').split('\n');
    const [pattern, replacement] =
      CODE.test(file) || CONFIG.test(file) ? pick(MUTATIONS) : [/\w+/, () => '{% broken'];
    const line = pick([...lines.keys()].filter((index) => pattern.test(lines[index])));
    if (line === undefined) continue;
    made++;
    yield {
      file,
      line: line + 1,
      text: lines.with(line, lines[line].replace(pattern, replacement(file))).join('\n'),
    };
  }
}
