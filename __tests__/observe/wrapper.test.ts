import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cli } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project, scratchFolder } from '../support/project.js';
import { startJob, startScript } from './runner.js';

/** What follows `tiergate observe`, and what the runner starts for the same shell. */
const SHELLS = [
  ['{0}', 'bash -e {0}'],
  ['bash {0}', 'bash --noprofile --norc -e -o pipefail {0}'],
  ['sh {0}', 'sh -e {0}'],
  ['-- bash {0}', 'bash {0}'],
  ['bash -eu {0}', 'bash -eu {0}'],
] as const;

const word = fc.stringMatching(/^[a-zé€ %*?-]{0,12}$/);
const simple = fc.oneof(
  word.map((text) => `printf '%s\\n' '${text}'`),
  word.map((text) => `printf '%s' '${text}' >&2`),
  word.map((text) => `echo '::warning::${text}'`),
  word.map((text) => `echo 'x${text}' >/dev/stderr`),
  fc
    .tuple(word, fc.constantFrom('ENV', 'OUTPUT', 'PATH', 'STEP_SUMMARY'))
    .map(([text, file]) => `echo 'name=${text}' >>"$GITHUB_${file}"`),
  fc.integer({ min: 0, max: 255 }).map((code) => `(exit ${code})`),
  fc.constantFrom(
    'true',
    'false | true',
    'cat',
    'pwd',
    'echo "$-"',
    'echo "$UNSET"',
    'printf "\\377\\000\\r"',
    'seq 30000',
    'no-such-program',
    'kill -TERM $$',
    'command -v node',
    'node -e "console.log(process.env.PLAIN); process.exitCode = 3"',
    'echo "PYTHONPATH=$PYTHONPATH:src" >>"$GITHUB_ENV"',
    'echo "PATH=$PWD/bin:$PATH" >>"$GITHUB_ENV"',
    'echo "NODE_OPTIONS=$NODE_OPTIONS" >>"$GITHUB_OUTPUT"',
    'printenv with-dash',
  ),
);
const line = fc.oneof(
  { arbitrary: simple, weight: 4 },
  fc.tuple(simple, fc.constantFrom('&&', '||', ';'), simple).map((parts) => parts.join(' ')),
  simple.map((command) => `! ${command}`),
  fc.tuple(simple, simple).map(([first, second]) => `if ${first}; then ${second}; fi`),
);

describeWith(['bash'], 'tiergate observe', () => {
  let PATH: string;
  let cwd: string;
  beforeAll(async () => {
    cwd = project();
    ({ PATH } = await startJob(cwd));
  });
  const observed = (script: string, env = {}, shell = '{0}') =>
    startScript(`tiergate observe ${shell}`, script, cwd, { PATH, ...env });

  test('gives the same output, exit code and runner files as the shell alone', async () => {
    const variables = fc.record(
      {
        NODE_OPTIONS: fc.constant('--no-warnings'),
        PYTHONPATH: word,
        INPUT: word,
        PLAIN: word,
        'with-dash': word,
      },
      { requiredKeys: [] },
    );
    const scripts = fc.array(line, { minLength: 1, maxLength: 8, size: 'max' }).map((all) => all.join('\n'));
    await fc.assert(
      fc.asyncProperty(scripts, fc.constantFrom(...SHELLS), variables, async (script, [ours, own], env) => {
        const bare = await startScript(own, script, cwd, { PATH, ...env }).ended;
        expect(await observed(script, env, ours).ended).toEqual(bare);
      }),
      { seed: 25, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) },
    );
  }, 300_000);

  test("a step's NODE_OPTIONS reach its programs, and not the wrapper", async () => {
    const run = await observed('echo "$NODE_OPTIONS"', { NODE_OPTIONS: '--require ./missing.js' }).ended;

    expect(run).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(/^--require \.\/missing/),
    });
  });

  test('a server that keeps the pipes lives on, and its output still reaches the runner', async () => {
    const folder = scratchFolder();
    const server = `(until [ -f '${folder}/go' ]; do sleep 0.05; done; echo late; echo later >&2; touch '${folder}/lived') &`;
    const run = observed(`${server}\necho early`);
    await run.exited;
    await observed(`touch '${folder}/go'`).ended;

    expect(await run.ended).toMatchObject({ code: 0, stdout: 'early\nlate\n', stderr: 'later\n' });
    expect(existsSync(join(folder, 'lived'))).toBe(true);
  });

  test('a signal reaches the script', async () => {
    const run = observed('trap "echo cleaned; exit 7" INT\necho ready\nwhile :; do sleep 0.05; done');
    while (!run.output.stdout) await sleep(20);
    run.child.kill('SIGINT');

    expect(await run.ended).toMatchObject({ code: 7, stdout: 'ready\ncleaned\n' });
  });

  test('in a container the default shell is sh, and the script runs even if it cannot be recorded', async () => {
    const job = await startJob(cwd, { 'job-container': 'a1b2' });
    writeFileSync(join(dirname(job.main.addedPaths[0]), 'steps'), 'not a folder');
    const script = 'ps -o comm= -p $$; exit 4';
    const run = await startScript('tiergate observe {0}', script, cwd, { PATH: job.PATH }).ended;

    expect(run).toMatchObject({ code: 4, stdout: expect.stringMatching(/^(\/bin\/)?sh\n$/), stderr: '' });
  });

  test('a container that inherits NODE_OPTIONS gets no listener that it could not load', async () => {
    const run = await observed(': docker run -e NODE_OPTIONS image; echo "$NODE_OPTIONS"').ended;

    expect(run.stdout).toBe('\n');
  });

  test('the script runs without a temporary folder', async () => {
    const run = await observed('echo ran', { TMPDIR: '/no/such/folder' }).ended;

    expect(run).toMatchObject({ code: 0, stdout: 'ran\n', stderr: '' });
  });

  test('outside a job it only runs the script, and wrong usage says what to write', async () => {
    const root = project({ script: 'echo ran; exit 3' });

    expect(await cli(root, ['observe', 'script'])).toMatchObject({ code: 3, stdout: 'ran\n' });
    for (const args of [[], ['fish', 'script'], ['missing']]) {
      const { code, stderr } = await cli(root, ['observe', ...args]);
      expect([code, stderr]).toEqual([2, expect.stringContaining('shell: tiergate observe {0}')]);
    }
  });
});
