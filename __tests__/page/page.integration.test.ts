import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { chromium, type Browser } from 'playwright-core';
import { cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, project, scratchFolder } from '../support/project.js';

const SECRET = 'k3y-0f-th3-sh0p';
const HOSTILE = [
  '</script><script>document.title = "run"</script>',
  '<img src="missing.png" onerror="document.title = `run`">',
  '<!--<script>',
  '[a](javascript:void(0)) &amp; $& ' + 'wide'.repeat(100),
];
const HEADER = "const { test } = require('node:test');\nconst assert = require('node:assert');\n";
const LCOV = 'SF:api/price.js\nDA:1,1\nDA:2,0\nDA:3,1\nend_of_record\n';

const SHOP = {
  'api/package.json': { scripts: { test: 'node --test' } },
  'api/price.js': `exports.price = (n) => {\n  if (n < 0) throw new Error('${SECRET}');\n};\n`,
  'api/price.test.js': `${HEADER}
test('totals', () => assert.deepStrictEqual({ total: 100 }, { total: 90 }));
test('adds tax', () => {});
test.skip('rounds', () => {});`,
  'web/package.json': { scripts: { test: 'node --test' } },
  'web/names.test.js': `${HEADER}
for (const name of ${JSON.stringify(HOSTILE)}) test(name, () => assert.strictEqual(name, process.env.SHOP_TOKEN, name));`,
  'journey.js': `${HEADER}test('buys', () => {});`,
  'measure.js': `require('fs').writeFileSync('lcov.info', ${JSON.stringify(LCOV)});`,
  'tiergate.yml': {
    export: ['html'],
    detect: false,
    projects: { api: { tiers: { unit: 'npm test' } }, web: { tiers: { unit: 'npm test' } } },
    tiers: { e2e: 'node --test journey.js', coverage: { run: 'node measure.js', reports: ['lcov.info'] } },
  },
};

const ORDERS = {
  'tiergate.yml': {
    export: ['html'],
    tiers: { unit: 'node --test || { echo the end of the log; exit 1; }' },
  },
  'orders.test.js': `${HEADER}
for (let id = 1; id <= 30; id++) test('reads order ' + id, () => { throw new Error('no database at port 5432'); });
const list = (word) => Array.from({ length: 40 }, (_, index) => word + index);
test('prints a list', () => assert.deepStrictEqual(list('a'), list('b')));
test('prints a name', () => assert.deepStrictEqual(['Ada\\u200b L'.replace(' ', '\\u2009')], ['Ada L']));
test('prints slowly', () => new Promise((done) => setTimeout(done, 1500)));
test('lists nothing', () => {});
test('lists', () => {});`,
};

describeWith(['chromium', 'toolbox/newest-runners'], 'report.html', () => {
  const env = { SHOP_TOKEN: SECRET };
  let browser: Browser;
  let shop: string;
  let orders: string;
  let faults: string[] = [];

  async function open(folder: string, options = {}) {
    const page = await browser.newPage(options);
    const url = pathToFileURL(join(folder, 'report.html')).href;
    page.on('request', (request) => request.url() === url || faults.push(`It asked for ${request.url()}`));
    // What the page's policy blocks is told in the console.
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(url);
    const names = () => page.locator('#tests .name').allTextContents();
    const status = (name: string) => page.getByRole('radio', { name }).check();
    return { page, names, status };
  }

  beforeAll(async () => {
    const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath });
    orders = (await cliRecord(project(ORDERS), ['unit'])).folder;
    shop = scratchFolder();
    const { stdout } = await cli(project(SHOP), ['--output-directory', shop], { env });
    expect(stdout).toContain(`Full report: ${join(shop, 'report.html')}\n`);
  });
  afterEach(() => {
    const seen = faults;
    faults = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser?.close());

  test('opens on the first failure, with its diff, source and stack', async () => {
    const { page, names } = await open(shop);

    expect(await page.locator('h1').textContent()).toMatch(/^Red: 5 tests failed/);
    expect(await names()).toEqual(['totals', ...HOSTILE]);
    expect(await page.locator('.diff mark').allTextContents()).toEqual(['90', '100']);
    expect(await page.locator('#tests .marked').textContent()).toMatch(/^4test\('totals'/);
    await page.getByText('Stack', { exact: true }).click();
    expect(await page.locator('.fold pre').innerText()).toContain('price.test.js:4');
  });

  test('searches, and filters by status, tier and project', async () => {
    const { page, names, status } = await open(shop);

    await status('skipped');
    expect(await names()).toEqual(['rounds']);
    await status('all');
    await page.getByRole('combobox', { name: 'tier' }).selectOption('e2e');
    expect(await names()).toEqual(['buys']);
    await page.getByRole('combobox', { name: 'tier' }).selectOption('');
    await page.getByRole('combobox', { name: 'project' }).selectOption('api');
    expect(await names()).toEqual(['totals', 'adds tax', 'rounds']);
    await page.getByRole('searchbox').fill('TAX price');
    expect(await names()).toEqual(['adds tax']);
    expect(await page.getByRole('status').textContent()).toBe('1 of 8 tests');
  });

  test('works by keyboard', async () => {
    const { page, names } = await open(shop);

    for (const key of ['/', 'a', 'd', 'd', 's', 'Tab', 'ArrowLeft']) await page.keyboard.press(key);
    expect(await names()).toEqual(['adds tax']);
    for (const key of ['/', 'Escape', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter'])
      await page.keyboard.press(key);
    expect(await page.locator('#tests .diff').isVisible()).toBe(false);
  });

  test('keeps hostile text as text, within the width of a phone, and holds no secret', async () => {
    const { page } = await open(shop, { viewport: { width: 360, height: 740 } });

    for (const name of HOSTILE) await page.locator('#tests summary.row', { hasText: name }).click();
    await page.locator('#tests .message').nth(HOSTILE.length).waitFor();
    expect((await page.locator('#tests .message').allTextContents()).slice(1, 4)).toEqual(
      HOSTILE.slice(0, 3),
    );
    expect(await page.locator('img, main script, a[href^=javascript]').count()).toBe(0);
    expect(await page.title()).toMatch(/^Red/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect(readFileSync(join(shop, 'report.html'), 'utf8')).not.toContain(SECRET);
  });

  test('keeps the search, the filter and the open failure in its address', async () => {
    const { page, names, status } = await open(orders);
    const message = page.locator('#tests .message:visible');

    await status('all');
    await page.getByRole('searchbox').pressSequentially('prints');
    await page.locator('#tests summary.row', { hasText: 'prints a name' }).click();
    await page.reload();
    expect(await page.getByRole('searchbox').inputValue()).toBe('prints');
    expect(await names()).toEqual(['prints a list', 'prints a name', 'prints slowly']);
    expect(await page.locator('#tests [open] .name').allTextContents()).toEqual(['prints a name']);

    await page.goBack();
    await page.locator('#tests [open] .name', { hasText: 'prints a list' }).waitFor();
    await page.goBack();
    await message.getByText('no database').waitFor();
    expect(await page.getByRole('searchbox').inputValue()).toBe('');
  });

  test('groups failures by cause, shows the message of a closed row, and links to one of a group', async () => {
    const { page, names } = await open(orders);

    expect(await names()).toEqual(['30 tests with the same error', 'prints a list', 'prints a name']);
    expect(await page.locator('#tests .gist:visible').last().textContent()).toMatch(
      /expected \[ 'Ada·L' \], received \[ 'Ada\\u\{200b\}/,
    );
    await page.getByText('The other 29 tests').click();
    await page.getByRole('button', { name: /Show more/ }).click();
    await page.getByText('reads order 28', { exact: true }).click();
    await page.reload();
    expect(await page.locator('.opened[open] .name').textContent()).toBe('reads order 28');
  });

  test('sorts by time, puts an exact name first, and says when matches have another status', async () => {
    const { page, names } = await open(orders);

    await page.getByRole('searchbox').fill('reads order 2');
    expect(await names()).toEqual(['reads order 2']);
    await page.getByRole('searchbox').fill('lists');
    expect(await page.getByRole('status').textContent()).toContain('2 matches have another status');
    await page.getByRole('button', { name: 'Show all matches' }).click();
    expect(await names()).toEqual(['lists', 'lists nothing']);
    await page.getByRole('searchbox').fill('');
    await page.getByRole('combobox', { name: 'sort' }).selectOption('time');
    expect((await names())[0]).toBe('prints slowly');
  });

  test('copies the reproduce command by keyboard', async () => {
    const { page } = await open(orders, { permissions: ['clipboard-read', 'clipboard-write'] });

    await page.locator('#tests summary.row').first().focus();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
      /--test-name-pattern.*reads order 1/,
    );
  });

  test("folds a long diff, and shows the end of a failed step's log", async () => {
    const { page } = await open(orders);

    await page.getByText('prints a list', { exact: true }).click();
    await page.getByText(/^\d+ more lines$/).waitFor();
    expect(await page.locator('.diff .line').count()).toBe(20);
    await page.getByText(/^\d+ more lines$/).click();
    await page.locator('.diff .line').nth(79).waitFor();
    expect(await page.locator('#steps .block').textContent()).toContain('the end of the log');
  });

  test('leads with coverage when that is the reason, and counts the risks at the top', async () => {
    const root = project({
      'price.js': 'one();\ntwo();\nthree();\n',
      'tax.js': 'one();\n',
      'a.test.js': `${HEADER}test('passes', () => {});`,
      'measure.js': `require('fs').writeFileSync('lcov.info', 'SF:price.js\\nDA:1,1\\nDA:2,0\\nDA:3,0\\nend_of_record\\nSF:tax.js\\nDA:1,1\\nend_of_record\\n');`,
      '.gitignore': 'lcov.info',
      'tiergate.yml': {
        export: ['html'],
        coverage: { target: 80 },
        tiers: {
          unit: 'node --test',
          e2e: 'node -e 0',
          coverage: { run: 'node measure.js', reports: ['lcov.info'] },
        },
      },
    });
    commit(root);
    commit(root, { 'price.js': 'one();\ntwo();\nfour();\n' });
    const { page } = await open((await cliRecord(root, ['--base', 'HEAD~1'])).folder);

    expect(await page.locator('section').first().getAttribute('id')).toBe('coverage');
    expect(
      await page.locator('#coverage .track > span').evaluateAll((bars) => bars.map((bar) => bar.className)),
    ).toEqual(['failed', 'failed', 'passed']);
    expect(await page.locator('#coverage .changed').allTextContents()).toEqual(['3four();']);
    expect(await page.locator('header .risks').textContent()).toBe('1 residual risk');
  });

  test("follows the system's theme", async () => {
    const backgrounds = [];
    for (const colorScheme of ['light', 'dark']) {
      const { page } = await open(shop, { colorScheme });
      backgrounds.push(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
    }

    expect(backgrounds).toEqual(['rgb(255, 255, 255)', 'rgb(17, 20, 24)']);
  });

  test('lays the steps out in time, and shows uncovered lines in their source', async () => {
    const { page } = await open(shop);

    const bars = await Promise.all(
      (await page.locator('#steps .track > span').all()).map((bar) => bar.boundingBox()),
    );
    expect(bars).toHaveLength(4);
    for (const [index, { x, width }] of bars.slice(0, -1).entries())
      expect(x + width).toBeLessThan(bars[index + 1].x + 3);
    await page.getByText('api/price.js', { exact: true }).click();
    expect(await page.locator('#coverage .marked').textContent()).toBe(
      "2  if (n < 0) throw new Error('***');",
    );
  });

  test("holds Playwright's screenshot with the test that failed", async () => {
    const root = project({}, { fixture: 'browser-journey', modules: 'newest-runners' });
    appendFileSync(join(root, 'tiergate.yml'), '\nexport: [html]\n');
    const { folder } = await cliRecord(root, [], { env: { HEADING: 'Another shop' } });
    const { page } = await open(folder);

    const image = page.locator('#tests').getByRole('img', { name: /test-failed-1\.png$/ });
    expect(await image.evaluate((shown) => shown.naturalWidth)).toBe(1280);
  });

  test("lists an audit's findings", async () => {
    const { folder } = await cliRecord(project(SHOP), ['audit'], { env });
    const { page } = await open(folder);

    expect(await page.locator('#audit .body .row').first().textContent()).toMatch(/Fix: .*TAU-/s);
  });

  test('finds one of 100,000 tests, and draws only a few', async () => {
    const cases = Array.from({ length: 100_000 }, (_, index) => `<testcase name="case ${index};"/>`);
    const root = project({
      'junit.xml': `<testsuite>${cases.join('\n')}</testsuite>`,
      'tiergate.yml': 'export: [html]',
    });
    const folder = scratchFolder();
    await cli(root, ['report', 'junit.xml', '--output-directory', folder]);
    const { page, names } = await open(folder);

    expect(await names()).toHaveLength(20);
    await page.getByRole('button', { name: 'Show more (99,980 left)' }).click();
    expect(await names()).toHaveLength(520);
    await page.getByRole('searchbox').fill('99999;');
    expect(await names()).toEqual(['case 99999;']);
  });
});
