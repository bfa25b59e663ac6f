import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join, resolve } from 'node:path';
import process from 'node:process';
import { text as textOf } from 'node:stream/consumers';
import { parse } from 'yaml';
import { DIST, REPOSITORY, commitAll, folderWith, git, mediansOf, print, withSpread } from './measure.js';

const TESTS_IN_A_SUITE = 50;
const SOURCE_FILES = 200;
const FAILURES = 20;
/** For each number of tests. */
const ROUNDS = new Map([
  [100, 21],
  [100_000, 5],
  [1_000_000, 1],
]);

// Each action takes the ones that it declares. Every other input has its default.
const INPUTS = {
  mode: 'report',
  reports: 'junit.xml',
  path: 'junit.xml',
  report_paths: 'junit.xml',
  reporter: 'jest-junit',
  name: 'bench',
  // dorny/test-reporter posts a check only with this.
  'use-actions-summary': 'false',
  token: 'not-a-token',
};

/** In jest-junit's dialect. The failures are spread evenly over the tests. */
function suiteOf(index, tests) {
  const fails = (position) => (index * TESTS_IN_A_SUITE + position) % (tests / FAILURES) === 0;
  const file = `src/module${index % SOURCE_FILES}.test.js`;
  const cases = Array.from({ length: TESTS_IN_A_SUITE }, (_, position) => {
    const name = `module ${index} handles the case number ${position}`;
    const failure = `<failure>Error: expect(received).toBe(expected)\n\nExpected: 1\nReceived: 2\n    at Object.&lt;anonymous&gt; (/ci/${file}:3:9)</failure>`;
    return `<testcase classname="${name}" name="${name}" time="0.004">${fails(position) ? failure : ''}</testcase>\n`;
  });
  const failures = cases.filter((_, position) => fails(position)).length;
  return `<testsuite name="module ${index}" errors="0" failures="${failures}" skipped="0" timestamp="2026-01-01T00:00:00" time="0.2" tests="${TESTS_IN_A_SUITE}">\n${cases.join('')}</testsuite>\n`;
}

/** Leaves the checkout on the merge commit that GitHub makes for a pull request, and gives the event's payload. */
function openPullRequest(cwd) {
  const base = git(cwd, 'rev-parse', 'HEAD');
  appendFileSync(join(cwd, 'src/module0.test.js'), '2;\n');
  git(cwd, 'commit', '-qam', 'change');
  const head = git(cwd, 'rev-parse', 'HEAD');
  git(cwd, 'checkout', '-q', '--detach', base);
  git(cwd, 'merge', '-q', '--no-ff', '-m', 'merge', head);
  const repo = { full_name: 'acme/shop' };
  return { pull_request: { number: 1, labels: [], base: { sha: base, repo }, head: { sha: head, repo } } };
}

function repositoryWith(tests) {
  const sources = Array.from({ length: SOURCE_FILES }, (_, index) => [
    `src/module${index}.test.js`,
    '1;\n'.repeat(9),
  ]);
  const suites = Array.from({ length: tests / TESTS_IN_A_SUITE }, (_, index) => suiteOf(index, tests));
  const root = commitAll(folderWith(Object.fromEntries(sources)));
  const event = openPullRequest(root);
  writeFileSync(
    join(root, 'junit.xml'),
    `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="jest tests" tests="${tests}" time="1">\n${suites.join('')}</testsuites>\n`,
  );
  return { workspace: root, event };
}

/** Takes every request, and counts the annotations that check runs are given. */
async function checksApi() {
  const api = { annotations: 0 };
  const server = createServer(async (request, response) => {
    const { output } = JSON.parse((await textOf(request)) || '{}');
    if (request.url.includes('/check-runs')) api.annotations += output?.annotations?.length ?? 0;
    response.writeHead(request.method === 'POST' ? 201 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ id: 1, url: api.url, html_url: api.url }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(api, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
  });
}

/** As the runner would start it, with the API on loopback. */
function contender(folder, { workspace, event }, api) {
  const { inputs, runs } = parse(readFileSync(join(folder, 'action.yml'), 'utf8'));
  const files = folderWith({ output: '', summary: '', state: '', event: JSON.stringify(event) });
  const given = Object.entries(inputs).map(([name, { default: fallback = '' }]) => [
    `INPUT_${name.toUpperCase()}`,
    INPUTS[name] ?? (String(fallback).includes('${{') ? '' : String(fallback)),
  ]);
  const env = {
    ...Object.fromEntries(given),
    PATH: process.env.PATH,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: api.url,
    GITHUB_SERVER_URL: api.url,
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SHA: git(workspace, 'rev-parse', 'HEAD'),
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(files, 'event'),
    GITHUB_OUTPUT: join(files, 'output'),
    GITHUB_STATE: join(files, 'state'),
    GITHUB_STEP_SUMMARY: join(files, 'summary'),
  };
  function prepare() {
    api.annotations = 0;
    for (const file of [env.GITHUB_OUTPUT, env.GITHUB_STEP_SUMMARY]) writeFileSync(file, '');
  }
  const check = () =>
    api.annotations > 0 && /^failed<<.*\n[1-9]/m.test(readFileSync(env.GITHUB_OUTPUT, 'utf8'));
  const isPeer = folder !== REPOSITORY;
  const command = [process.execPath, isPeer ? join(folder, runs.main) : join(DIST, 'index.js')];
  return { command, cwd: workspace, env, prepare, check, mayFail: isPeer };
}

export async function benchReports({ peers, size }) {
  const api = await checksApi();
  for (const [tests, rounds] of ROUNDS) {
    if (size && tests !== size) continue;
    const checkout = repositoryWith(tests);
    const folders = [REPOSITORY, ...peers.map((peer) => resolve(peer))];
    const [own, ...others] = await mediansOf(
      rounds,
      folders.map((folder) => contender(folder, checkout, api)),
    );
    const text = (figures) =>
      figures.failure ?? `CPU ${withSpread(figures, 'cpu')}, ${withSpread(figures, 'mb')}`;
    const finished = others.filter(({ failure }) => !failure);
    const share = (figure) => (own[figure] / Math.min(...finished.map((other) => other[figure]))).toFixed(2);
    const compared = others
      .map((other, index) => `; ${basename(folders[index + 1])} ${text(other)}`)
      .join('');
    const shares =
      finished.length > 0 ? `; ${share('cpu')} of the best CPU, ${share('mb')} of the best memory` : '';
    print(`report, ${tests.toLocaleString('en')} tests`, `${text(own)}${compared}${shares}`);
  }
  api.close();
}
