import { literalPattern } from '../../model/literal-pattern.js';
import { lineAt, spaces } from '../../model/source-text.js';

/** A figure under which one of the project's own tools fails. */
export interface Threshold {
  /** `lines`, `branches`, `mutants` and so on. Null if what stands there is computed, and so may be any. */
  readonly metric: string | null;
  /** The path, glob or kind of element that it holds for. Empty for the whole project. */
  readonly scope: string;
  /** Higher is stricter, so the most that may be missed is negative. NaN if it is computed. */
  readonly value: number;
  /** A constant or an expression stands in place of the figure. */
  readonly isIndirect?: boolean;
  /** Where the figure stands, which for an imported constant is another file. */
  readonly file: string;
  readonly line: number;
}

const PLURALS: Readonly<Record<string, string>> = {
  branch: 'branches',
  method: 'functions',
  class: 'classes',
  break: 'mutants',
};

/** One name for what tools spell as `LINE`, `line` and `lines`. */
export function metricNamed(name: string): string {
  const lower = name.toLowerCase();
  return PLURALS[lower] ?? (lower.endsWith('s') ? lower : `${lower}s`);
}

export function percentOf(ratio: number): number {
  return Math.round(ratio * 10_000) / 100;
}

/** A flag or a key. Its groups: `figure`, and `metric` and `scope` if the text has them. */
interface Setting {
  readonly pattern: RegExp;
  readonly metric: string;
  /** From the figure as it is written. */
  readonly scale?: (figure: number) => number;
}

const COMMENT = /(?:^|(?<=\s))(?:#|\/\/ ).*|<!--[^]*?-->/gm;
const FIGURE = String.raw`["']?(?<figure>\d*\.?\d+%?|\$[({]?[\w.]+|\{\{|[A-Za-z_][\w.]*)`;
const METRIC = '(?<metric>lines|branches|functions|statements|regions)';

function setting(before: string, metric = 'lines', scale?: Setting['scale']): Setting {
  return { pattern: new RegExp(before + FIGURE, 'g'), metric, scale };
}

const asRatio = (figure: number): number => (figure <= 1 ? percentOf(figure) : figure);

const SETTINGS: readonly Setting[] = [
  // coverage.py, pytest-cov, cargo-llvm-cov, tarpaulin
  setting(`--(?:cov-)?fail-under(?:-${METRIC})?[= ]+`),
  setting(String.raw`\bfail_under *[=:] *`),
  // c8, nyc, node:test, Vitest
  setting(String.raw`\b(?:c8|nyc)\b.{0,300}?--(?<metric>lines)[= ]+`),
  ...['branches', 'functions', 'statements'].map((metric) =>
    setting(String.raw`\b(?:c8|nyc)\b.{0,300}?--${metric}[= ]+`, metric),
  ),
  setting(String.raw`--(?:test-coverage-|coverage\.thresholds\.)${METRIC}[= ]+`),
  // Bun
  setting(String.raw`(?<=^|\n)coverageThreshold *= *(?=[\d.])`, 'lines', asRatio),
  setting(
    String.raw`(?<=(?:^|\n)coverageThreshold *= *\{.{0,100})\b(?<metric>line|function|statement)s? *= *`,
    'lines',
    asRatio,
  ),
  // SimpleCov, ExCoveralls, Mix
  setting(String.raw`\bminimum_coverage(?:_by_(?<scope>file))?(?:[ (]+|": *)(?!\w+:)`),
  setting(String.raw`\b(?<metric>line|branch):(?<=\bminimum_coverage(?:_by_(?<scope>file))?\b.{0,80}) *`),
  setting(String.raw`\bsummary: *\[\s*threshold: *`),
  // Pest, Coverlet, Kover
  setting(String.raw`--coverage\b.{0,100}--min[= ]`),
  setting('(?:[-/]p:Threshold=|<Threshold(?: [^>]*)?>)'),
  setting(String.raw`\b(?:minBound\(|minValue *= *)`),
  // Infection, PIT
  setting('(?:--min-msi[= ]|"minMsi": *)', 'mutants'),
  setting('(?:--min-covered-msi[= ]|"minCoveredMsi": *)', 'covered mutants'),
  setting(String.raw`\bmutationThreshold(?:>| *= *|\.set\()`, 'mutants'),
  // ESLint, Stylelint
  setting('--max-warnings[= ]', 'warnings', (most) => -most),
];

/** JaCoCo's rules, in a POM or a Gradle script. */
const LIMIT = /<limit\b[^>]*>[^]{0,600}?<\/limit>|\blimit *\{[^{}]*\}/g;
const MINIMUM = new RegExp(String.raw`\bminimum(?:>\s*| *= *(?:BigDecimal\()?)${FIGURE}`);

/** A number, or the name of one that this file defines. */
function figureOf(written: string, offset: number, text: string): { figure: number; offset: number } {
  if (/^[\d.]/.test(written)) return { figure: parseFloat(written), offset };
  const name = literalPattern(written.replace(/^\$[({]?/, ''));
  const definition = new RegExp(String.raw`(?<![\w./-])${name}(?: *(?:[:?]?=|:) *["']?|>)(\d*\.?\d+)`).exec(
    text,
  );
  return { figure: Number(definition?.[1]), offset: definition?.index ?? offset };
}

/** The one for all lines of the project, in a tool's settings. */
export function lineThresholdIn(source: string): number | null {
  return (
    settingThresholds('', source).find(({ metric, scope }) => metric === 'lines' && scope === '')?.value ||
    null
  );
}

/** Those that a flag or a key sets, in a script, a build file or a tool's settings. */
export function settingThresholds(file: string, source: string): Threshold[] {
  const text = source.replace(COMMENT, spaces);
  const thresholdOf = (
    match: RegExpExecArray,
    { metric, scale = Number }: Omit<Setting, 'pattern'>,
    start = 0,
  ): Threshold => {
    const { figure: written = '', metric: named, scope = '' } = match.groups ?? {};
    const { figure, offset } = figureOf(written, start + match.index + match[0].length, text);
    return {
      metric: named ? metricNamed(named) : metric,
      scope,
      value: scale(figure),
      isIndirect: !/^[\d.]/.test(written),
      file,
      line: lineAt(text, offset),
    };
  };
  const limits = [...text.matchAll(LIMIT)].flatMap(({ 0: limit, index }) => {
    const minimum = MINIMUM.exec(limit);
    const metric = metricNamed(/\bcounter\W+(\w+)/.exec(limit)?.[1] ?? 'instruction');
    return minimum ? thresholdOf(minimum, { metric, scale: asRatio }, index) : [];
  });
  const complete = [...text.matchAll(/\b(?:c8|nyc|tap)\b.{0,300} --100\b/g)].flatMap(({ index }) =>
    ['lines', 'branches', 'functions', 'statements'].map((metric) => ({
      metric,
      scope: '',
      value: 100,
      file,
      line: lineAt(text, index),
    })),
  );
  return [
    ...SETTINGS.flatMap((each) => [...text.matchAll(each.pattern)].map((match) => thresholdOf(match, each))),
    ...limits,
    ...complete,
  ];
}
