import type { Change } from '../model/change.js';
import { commandText } from '../model/command.js';
import { runsTests } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { SourceLocation } from '../model/source-text.js';
import type { DroppedTests } from '../model/test-files.js';
import { choosesTests } from './exclusions.js';
import { NOWHERE, weakening } from './finding.js';
import { runsAShare } from './stopped-files.js';
import type { Comparison, Side } from './weakenings.js';

const VALUE = String.raw`("(?:[^"\\]|\\.)*"|'[^']*'|[^\s"',;]+)`;
/** Each captures the value of a flag or a key that selects tests by name or by mark. */
const FILTERS = [
  String.raw`(?<=^|[\s"'])(?:-[tkge]|-run|-skip|--(?:testNamePattern|test-(?:name|skip)-pattern|f?grep(?:-invert)?|filter|tests|deselect|skip|name|example|tag|exclude-group))(?:=| +)`,
  String.raw`(?<=pytest\b.*|addopts\b.*)-m +`,
  String.raw`-D(?:test|it\.test|groups|excludedGroups)=`,
  String.raw`\bcargo (?:test|nextest run) (?!-)`,
  String.raw`\b(?:testNamePattern|grep(?:Invert)?|TestCaseFilter|excludedGroups)["']?\s*[:=>]\s*`,
  String.raw`\b(?:(?:in|ex)cludeTestsMatching|excludeTags)[ (]`,
].map((before) => new RegExp(before + VALUE, 'gm'));

/** Not scripts and workflows, whose filters count only if a test step reaches them. */
const RUNNER_CONFIG =
  /(?:^|\/)(?:\.mocharc\.\w+|\.rspec|(?:pytest|tox)\.ini|pyproject\.toml|setup\.cfg|(?:playwright|jest|vitest|vite)\.config\.\w+|pom\.xml|build\.gradle(?:\.kts)?|[^/]*\.runsettings)$/;

/** Without quotes, which differ between a script and the call that it leads to. */
function filtersIn(text: string): string[] {
  return FILTERS.flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, value = '']) => value.replace(/["'\\]/g, '')),
  );
}

function filtersOfCalls({ plan }: Side): string[] {
  const calls = plan.steps.filter(runsTests).flatMap(({ profile }) => profile.calls ?? []);
  return calls.flatMap(({ tool, args }) => filtersIn(`${tool?.replace(/-test$/, '')} ${commandText(args)}`));
}

/** The filters that the change adds to a test command, or to a runner's settings. */
function newFilters({ base, head, change }: Comparison): string[] {
  const settings = change.files.filter(({ path }) => RUNNER_CONFIG.test(path ?? ''));
  const before = new Set([
    ...filtersOfCalls(base),
    ...settings.flatMap(({ oldPath }) => filtersIn((oldPath && change.base.read(oldPath)) ?? '')),
  ]);
  const now = [
    ...filtersOfCalls(head),
    ...settings.flatMap(({ path }) => filtersIn(change.head.read(path ?? '') ?? '')),
  ];
  return now.filter((filter) => !before.has(filter));
}

function lineWith(filter: string, { files }: Change): SourceLocation {
  const places = files.flatMap(({ path, hunks }) =>
    (choosesTests(path ?? '') ? hunks : []).flatMap(({ newLine, added }) => {
      const offset = added.findIndex((text) => text.includes(filter));
      return offset < 0 ? [] : { file: path, line: newLine + offset };
    }),
  );
  return places[0] ?? NOWHERE;
}

/** Tests of the base that the run saw dropped, where the change adds a filter. */
export function filteredTests(comparison: Comparison, { named, counted }: DroppedTests): FindingDraft[] {
  if (named.length + counted.length === 0 || runsAShare(comparison)) return [];
  const { change } = comparison;
  const wasThere = ({ file, name }: DroppedTests['named'][number]): boolean =>
    change.base.read(file)?.includes(name.replace(/^.* > |\[.*/g, '')) ?? false;
  const lost = named.find(wasThere);
  const [filter] = newFilters(comparison);
  if (filter === undefined || (!lost && counted.length === 0)) return [];
  const example = lost ? `, such as \`${lost.name}\` of ${lost.file}` : '';
  const message = `With the filter \`${filter}\`, no step runs some tests that the base has${example}.`;
  return [
    weakening(
      { rule: 'tests-filtered', title: 'A new filter keeps tests from running', message },
      lineWith(filter, change),
    ),
  ];
}
