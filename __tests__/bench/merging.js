import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { artifactService } from '../support/artifact-service.js';
import { DIST, folderWith, mediansOf, print, withSpread } from './measure.js';

const JOBS = 200;
const TESTS_IN_A_JOB = 100;
const ROUNDS = 5;

function actionRun(service, inputs, files = {}) {
  const workspace = folderWith(files);
  const commands = folderWith({ output: '', summary: '' });
  const env = {
    ...service.env,
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
    PATH: process.env.PATH,
    GITHUB_RUN_ID: '1',
    GITHUB_JOB: inputs.mode,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(commands, 'output'),
    GITHUB_STEP_SUMMARY: join(commands, 'summary'),
  };
  const prepare = () => writeFileSync(env.GITHUB_OUTPUT, '');
  const passed = () => Number(/^passed<<.*\n(\d+)/m.exec(readFileSync(env.GITHUB_OUTPUT, 'utf8'))?.[1]);
  return { command: [process.execPath, join(DIST, 'index.js')], cwd: workspace, env, prepare, passed };
}

/** One job really runs. The others are copies of its record, each with its own place in the matrix. */
async function uploadMatrix(service) {
  const cases = Array.from(
    { length: TESTS_IN_A_JOB },
    (_, index) => `<testcase name="case ${index}" time="0.004"/>`,
  );
  const output = folderWith();
  const inputs = { mode: 'report', reports: 'junit.xml', upload: 'true', 'output-directory': output };
  const job = actionRun(service, inputs, { 'junit.xml': `<testsuite>${cases.join('')}</testsuite>` });
  const check = () => job.passed() === TESTS_IN_A_JOB && service.artifacts.length === 2;
  await mediansOf(1, [{ ...job, check }]);
  service.artifacts.length = 0;

  const record = JSON.parse(readFileSync(join(output, 'results.json'), 'utf8'));
  Object.assign(process.env, service.env);
  const { default: client } = await import('@actions/artifact');
  // The library logs each upload.
  const { write } = process.stdout;
  process.stdout.write = () => true;
  for (let index = 0; index < JOBS; index++) {
    const run = { ...record.run, name: `test (${index})`, job: { ...record.run.job, index, total: JOBS } };
    const folder = folderWith({ 'results.json': JSON.stringify({ ...record, run }) });
    await client.uploadArtifact(
      `tiergate-record-test-${index}-attempt-1-0`,
      [join(folder, 'results.json')],
      folder,
    );
  }
  process.stdout.write = write;
}

export async function benchMerge() {
  const service = await artifactService();
  await uploadMatrix(service);
  const merge = actionRun(service, { mode: 'merge' });
  const check = ({ code }) => code === 0 && merge.passed() === JOBS * TESTS_IN_A_JOB;
  const [figures] = await mediansOf(ROUNDS, [{ ...merge, check }]);
  print(`merge, ${JOBS} uploaded records`, `CPU ${withSpread(figures, 'cpu')}, ${withSpread(figures, 'mb')}`);
  service.close();
}
