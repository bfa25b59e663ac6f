import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLocator } from '../../src/locate/locator.js';
import type { Command } from '../../src/model/command.js';
import { DEFAULT_CONFIG, DEFAULT_INPUTS } from '../../src/model/defaults.js';
import type { CommandProfile } from '../../src/model/harness.js';
import type { Step } from '../../src/model/plan.js';
import type { StepOptions } from '../../src/model/settings.js';
import { scanFolder } from '../../src/scan/folder.js';
import type { RunContext } from '../../src/step/context.js';
import { Sections } from '../../src/step/sections.js';
import { executeStep } from '../../src/step/step.js';
import { Redactor } from '../../src/system/redaction.js';
import { PROFILE, stepWith } from '../support/plan-data.js';
import { scratchFolder } from '../support/project.js';

export function stepOf(
  command: Command,
  options: Partial<StepOptions> = {},
  profile: Partial<CommandProfile> = {},
) {
  return stepWith({
    id: 'e2e',
    tier: 'e2e',
    command,
    timeoutMs: 120_000,
    profile: { ...PROFILE, ...profile },
    options,
  });
}

/** A run's context, and what its host sees of it. */
export function contextIn(root: string, extraEnv: NodeJS.ProcessEnv = {}, redact: string[] = []) {
  const env = { PATH: process.env.PATH, ...extraEnv };
  const controller = new AbortController();
  const seen = { live: '', masks: [] as string[], journal: '' };
  const output = (text: string) => void (seen.live += text);
  const progress = { begin() {}, end() {}, output, mask: (secret) => seen.masks.push(secret) };
  const tree = scanFolder(root);
  const context = {
    host: { env, progress, cancel: controller.signal, rememberTeardowns: (file) => (seen.journal = file) },
    settings: { workspace: { root, base: '.' }, inputs: DEFAULT_INPUTS, config: DEFAULT_CONFIG },
    root,
    outputDirectory: scratchFolder(),
    redactor: Redactor.fromEnvironment(env, redact, []),
    tree,
    locator: createLocator(() => tree, root, String),
    sections: new Sections(progress),
  } as unknown as RunContext;
  return {
    context,
    seen,
    output,
    cancel: () => controller.abort(),
    kept: (path: string) => readFileSync(join(context.outputDirectory, path)),
    async run(step: Step) {
      const job = { step, serves: undefined, repeatsTests: false, pooled: false, blockers: [] };
      const { lifecycle, command } = await executeStep(job, output, context);
      return { ...lifecycle, result: command?.process };
    },
  };
}
