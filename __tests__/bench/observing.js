import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import process from 'node:process';
import { DIST, folderWith, mediansOf, print, withSpread } from './measure.js';
import { suites, TALKATIVE } from './running.js';

const passed = ({ code }) => code === 0;

/** Runs the main step of `mode: observe`. Gives the variables of the job's later steps, and those of its post step. */
function startJob(cwd) {
  const temp = folderWith({ path: '', state: '', summary: '' });
  const job = { ...process.env, CI: 'true', GITHUB_WORKSPACE: cwd, RUNNER_TEMP: temp, INPUT_MODE: 'observe' };
  const files = { GITHUB_PATH: join(temp, 'path'), GITHUB_STATE: join(temp, 'state') };
  execFileSync(process.execPath, [join(DIST, 'index.js')], { cwd, env: { ...job, ...files } });
  const [, name, folder] = /^(\w+)<<.*\n(.*)/.exec(readFileSync(files.GITHUB_STATE, 'utf8'));
  return {
    step: { ...job, PATH: readFileSync(files.GITHUB_PATH, 'utf8').trim() + delimiter + process.env.PATH },
    post: {
      ...job,
      [`STATE_${name}`]: folder,
      'INPUT_JOB-STATUS': 'success',
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    },
  };
}

function contenders(script, cwd, env) {
  const file = join(folderWith({ script }), 'script');
  const shells = [
    ['bash', '-e'],
    ['tiergate', 'observe'],
  ];
  return shells.map((shell) => ({ command: [...shell, file], cwd, env, check: passed }));
}

export async function benchObserve() {
  const empty = folderWith();
  const { step } = startJob(empty);
  const [bare, observed] = await mediansOf(21, contenders('true', empty, step));
  const added = (observed.wall - bare.wall).toFixed(3);
  print('observe, a step that checks nothing', `${withSpread(observed, 'wall')}: ${added} s more`);

  const [loud] = await mediansOf(1, [{ ...contenders(TALKATIVE, empty, step)[1], slowReader: true }]);
  print('observe, 300 MB of output, slow reader', `${loud.cpu.toFixed(1)} s CPU, ${loud.mb.toFixed(0)} MB`);

  for (const { name, cwd, bare: words } of suites()) {
    const job = startJob(cwd);
    const [alone, wrapped] = await mediansOf(3, contenders(words.join(' '), cwd, job.step));
    const more = ((wrapped.wall / alone.wall - 1) * 100).toFixed(1);
    print(
      `observe, ${name}`,
      `${withSpread(wrapped, 'wall')} against ${withSpread(alone, 'wall')} bare: ${more}% more`,
    );
    const counted = (run) =>
      passed(run) && readFileSync(job.post.GITHUB_STEP_SUMMARY, 'utf8').includes('600 tests passed');
    const command = [process.execPath, join(DIST, 'post.js')];
    const [post] = await mediansOf(1, [{ command, cwd, env: job.post, check: counted }]);
    print(`observe, the post step after three runs of ${name}`, `${post.wall.toFixed(2)} s`);
  }
}
