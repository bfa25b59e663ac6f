import { createHash } from 'node:crypto';
import type { PageScreenshot, PageSource } from '../../../model/page-data.js';
import type { RunRecord } from '../../../model/record/record.js';
import type { TestResult } from '../../../model/record/tests.js';
import { inventoryOf } from '../../inventory.js';
import { pageData } from './data.js';
import { pageTests } from './tests.js';

/** What the page holds besides the record. */
export interface PageParts {
  readonly script: string;
  readonly style: string;
  readonly screenshots: readonly PageScreenshot[];
  /** The source around the uncovered lines, by file. */
  readonly uncovered: ReadonlyMap<string, PageSource>;
  /** The last lines of the logs of failed steps, by file. */
  readonly logEnds: ReadonlyMap<string, string>;
}

/** With no `<`, nothing in it can end its script element. */
function inert(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** `report.html`. What tests and tools wrote is in it only as JSON, which the script shows as text. */
export function* htmlExport(
  record: RunRecord,
  rows: Iterable<readonly TestResult[]>,
  parts: PageParts,
): Generator<string> {
  const { script, style } = parts;
  const inventory = inventoryOf(record);
  const policy = `default-src 'none'; base-uri 'none'; img-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}`;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tiergate</title>
<style>${style}</style>
<noscript>The run is ${record.verdict}. The rest of this page needs JavaScript; test-report.md does not.</noscript>
<script type="application/json" id="test-data">[`;
  let named = 0;
  for (const batch of pageTests({ record, inventory, rows, screenshots: parts.screenshots })) {
    if (batch.length > 0) yield `${named > 0 ? ',\n' : ''}${inert(batch).slice(1, -1)}`;
    named += batch.length;
  }
  yield `]</script>
<script type="application/json" id="run-data">${inert(pageData({ record, inventory, named, ...parts }))}</script>
<script type="module">${script}</script>
</html>
`;
}
