// How long report.html takes to open in Chromium: node __tests__/bench/page.js path/to/report.html
import { execFileSync } from 'node:child_process';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const RUNS = 5;

const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath });
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(pathToFileURL(process.argv[2]).href);
  await page.locator('#tests .row').first().waitFor();
  process.stdout.write(`${Math.round(performance.now() - start)} ms\n`);
  await page.close();
}
await browser.close();
