// This runs in every node process of a step, so it loads nothing more until it has seen a runner.
import type { Hook, Settings, Sighting } from './hook.cjs';

type Signs = readonly (readonly [hook: string, path: RegExp])[];

/** CommonJS modules. They show a runner that is called through its API as well. */
const MODULES: Signs = [
  ['jest', /[\\/]@jest[\\/]core[\\/]build[\\/](index|jest)\.js$/],
  ['jest-config', /[\\/]jest-config[\\/]build[\\/]index\.js$/],
  ['mocha', /[\\/]lib[\\/]mocha\.c?js$/],
  ['jasmine', /[\\/]jasmine[\\/]lib[\\/](jasmine|parallel_runner)\.js$/],
  ['tape', /[\\/]tape[\\/]lib[\\/]results\.js$/],
];

/** Main scripts, with their links followed. */
const PROGRAMS: Signs = [
  ['vitest-legacy', /[\\/]vitest\.mjs$/],
  ['ava', /[\\/]ava[\\/](entrypoints[\\/])?cli\.m?js$/],
  ['playwright', /[\\/](playwright|@playwright[\\/][\w-]+)[\\/]cli\.js$/],
  ['tap', /[\\/]tap[\\/](bin[\\/]run\.js|dist[\\/]esm[\\/]run\.mjs)$/],
  ['yarn', /[\\/]yarn(pkg|-[\w.-]+)?(\.c?js)?$/],
  ['console-only', /[\\/](karma[\\/]bin[\\/]karma|bin[\\/]cypress|bin[\\/]stryker)(\.js)?$/],
];

/** Main scripts that start a runner, and whose exit code counts by itself. */
const WRAPPER = /\/(c8|nyc)\/bin\/\1\.js$/;

/**
 * Frames of the code that listens for `unhandledRejection` as a run starts:
 * https://github.com/nodejs/node/blob/v22.18.0/lib/internal/test_runner/harness.js
 * https://github.com/vitest-dev/vitest/blob/v3.2.4/packages/vitest/src/node/logger.ts
 */
const NODE_TEST = 'node:internal/test_runner/harness';
const VITEST = /file:\S*\/dist\/chunks\/cli-api\.[\w-]+\.js/;

export function listen(settings: Settings): void {
  if (process.versions.bun || process.versions.deno) return;
  const inside = process.env.TIERGATE_INSIDE_RUNNER;
  if (inside === 'node-test') {
    const sighting = { settings, file: process.argv[1] ?? '' };
    engage('console-only', sighting);
    if (!process.env.NODE_TEST_CONTEXT) return;
    if (settings.hasFiles) engage('node-test-skip', sighting);
    onRejectionListener((stack) => stack.includes(NODE_TEST) && engage('node-test-child', sighting));
  } else if (!inside) {
    restoreShim(settings);
    noteStart();
    watchProgram(settings);
    watchModules(settings);
    watchSetUps(settings);
  }
}

function engage(hook: string, sighting: Sighting): void {
  try {
    const { isMainThread } = module.require('worker_threads') as typeof import('node:worker_threads');
    if (isMainThread) (module.require(`./${hook}.cjs`) as Hook).listen(sighting);
  } catch {
    // The runner is not as we know it. Its reports or its console output are read instead.
  }
}

function engageOn(signs: Signs, sighting: Sighting): void {
  const sign = signs.find(([, path]) => path.test(sighting.file));
  if (sign) engage(sign[0], sighting);
}

/** The shim has left PATH to find node. The scripts that this process starts need it again. */
function restoreShim({ hasShim, folder }: Settings): void {
  const { PATH } = process.env;
  if (hasShim && PATH && !PATH.startsWith(`${folder}:`)) process.env.PATH = `${folder}:${PATH}`;
}

/** In an observed job, a step's tier comes from the programs that started in it: see `observe/job-folder.ts`. */
function noteStart(): void {
  const folder = process.env.TIERGATE_STARTED;
  if (!folder) return;
  try {
    const { writeFileSync } = module.require('fs') as typeof import('node:fs');
    const words = [process.cwd(), ...process.argv.slice(1)];
    writeFileSync(`${folder}/${process.pid}.node`, `${words.join('\0')}\0`, { flag: 'wx' });
  } catch {
    // The step's script still says what it calls.
  }
}

function recordExit(settings: Settings, runner: string): void {
  const { isMainThread } = module.require('worker_threads') as typeof import('node:worker_threads');
  if (isMainThread)
    (module.require('./exit-record.cjs') as typeof import('./exit-record.cjs')).openExitRecord(
      settings,
      runner,
    );
}

function watchProgram(settings: Settings): void {
  try {
    if (process.execArgv.includes('--test')) {
      recordExit(settings, 'node-test');
      return engage('node-test-narrowing', { settings, file: '' });
    }
    const file = require.resolve(process.argv[1] ?? '');
    const path = file.replace(/\\/g, '/');
    const runner = settings.runners.find(({ main }) => new RegExp(main).test(path));
    const id = runner?.id ?? WRAPPER.exec(path)?.[1];
    if (id) recordExit(settings, id);
    if (runner && !runner.hooked) engage('console-only', { settings, file });
    engageOn(PROGRAMS, { settings, file });
  } catch {
    // There is no main script, as under `node -e`.
  }
}

function watchModules(settings: Settings): void {
  const modules = Object.getPrototypeOf(module) as { load: (this: NodeJS.Module, file: string) => void };
  const { load } = modules;
  modules.load = function (...args) {
    load.apply(this, args);
    engageOn(MODULES, { settings, file: args[0], exported: this.exports });
  };
}

/** No module hook sees node:test or vitest arrive, but each listens for rejections as it sets up a run. */
function onRejectionListener(inspect: (stack: string) => unknown): void {
  process.on('newListener', (event: string) => {
    if (event === 'unhandledRejection') inspect(String(new Error().stack));
  });
}

function watchSetUps(settings: Settings): void {
  // Without a process for each file, node:test has set up before it loads us.
  const isSetUp = process.execArgv.includes('--test') && process.listenerCount('unhandledRejection') > 0;
  if (isSetUp) engage('node-test', { settings, file: '' });
  onRejectionListener((stack) => {
    const vitest = VITEST.exec(stack);
    if (vitest) engage('vitest', { settings, file: vitest[0] });
    else if (stack.includes(NODE_TEST)) engage('node-test', { settings, file: '' });
  });
}
