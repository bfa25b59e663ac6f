import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../../src/model/command.js';
import { succeeded, type ProcessResult } from '../../src/model/execution.js';
import type { CommandProfile } from '../../src/model/harness.js';
import type { Step } from '../../src/model/plan.js';
import type { StepOptions } from '../../src/model/settings.js';
import type { Session } from '../../src/run/session.js';
import { runStep, type StepRequest } from '../../src/run/step.js';
import { Redactor } from '../../src/system/redaction.js';
import { scratchFolder } from '../support/project.js';

export function stepOf(
  command: Command,
  options: Partial<StepOptions> = {},
  profile: Partial<CommandProfile> = {},
) {
  const none = { setup: null, onFailure: null, teardown: null, verifyTeardown: null };
  return {
    id: 'e2e',
    tier: 'e2e',
    project: '.',
    directory: '.',
    command,
    timeoutMs: 120_000,
    profile: { tools: [], env: {}, path: [], ...profile },
    options: { ...none, env: {}, evidence: [], requires: { tools: {}, env: [] }, ...options },
  } as unknown as Step;
}

/** A session, and what its host sees of it. */
export function sessionIn(root: string, extraEnv: NodeJS.ProcessEnv = {}, redact: string[] = []) {
  const env = { PATH: process.env.PATH, ...extraEnv };
  const controller = new AbortController();
  const seen = { live: '', masks: [] as string[], journal: '' };
  const output = (text: string) => void (seen.live += text);
  const session: Session = {
    root,
    env,
    outputDirectory: scratchFolder(),
    redactor: Redactor.fromEnvironment(env, redact, []),
    cancel: controller.signal,
    mask: (secret) => seen.masks.push(secret),
    rememberTeardowns: (file) => (seen.journal = file),
  };
  return {
    session,
    seen,
    output,
    cancel: () => controller.abort(),
    kept: (path: string) => readFileSync(join(session.outputDirectory, path)),
    async run(step: Step, more: Partial<StepRequest> = {}) {
      let result: ProcessResult | undefined;
      const exercise: StepRequest['exercise'] = async ({ launch }) => ({
        failed: !succeeded((result = await launch({}))),
      });
      return { ...(await runStep({ step, output, exercise, ...more }, session)), result };
    },
  };
}
