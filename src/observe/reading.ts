import { join } from 'node:path';
import { toolById } from '../catalog/catalog.js';
import { runsTests } from '../detect/script/invocation.js';
import type { ScriptReader } from '../detect/script/reader.js';
import { uniqueBy } from '../model/collections.js';
import { DEFAULT_COVERAGE_TARGET, DEFAULT_STEP_OPTIONS } from '../model/defaults.js';
import type { ProcessResult } from '../model/execution.js';
import type { Inspect } from '../model/harness.js';
import { runsTests as runsTestsFor, type Step } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import { WHOLE_STEP } from '../model/scope.js';
import type { Tier } from '../model/tiers.js';
import { fileNameFor } from '../record/output-directory.js';
import type { RunContext } from '../step/context.js';
import { listenerFilesIn, type Listened } from '../step/listening.js';
import { Collector } from '../step/results/collector.js';
import { readResults, type RunFacts } from '../step/run-scoped.js';
import { readRunnerExits } from '../step/runner-exits.js';
import { removeIfPossible } from '../system/folders.js';
import { RetryCollector, wasRetried } from './attempts.js';
import { RESULTS_FOLDER } from './job-folder.js';
import { keepLog } from './redaction.js';
import type { ReportFinder } from './reports.js';
import { mayHaveTested, testTiers, toolIds, toolsOfStep, workOf, type StepTools } from './started.js';
import type { RanStep } from './workflow.js';

/** Lint comes first, and keeps the findings that do not say of which kind they are. */
const CHECKING_TIERS: readonly Tier[] = ['lint', 'typecheck', 'mutation'];

export interface ReadingContext extends RunContext {
  readonly read: ScriptReader;
  readonly inspect: Inspect;
  readonly finder: ReportFinder;
}

/** What a step of the workflow did for one tier. */
export interface TierWork {
  readonly step: Step;
  readonly collector: Collector;
  readonly facts: RunFacts;
  /** The other tiers that the same tests serve. */
  readonly serves: readonly Step[];
}

export interface StepReading extends RanStep {
  readonly tools: StepTools;
  /** Empty for a step that checked nothing. */
  readonly work: readonly TierWork[];
}

/** The tool applies the repository's own threshold by itself. */
function coverageTarget({ settings: { inputs, config } }: RunContext, own: number | null): number | null {
  const declared = inputs.tiers?.includes('coverage') ? (own ?? DEFAULT_COVERAGE_TARGET) : null;
  return (inputs.coverageTarget ?? config.coverage.target ?? declared) || null;
}

/** Reads one step of the workflow, once for each tier in which it may have worked. */
class StepReader {
  private readonly work: TierWork[] = [];

  constructor(
    private readonly ran: RanStep,
    private readonly tools: StepTools,
    private readonly listened: Listened,
    private readonly context: ReadingContext,
  ) {}

  async readAll(): Promise<TierWork[]> {
    if (mayHaveTested(this.tools)) await this.readTests();
    if (this.work.length === 0 && reportsCoverage(this.tools)) await this.readCoverage();
    const tiers = CHECKING_TIERS.filter((tier) => workOf(this.tools, tier).length > 0);
    for (const tier of tiers) await this.readChecks(tier, tiers.includes('typecheck'));
    return this.work;
  }

  /** The first tier's id is the step's name. */
  private stepOf(tier: Tier, isFirst = this.work.length === 0): Step {
    const { written, recorded } = this.ran;
    const { directory, started, runners } = this.tools;
    const profile = this.context.inspect(recorded.script.replaceAll('\r\n', '\n'), directory, tier);
    const measuring = tier === 'coverage' ? coverageTools(this.tools) : [];
    const [own] = [
      ...workOf(this.tools, tier).flatMap(({ tool }) => tool?.id ?? []),
      ...measuring,
      ...(runsTestsFor({ tier }) ? runners : []),
    ];
    return {
      id: isFirst ? written.name : `${written.name} (${tier})`,
      tier,
      check: written.name,
      project: this.context.settings.workspace.base,
      directory,
      command: written.run?.trim() ?? '',
      declared: true,
      source: [{ file: written.file, line: written.line, what: 'is a step of the workflow' }],
      profile: {
        ...profile,
        tools: uniqueBy([...profile.tools, ...started.flatMap(toolIds), ...runners]),
        framework: own ?? profile.framework,
        env: {},
        envHints: [],
      },
      // Whether any test ran is judged for the whole job.
      options: { ...DEFAULT_STEP_OPTIONS, allowEmpty: true },
      timeoutMs: Infinity,
      build: [],
      scope: WHOLE_STEP,
      coverageTarget: tier === 'coverage' ? coverageTarget(this.context, profile.coverageThreshold) : null,
      servedBy: null,
    };
  }

  private async read(step: Step, coverage?: Step, Kind = Collector): Promise<Omit<TierWork, 'serves'>> {
    const { context, listened, tools } = this;
    const collector = new Kind(context, { step: step.id, project: step.project, directory: step.directory });
    const mayMeasure =
      reportsCoverage(tools) || tools.written.some((call) => call.measured || !call.understood);
    const reports = context.finder.reportsOf(this.ran.recorded, step, coverage !== undefined && mayMeasure);
    const facts = await readResults({ step, collector, coverage }, { listened, reports }, context);
    return { step, collector, facts };
  }

  private async readTests(): Promise<void> {
    const { tools, listened, context } = this;
    const [tier, ...others] = testTiers(tools);
    const step = this.stepOf(tier);
    const served = (each: Tier): Step => ({ ...this.stepOf(each, false), servedBy: step.id });
    const coverage = served('coverage');
    const exits = readRunnerExits(listened, context);
    const retries = listened.process.exitCode === 0 && exits.some((exit) => wasRetried(exit, exits));
    const { collector, facts } = await this.read(step, coverage, retries ? RetryCollector : Collector);
    const expected = tools.started.filter(runsTests);
    // A runner's program does other things too, as in `playwright install`.
    const hasOnlyOtherWork = step.profile.understood && expected.length === 0;
    const broke = !hasOnlyOtherWork && exits.some(({ exitCode, wraps }) => exitCode !== 0 && !wraps);
    if (
      !collector.tests.counts &&
      !broke &&
      !expected.some(({ tool }) => tool) &&
      workOf(tools, tier).length === 0
    )
      return;
    const isExpected = (id: string): boolean => expected.flatMap(toolIds).includes(id);
    const tests = facts.tests && {
      ...facts.tests,
      silentRunners: facts.tests.silentRunners.filter(isExpected),
    };
    // The failures that the earlier exit codes stood for have passed since.
    const runners = collector.tests.counts?.flaky
      ? exits.filter((exit) => !(retries && wasRetried(exit, exits)))
      : exits;
    const serves = [...others.map(served), ...(facts.coverage ? [coverage] : [])];
    // Findings belong to the checks, which read them again.
    collector.findings.length = 0;
    this.work.push({ step, collector, facts: { ...facts, tests, runners, diagnostics: 0 }, serves });
  }

  /** For a step that reports what earlier steps measured, as `coverage report` does. */
  private async readCoverage(): Promise<void> {
    const step = this.stepOf('coverage');
    const { collector, facts } = await this.read(step, step);
    if (!facts.coverage && !facts.thresholdMissed) return;
    this.work.push({ step, collector, facts: { ...facts, tests: null, runners: [] }, serves: [] });
  }

  private async readChecks(tier: Tier, checksTypes: boolean): Promise<void> {
    const { step, collector, facts } = await this.read(this.stepOf(tier));
    const taken = new Set(this.work.flatMap((work) => work.collector.findings.map(placeAndText)));
    const hasFailedTests = this.work.some((work) => work.collector.tests.failures.length > 0);
    const own = collector.findings.filter((finding) => {
      const { kind, category, rule } = finding;
      if (kind !== 'diagnostic') return true;
      // A line of a stack trace looks like a finding that has no rule.
      if (hasFailedTests && !rule && category !== 'format') return false;
      return !taken.has(placeAndText(finding)) && !(tier === 'lint' && checksTypes && category === 'type');
    });
    collector.findings.splice(0, Infinity, ...own);
    const diagnostics = own.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error').length;
    const ofChecks = { runners: [], thresholdMissed: false, thresholdFailed: false, diagnostics };
    this.work.push({ step, collector, facts: { ...facts, ...ofChecks }, serves: [] });
  }
}

function placeAndText({ file, line, message }: FindingDraft): string {
  return `${file}:${line} ${message}`;
}

function coverageTools({ started }: StepTools): string[] {
  return started.flatMap(toolIds).filter((id) => toolById(id)?.tiers.join() === 'coverage');
}

function reportsCoverage(tools: StepTools): boolean {
  return coverageTools(tools).length > 0;
}

async function processOf({ written, recorded }: RanStep, context: RunContext): Promise<ProcessResult> {
  const path = join(context.outputDirectory, 'logs', `${fileNameFor(written.name)}.log`);
  const log = await keepLog(recorded, path, context);
  const { end, startedMs, endedMs } = recorded;
  return {
    exitCode: end?.exitCode ?? null,
    signal: end?.signal ?? null,
    timedOut: false,
    cancelled: end === null,
    startError: null,
    durationMs: end?.durationMs ?? endedMs - startedMs,
    log: log.readablePath,
    tail: log.tail(),
  };
}

/** Keeps the output only of a step that checked something. */
export async function readStep(ran: RanStep, context: ReadingContext): Promise<StepReading> {
  const files = listenerFilesIn(join(ran.recorded.folder, RESULTS_FOLDER));
  const tools = toolsOfStep(ran.recorded, files, context);
  const mayCheck =
    mayHaveTested(tools) ||
    reportsCoverage(tools) ||
    CHECKING_TIERS.some((tier) => workOf(tools, tier).length > 0);
  if (!mayCheck) return { ...ran, tools, work: [] };
  const process = await processOf(ran, context);
  const work = await new StepReader(ran, tools, { ...files, process }, context).readAll();
  if (work.length === 0 && process.log.startsWith(context.outputDirectory)) removeIfPossible(process.log);
  return { ...ran, tools, work };
}
