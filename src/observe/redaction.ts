import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { secretsInEnvironment } from '../checkout/secrets.js';
import { workflowFiles } from '../checkout/workflows.js';
import { filledSecrets, workflowSecrets } from '../scan/ci/secrets.js';
import type { RunContext } from '../step/context.js';
import { LogFile } from '../system/process/log-file.js';
import { isTrivial } from '../system/secrets/known-values.js';
import { maskRequests } from '../system/secrets/mask-requests.js';
import { readTextChunks } from '../system/text.js';
import { LOG_FILE } from './job-folder.js';
import type { RecordedStep } from './recorded.js';
import type { RanStep } from './workflow.js';

const MAY_BE_TOKEN = /(?=[\w+=-]*\d)(?=[\w+=-]*[A-Za-z])[\w+=-]{16,}/g;

function outputOf({ folder }: RecordedStep): AsyncIterable<string> | readonly string[] {
  const file = join(folder, LOG_FILE);
  return existsSync(file) ? readTextChunks(file) : [];
}

/** Without the workflow's text, a step's own variables may be secrets, and so may any token that it was given. */
function possibleSecrets({ script, env }: RecordedStep, { host }: RunContext): string[] {
  const given = Object.entries(env).flatMap(([name, value = '']) =>
    /^(GITHUB_|RUNNER_|PATH$)/i.test(name) || isAbsolute(value) || isTrivial(value) ? [] : { name, value },
  );
  const own = given.filter(({ name, value }) => value !== host.env[name]);
  const texts = [script, ...given.map(({ value }) => value)];
  return [...own.map(({ value }) => value), ...texts.flatMap((text) => text.match(MAY_BE_TOKEN) ?? [])];
}

/** Tells the redactor the secrets of every step before any output is read, since one step may print another's. */
export async function learnSecrets(steps: readonly RanStep[], context: RunContext): Promise<void> {
  const { redactor, tree, root } = context;
  const secrets = workflowSecrets(tree, workflowFiles(root));
  for (const { written, recorded } of steps) {
    redactor.addVariables(recorded.env);
    const values = [
      ...(await secretsInEnvironment(tree, root, recorded.env)),
      ...(written.run
        ? (filledSecrets(written.run, recorded.script, secrets) ?? [])
        : possibleSecrets(recorded, context)),
    ];
    for (const value of values) redactor.add(value);
    const requests = maskRequests((value) => redactor.add(value));
    for await (const text of outputOf(recorded)) requests.write(text);
    requests.end();
  }
}

/** Copies a step's output to `path` without its secrets. */
export async function keepLog(step: RecordedStep, path: string, { redactor }: RunContext): Promise<LogFile> {
  const log = new LogFile(path);
  const filter = redactor.stream();
  for await (const text of outputOf(step)) log.write(filter.write(text));
  log.write(filter.end());
  log.close();
  return log;
}
