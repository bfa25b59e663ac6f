import { join } from 'node:path';
import { action, type StartOptions } from '../support/bundle.js';
import { TOKEN } from '../support/github-api.js';
import { project, type Files } from '../support/project.js';

export const MERGE_SHA = 'c'.repeat(40);
export const HEAD_SHA = 'a'.repeat(40);
export const BASE_SHA = 'b'.repeat(40);

/** A JUnit report with one passing test and this many failures, each on a line of its own. */
export function junitFiles(failures: number, words = ''): Files {
  const cases = Array.from({ length: failures }, (_, index) => {
    const line = index + 1;
    const failure = `<failure message="wrong ${line} ${words}">wrong ${line} ${words}\n    at check (cart.test.js:${line}:1)</failure>`;
    return `<testcase name="case ${line} ${words}" file="cart.test.js" line="${line}">${failure}</testcase>`;
  });
  return {
    'cart.test.js': 'check();\n'.repeat(failures + 1),
    'junit.xml': `<testsuite name="cart"><testcase name="passes"/>${cases.join('\n')}</testsuite>`,
  };
}

export function pullRequest({
  from = 'acme/shop',
  labels = [] as string[],
  base = BASE_SHA,
  head = HEAD_SHA,
} = {}) {
  return {
    pull_request: {
      number: 7,
      labels: labels.map((name) => ({ name })),
      head: { sha: head, repo: { full_name: from } },
      base: { sha: base, repo: { full_name: 'acme/shop' } },
    },
  };
}

export function eventEnv(name: string, payload: object) {
  return {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(project({ 'event.json': payload }), 'event.json'),
  };
}

interface Scene extends StartOptions {
  files?: Files;
  inputs?: Record<string, string>;
}

/** The action in `report` mode, on a pull request, with a token for this API. */
export function publishTo(api: { url: string }, { files = junitFiles(1), inputs, env, started }: Scene = {}) {
  return action(
    project(files),
    { mode: 'report', reports: 'junit.xml', token: TOKEN, ...inputs },
    { started, env: { GITHUB_API_URL: api.url, ...eventEnv('pull_request', pullRequest()), ...env } },
  );
}

export function ofLevel<T extends { level: string }>(level: string, { annotations }: { annotations: T[] }) {
  return annotations.filter((annotation) => annotation.level === level);
}

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
export const linesOf = (check: { annotations: { start_line: number }[] }) =>
  check.annotations.map((annotation) => annotation.start_line).sort((a, b) => a - b);
