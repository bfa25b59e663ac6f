import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join, resolve } from 'node:path';
import process from 'node:process';
import { parse } from 'yaml';
import { REPOSITORY, bestOf, folderWith, print } from './measure.js';

const TESTS_IN_A_SUITE = 50;
const SOURCE_FILES = 200;
/** For each number of tests. */
const ROUNDS = new Map([
  [100, 11],
  [100_000, 3],
  [1_000_000, 1],
]);

// Each action takes the ones that it declares. All write a job summary, and none needs to post a check.
const INPUTS = {
  mode: 'report',
  check: 'false',
  reports: 'junit.xml',
  path: 'junit.xml',
  report_paths: 'junit.xml',
  reporter: 'jest-junit',
  name: 'bench',
  'list-suites': 'failed',
  'list-tests': 'failed',
  annotate_only: 'true',
  fail_on_failure: 'true',
  token: 'not-a-token',
};

/** In jest-junit's dialect, with one failure in a hundred. */
function suiteOf(index) {
  const file = `src/module${index % SOURCE_FILES}.test.js`;
  const cases = Array.from({ length: TESTS_IN_A_SUITE }, (_, position) => {
    const name = `module ${index} handles the case number ${position}`;
    const failure = `<failure>Error: expect(received).toBe(expected)\n\nExpected: 1\nReceived: 2\n    at Object.&lt;anonymous&gt; (/ci/${file}:3:9)</failure>`;
    return `<testcase classname="${name}" name="${name}" time="0.004">${index % 2 === 0 && position === 0 ? failure : ''}</testcase>\n`;
  });
  return `<testsuite name="module ${index}" errors="0" failures="${1 - (index % 2)}" skipped="0" timestamp="2026-01-01T00:00:00" time="0.2" tests="${TESTS_IN_A_SUITE}">\n${cases.join('')}</testsuite>\n`;
}

function repositoryWith(tests) {
  const sources = Array.from({ length: SOURCE_FILES }, (_, index) => [
    `src/module${index}.test.js`,
    '1;\n'.repeat(9),
  ]);
  const suites = Array.from({ length: tests / TESTS_IN_A_SUITE }, (_, index) => suiteOf(index));
  const root = folderWith(Object.fromEntries(sources));
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
  ])
    execFileSync('git', args, { cwd: root });
  writeFileSync(
    join(root, 'junit.xml'),
    `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="jest tests" tests="${tests}" time="1">\n${suites.join('')}</testsuites>\n`,
  );
  return root;
}

/** As the runner would start it, with the API on loopback. */
function contender(folder, workspace, api) {
  const { inputs, runs } = parse(readFileSync(join(folder, 'action.yml'), 'utf8'));
  const files = folderWith({ output: '', summary: '', state: '', event: '{}' });
  const given = Object.entries(inputs).map(([name, { default: fallback = '' }]) => [
    `INPUT_${name.toUpperCase()}`,
    INPUTS[name] ?? (String(fallback).includes('${{') ? '' : String(fallback)),
  ]);
  const env = {
    ...Object.fromEntries(given),
    PATH: process.env.PATH,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: api,
    GITHUB_SERVER_URL: api,
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SHA: 'c'.repeat(40),
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: join(files, 'event'),
    GITHUB_OUTPUT: join(files, 'output'),
    GITHUB_STATE: join(files, 'state'),
    GITHUB_STEP_SUMMARY: join(files, 'summary'),
  };
  function check() {
    const outputs = readFileSync(env.GITHUB_OUTPUT, 'utf8');
    // So that the next round cannot pass on this one's outputs.
    writeFileSync(env.GITHUB_OUTPUT, '');
    return /^failed<<.*\n[1-9]/m.test(outputs);
  }
  const command = [process.execPath, join(folder, runs.main)];
  return { command, cwd: workspace, env, check, mayFail: folder !== REPOSITORY };
}

export async function benchReports({ peers, size }) {
  const server = createServer((request, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = `http://127.0.0.1:${server.address().port}`;
  for (const [tests, rounds] of ROUNDS) {
    if (size && tests !== size) continue;
    const workspace = repositoryWith(tests);
    const folders = [REPOSITORY, ...peers.map((peer) => resolve(peer))];
    const [own, ...others] = await bestOf(
      rounds,
      folders.map((folder) => contender(folder, workspace, api)),
    );
    const text = ({ cpu, mb, failure }) => failure ?? `${cpu.toFixed(2)} s CPU, ${mb.toFixed(0)} MB`;
    const finished = others.filter(({ failure }) => !failure);
    const share = (figure) => (own[figure] / Math.min(...finished.map((other) => other[figure]))).toFixed(2);
    const compared = others
      .map((other, index) => `; ${basename(folders[index + 1])} ${text(other)}`)
      .join('');
    const shares =
      finished.length > 0 ? `; ${share('cpu')} of the best CPU, ${share('mb')} of the best memory` : '';
    print(`report, ${tests.toLocaleString('en')} tests`, `${text(own)}${compared}${shares}`);
  }
  server.close();
}
