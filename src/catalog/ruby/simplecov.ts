import type { Evidence } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import type { Call, Reading } from '../program.js';
import { evidenceAt, filesIn, type Survey } from '../survey.js';
import { lineThresholdIn } from '../thresholds/settings.js';
import type { Tool } from '../tool.js';

/** How a project's test helper starts SimpleCov. */
export interface SimpleCov {
  readonly evidence: Evidence;
  /** The variable that switches it on. Empty if it always runs. */
  readonly switchedOnBy: Readonly<Record<string, string>>;
  readonly threshold: number | null;
}

const HELPER_FOLDERS = ['spec', 'test', 'spec/support', 'test/support'];
const REQUIRE = /^[^#\n]*\brequire[ (]+["']simplecov["'].*/m;
const START = /^[^#\n]*\bSimpleCov\.start\b.*/m;
const OFF_IN_CI = /(\bunless |!)ENV\[["']CI["']\]/;
const SWITCH = /\bif\b[^!]*?\bENV(?:\[|\.\w+\??\()["'](\w+)["'](?:.*?== *["'](\w+)["'])?/;

/** The statement and the heads of the blocks around it. */
function withEnclosing(text: string, statement: RegExp): string[] {
  const found = statement.exec(text);
  if (!found) return [];
  const lines = [found[0]];
  for (const line of text.slice(0, found.index).split('\n').reverse()) {
    const indent = line.search(/\S/);
    if (indent >= 0 && indent < (lines.at(-1) ?? '').search(/\S/)) lines.push(line);
  }
  return lines;
}

export function simpleCovIn(directory: string, survey: Survey): SimpleCov | null {
  const read = (file: string): string => survey.repo.read(file) ?? '';
  const helper = HELPER_FOLDERS.map((folder) => joinPath(directory, folder))
    .flatMap((folder) => filesIn(survey, folder, /(helper|cov.*)\.rb$/))
    .find((file) => REQUIRE.test(read(file)) || START.test(read(file)));
  if (!helper) return null;
  const text = read(helper);
  const settings = `${text}\n${read(joinPath(directory, '.simplecov'))}`;
  if (!START.test(settings)) return null;
  const conditions = [...withEnclosing(text, REQUIRE), ...withEnclosing(settings, START)];
  if (conditions.some((line) => OFF_IN_CI.test(line))) return null;
  const [, name = 'CI', value = 'true'] = conditions.map((line) => SWITCH.exec(line)).find(Boolean) ?? [];

  return {
    evidence: evidenceAt(survey.repo, helper, { text: /simplecov/i, what: 'starts SimpleCov' }),
    // Every step has `CI` set.
    switchedOnBy: name === 'CI' ? {} : { [name]: value },
    threshold: lineThresholdIn(settings),
  };
}

/** What SimpleCov adds to a test run. */
export function measuring({ env }: Call, setup: SimpleCov | null | undefined): Reading {
  if (!setup) return {};
  const measures = Object.keys(setup.switchedOnBy).every((name) => name in env);
  return { measures, threshold: setup.threshold, alongWith: ['simplecov'] };
}

export const simplecov: Tool = {
  id: 'simplecov',
  name: 'SimpleCov',
  tiers: ['coverage'],
  reports: ['coverage/.resultset.json'],
  thresholdMissed: /overage \([\d.]+%\) is below the expected minimum coverage/,
  programs: [],
  read: () => null,
};
