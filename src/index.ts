import module from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The launchers in dist/ each call one of these. Imports are lazy, so that each pays only for its own code.

/** From Node 22.8: https://nodejs.org/api/module.html#moduleenablecompilecachecachedir */
type CompileCaching = { enableCompileCache?(directory: string): unknown };

function listenersBeside(launcherUrl: string): string {
  return join(dirname(fileURLToPath(launcherUrl)), 'listeners');
}

/** Once nothing is left to do or to write, this spares the time that Node takes to free its memory. */
function exitPromptly(): void {
  process.once('beforeExit', () => process.exit());
}

export async function action(launcherUrl: string): Promise<void> {
  const { runAction } = await import('./action/main.js');
  await runAction(listenersBeside(launcherUrl));
  exitPromptly();
}

export async function post(launcherUrl: string): Promise<void> {
  const { runPost } = await import('./action/post.js');
  await runPost(listenersBeside(launcherUrl));
}

export async function cli(launcherUrl: string): Promise<void> {
  if (process.argv[2] === 'observe' && !/^(-h|--help)$/.test(process.argv[3] ?? '')) {
    // Every step of an observed job starts this code. The job's folder is named as in observe/job-folder.ts.
    const job = process.env.TIERGATE_OBSERVED_JOB;
    if (job) (module as CompileCaching).enableCompileCache?.(join(job, 'compiled'));
    const { runWrapper } = await import('./observe/wrapper/wrapper.js');
    return runWrapper(process.argv.slice(3), listenersBeside(launcherUrl), async (...given) =>
      (await import('./history/tests/observed.js')).chooseForScript(...given),
    );
  }
  const { runCli } = await import('./cli/main.js');
  process.exitCode = await runCli(process.argv.slice(2), listenersBeside(launcherUrl));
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
