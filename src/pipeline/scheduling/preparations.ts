import { judgeProcess } from '../../gate/process.js';
import { commandText } from '../../model/command.js';
import { succeeded } from '../../model/execution.js';
import type { Preparation } from '../../model/harness.js';
import { durationText } from '../../model/plain-text.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import type { PreparationResult } from '../../model/record/steps.js';
import { runPreparation } from '../../run/preparation.js';
import type { Session } from '../../run/session.js';
import { shownPath } from '../../system/native-path.js';
import type { RunContext } from '../context.js';
import type { Sections } from './sections.js';

type Kind = PreparationResult['kind'];

// `timeout` is sized for a tier, and a cold install or build can take far longer.
const LEAST_TIMEOUT_MS = 30 * 60_000;

/** Installs and builds. Each runs once, however many steps need it. */
export class Preparations {
  private readonly done = new Map<string, Blocker | null>();

  constructor(
    private readonly context: RunContext,
    private readonly session: Session,
    private readonly sections: Sections,
  ) {}

  /** Gives why the step cannot run, if its install failed. */
  install(step: Step): Promise<Blocker | null> {
    return this.runAll('install', this.context.settings.inputs.install ? step.profile.install : []);
  }

  /** A declared build takes the place of a detected one. */
  build({ build, profile }: Step): Promise<Blocker | null> {
    const detected = this.context.settings.inputs.install ? profile.build : [];
    return this.runAll('build', [...(build.length > 0 ? build : detected), ...profile.prerequisites]);
  }

  private async runAll(kind: Kind, preparations: readonly Preparation[]): Promise<Blocker | null> {
    for (const preparation of preparations) {
      const key = `${preparation.directory}\n${commandText(preparation.command)}`;
      if (!this.done.has(key) && !this.session.cancel.aborted)
        this.done.set(key, await this.run(kind, preparation));
      const blocker = this.done.get(key);
      if (blocker) return blocker;
    }
    return null;
  }

  private async run(kind: Kind, preparation: Preparation): Promise<Blocker | null> {
    const { settings, results, outputDirectory, redactor } = this.context;
    const { directory } = preparation;
    const command = commandText(preparation.command);
    const id = `${kind}-${results.preparations.length + 1}`;
    const timeoutMs = Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
    const where = directory === '.' ? '' : ` in ${directory}`;
    const process = await this.sections.show({
      title: redactor.text(`${kind}${where}: ${command}`),
      work: (output) => runPreparation({ id, preparation, timeoutMs, output }, this.session),
      outcome: (result) => ({
        line: `${kind}${where} ${succeeded(result) ? 'passed' : 'failed'} in ${durationText(result.durationMs)}`,
        passed: succeeded(result),
      }),
    });
    await this.sections.finish();
    const passed = succeeded(process);
    const log = shownPath(outputDirectory, process.log);
    const timing = { exit_code: process.exitCode, duration_ms: Math.round(process.durationMs) };
    results.preparations.push({
      kind,
      directory,
      command,
      passed,
      ...timing,
      log,
      output_tail: passed ? null : process.tail,
    });
    if (passed) return null;
    const { reasons, blockers } = judgeProcess(process, `The ${kind} \`${command}\`${where}`, timeoutMs);
    const category = kind === 'install' ? 'DEPENDENCY_MISSING' : 'BUILD_FAILURE';
    return blockers[0] ?? { cause: reasons.join(' '), remedy: `Mend what ${log} shows.`, category };
  }
}
