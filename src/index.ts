import module from 'node:module';
import { join } from 'node:path';

// The launchers in dist/ each call one of these with their folder. Imports are lazy, so that each pays only for its own code.

/** From Node 22.8: https://nodejs.org/api/module.html#moduleenablecompilecachecachedir */
type CompileCaching = { enableCompileCache?(directory: string): unknown };

const listenersIn = (dist: string): string => join(dist, 'listeners');

/**
 * V8 collects garbage ahead of need, and optimises code that will hardly run again. Each costs a short run about a
 * tenth of its CPU time. Call this after the imports: a changed flag makes V8 compile Node's own modules again.
 * https://nodejs.org/api/v8.html#v8setflagsfromstringflags
 */
async function tuneForShortRun(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-incremental-marking');
  // Ten times the defaults. Node 20 does not know these flags.
  if (parseInt(process.versions.node) >= 22)
    setFlagsFromString('--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=30000');
}

/** Once nothing is left to do or to write, this spares the time that Node takes to free its memory. */
function exitPromptly(): void {
  process.once('beforeExit', () => process.exit());
}

export async function action(dist: string): Promise<void> {
  const { runAction } = await import('./action/main.js');
  await tuneForShortRun();
  await runAction(listenersIn(dist));
  exitPromptly();
}

export async function post(dist: string): Promise<void> {
  const { runPost } = await import('./action/post.js');
  await runPost(listenersIn(dist));
}

export async function cli(dist: string): Promise<void> {
  if (process.argv[2] === 'observe' && !/^(-h|--help)$/.test(process.argv[3] ?? '')) {
    // Every step of an observed job starts this code. The job's folder is named as in observe/job-folder.ts.
    const job = process.env.TIERGATE_OBSERVED_JOB;
    if (job) (module as CompileCaching).enableCompileCache?.(join(job, 'compiled'));
    const { runWrapper } = await import('./observe/wrapper/wrapper.js');
    return runWrapper(process.argv.slice(3), listenersIn(dist), async (...given) =>
      (await import('./history/tests/observed.js')).chooseForScript(...given),
    );
  }
  const { runCli } = await import('./cli/main.js');
  await tuneForShortRun();
  process.exitCode = await runCli(process.argv.slice(2), listenersIn(dist));
  exitPromptly();
}

export async function cache(): Promise<void> {
  const { runCache } = await import('./action/cache-process.js');
  // The library leaves connections open.
  process.exit(await runCache(process.argv.slice(2)));
}

export async function artifacts(): Promise<void> {
  const { runArtifacts } = await import('./action/artifacts/process.js');
  await runArtifacts(process.argv.slice(2));
  // After a fault, other transfers may still be under way.
  process.exit();
}
