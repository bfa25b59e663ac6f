import { distinct, groupBy, uniqueBy } from '../../model/collections.js';
import { assignmentText, commandText } from '../../model/command.js';
import { isWithin } from '../../model/paths.js';
import type { Plan, Step } from '../../model/plan.js';
import type { CiEntry } from '../../model/record/ci.js';
import type { Repo } from '../../model/repo.js';
import { toolsOfAction } from '../ci.js';
import type { Context } from '../context.js';
import { callText, type Invocation } from '../script/invocation.js';
import { HOOKS_FILE, hooksOf, hooksOfService, runsHooks, type Hook } from './hooks.js';
import { byTarget, matcher, type Match } from './matching.js';
import { preparationLacking } from './preparation.js';
import { commandInputs, mayCheck, purposesOf, type PurposedRun } from './purpose.js';

type CiStepIdentity = Pick<CiEntry, 'file' | 'line' | 'job' | 'command' | 'directory' | 'tools'>;

/** What the steps do of one check. */
interface Cover extends Match {
  /** The parts that no step does. */
  readonly left: readonly string[];
}

const quoted = (texts: readonly string[]): string =>
  uniqueBy(texts)
    .map((text) => `\`${text}\``)
    .join(', ');

function covering(steps: readonly Step[], lacking: readonly string[] = []): Cover {
  return { steps, lacking: steps.length > 0 ? lacking : [], added: [], left: [] };
}

function toolsIn(invocations: readonly Invocation[]): string[] {
  const known = invocations
    .flatMap(({ chain }) => chain)
    .flatMap(({ tool, reading }) => [
      ...(tool ? [tool.id] : []),
      ...(reading.alongWith ?? []),
      ...(reading.plugins ?? []),
    ]);
  const others = invocations
    .filter(({ tool, role }) => !tool && role !== 'idle')
    .map(({ call }) => call.program);
  return uniqueBy([...known, ...others]).filter((name) => /^\w/.test(name));
}

function commandOf({ step }: PurposedRun): string {
  if (step.uses === null) return (step.run ?? step.script ?? '').trim();
  return [step.uses, ...commandInputs(step).map(([name, value]) => `${name}: ${value.trim()}`)].join('\n');
}

/** The variables by which the matrix jobs of a matrix make a task do different work, such as `TAGS=-race`. */
function variantsOf({ step, invocations }: PurposedRun, repo: Repo): string[] {
  const files = uniqueBy(invocations.flatMap(({ trail }) => trail.map(({ task }) => task.file)));
  const text = [step.run, ...files.map((file) => repo.read(file))].join('\n');
  return (step.matrixEnv ?? [])
    .filter(
      ([name]) =>
        !/VERSION|^(OS|PYTHON|NODE|RUBY|JAVA)$/.test(name) && new RegExp(`\\$[({]?${name}\\b`).test(text),
    )
    .map(assignmentText);
}

function entryOf(
  place: CiStepIdentity,
  { steps, lacking, added, left }: Cover,
  more: Pick<CiEntry, 'first' | 'services' | 'variables'> & { system?: string } = {},
): CiEntry {
  const { system, ...preparation } = more;
  const ids = uniqueBy(steps.map(({ id }) => id));
  const covered = { ...place, step: ids[0] ?? null, steps: ids };
  if (ids.length === 0 || left.length > 0) {
    const parts = left.filter((part) => part !== place.command);
    return {
      ...covered,
      ...preparation,
      status: 'not-run',
      detail: parts.length > 0 ? `No step runs ${quoted(parts)}.` : 'No step runs it.',
    };
  }
  const differences = [
    lacking.length > 0 && `Only CI has ${quoted(lacking)}.`,
    added.length > 0 && `Only Tiergate has ${quoted(added)}.`,
    system && `CI runs it on ${system}.`,
    preparation.first && `CI first runs ${quoted(preparation.first)}.`,
    preparation.services && `CI has the services ${preparation.services.join(', ')}.`,
  ].filter(Boolean);
  return {
    ...covered,
    ...preparation,
    ...(lacking.length > 0 && { lacking: uniqueBy(lacking) }),
    status: differences.length > 0 ? 'differs' : 'covered',
    detail: differences.join(' ') || null,
  };
}

/** An entry for each step of each gating job, with what the steps of the plan do of it. */
export function compareWithCi(plan: Plan, installs: boolean, context: Context): CiEntry[] {
  const {
    base,
    read,
    survey: { repo, machine },
  } = context;
  const runs = purposesOf(context.ci());
  const byJob = groupBy(runs, ({ job }) => job);
  const all = [...plan.steps, ...plan.leftOut.map(({ step }) => step)];
  const workOf = (run: PurposedRun): Invocation[] =>
    byTarget(
      run.work.length > 0 ? run.work : run.invocations.filter(({ role }) => role === 'build'),
      context,
    );
  const ofCi = runs.flatMap((run) => (run.kind === 'check' ? workOf(run) : []));
  const matchers = [plan.steps, all].map((steps) => matcher(steps, ofCi, context));
  // A step that runs outranks one that is left out.
  const stepsThat = (test: (step: Step) => boolean): Step[] =>
    [plan.steps.filter(test), all.filter(test)].find((found) => found.length > 0) ?? [];
  const withTool = (id: string | null): Step[] =>
    stepsThat(({ profile }) => id !== null && profile.tools.includes(id));

  function coverOf(calls: readonly Invocation[]): Cover {
    const matches = calls.map((call) => matchers.map((match) => match(call)).find(Boolean));
    const found = matches.flatMap((match) => match ?? []);
    return {
      steps: found.flatMap(({ steps }) => steps),
      lacking: found.flatMap(({ lacking }) => lacking),
      added: found.flatMap(({ added }) => added),
      left: calls.filter((_, index) => !matches[index]).map(({ call }) => callText(call)),
    };
  }

  function hookEntry(
    { id, tool, entry, args }: Hook,
    place: Pick<CiStepIdentity, 'file' | 'line' | 'job'>,
  ): CiEntry {
    const calls = entry === null ? [] : read(entry, '.').filter(mayCheck);
    const whole = stepsThat(({ command, directory }) => read(command, directory).some(runsHooks));
    const lacking = args.filter((word) => !/fix|write/.test(word));
    const cover =
      whole.length > 0
        ? covering(whole)
        : calls.length > 0
          ? coverOf(calls)
          : covering(withTool(tool), lacking);
    return entryOf(
      {
        ...place,
        command: `pre-commit run ${id}`,
        directory: '.',
        tools: distinct([tool ?? id, ...toolsIn(calls)]),
      },
      cover,
    );
  }

  function entriesOf(run: PurposedRun): CiEntry[] {
    const { job, step, kind } = run;
    const byAction = toolsOfAction(step.uses).map(({ id }) => id);
    const where = { file: job.file, line: step.line, job: job.name };
    const place = {
      ...where,
      command: commandOf(run),
      directory: step.directory,
      tools: run.invocations.length > 0 ? toolsIn(run.invocations) : byAction,
    };
    const isElsewhere =
      run.work.length > 0 &&
      run.work.every(({ call }) => !isWithin(base, call.directory) && !isWithin(call.directory, base));
    if (kind !== 'check' || isElsewhere) {
      const detail = {
        check: 'It is outside the working directory.',
        tiergate: 'It is Tiergate.',
        publishes: 'It publishes.',
        'set-up': null,
      }[kind];
      return [{ ...place, step: null, steps: [], status: 'set-up', detail }];
    }
    const hooks = hooksOf(run, repo).map((hook) => hookEntry(hook, where));
    const calls = workOf(run).filter((call) => hooks.length === 0 || !runsHooks(call));
    if (hooks.length > 0 && calls.length === 0) return hooks;
    const verbatim = stepsThat(
      ({ command, directory }) =>
        directory === step.directory && commandText(command).trim() === place.command,
    );
    const cover =
      verbatim.length > 0
        ? covering(verbatim)
        : step.uses === null || calls.length > 0
          ? coverOf(calls)
          : covering(byAction.flatMap(withTool), step.inputs.args ? [step.inputs.args] : []);
    const preparation =
      cover.steps.length > 0
        ? preparationLacking(
            run,
            { steps: uniqueBy(cover.steps), ofJob: byJob.get(job) ?? [], installs },
            context,
          )
        : {};
    const system =
      { Windows: 'win32', macOS: 'darwin' }[job.otherSystem ?? ''] === machine.platform
        ? undefined
        : job.otherSystem;
    const variants = variantsOf(run, repo).map((assignment) =>
      entryOf({ ...place, command: `${assignment} ${place.command}` }, covering([])),
    );
    return [entryOf(place, cover, { ...preparation, system }), ...variants, ...hooks];
  }

  const ofService = hooksOfService(repo).map((hook) =>
    hookEntry(hook, { file: HOOKS_FILE, line: hook.line, job: 'pre-commit.ci' }),
  );
  return uniqueBy([...runs.flatMap(entriesOf), ...ofService], (entry) => JSON.stringify(entry));
}
