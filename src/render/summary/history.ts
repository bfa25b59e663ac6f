import { durationText } from '../../model/plain-text.js';
import { blocks, code, folded, section } from '../markdown.js';
import { clip } from '../shorten.js';
import { unaffectedSentences } from '../unaffected.js';
import { slowerText } from '../wording.js';
import { boundedTable, sentenceList, type Page } from './page.js';

export function unaffected(page: Page): string {
  return section('Unaffected, so not run', sentenceList(page, unaffectedSentences(page.record)));
}

export function trends(page: Page): string {
  const { flakiest = [], slowest = [], slower = [] } = page.record.trends ?? {};
  const nameOf = ({ test_name: name }: { test_name: string }): string => code(clip(name, page.detail.width));
  const flaky = flakiest.map((test) => [nameOf(test), ...[test.flaky, test.failures, test.runs].map(String)]);
  const slow = slowest.map((test) => [nameOf(test), durationText(test.duration_ms)]);
  return blocks(
    section('Much slower than usual', sentenceList(page, slower.map(slowerText))),
    folded(
      'Flakiest tests of recent runs',
      boundedTable(page, ['Test', 'Flaky:', 'Failed:', 'Runs:'], flaky),
    ),
    folded('Slowest tests', boundedTable(page, ['Test', 'Time:'], slow)),
  );
}
