import { isTiergate, type CiPurpose } from '../../model/ci.js';
import { groupsOf } from '../../model/collections.js';
import type { CiStep } from '../../model/repo.js';
import { TIERS, type Tier } from '../../model/tiers.js';
import { toolsOfAction, type CiRun } from '../ci.js';
import { isCommon } from '../projects/sites.js';
import { callText, type Invocation } from '../script/invocation.js';

// A step is set-up only on evidence. What is left counts as a check, so that it is named.

export interface PurposedRun extends CiRun, CiPurpose {
  /** The calls that check. */
  readonly work: readonly Invocation[];
}

const SET_UP_ACTION =
  /(^|[/_-])(checkout|setup|install|cache|s?ccache|toolchain|artifacts?|login|auth|credentials|token|harden-runner|paths?-filter|changed-files|set-shas|alls-green|labeler|comment|annotations|reporter|junit-report|matchers?|codecov|coveralls(app)?|metadata|disk-space|mise|devenv|nix|cachix|msvc|rustup|cancel|skip-duplicate|init|autobuild|upload-sarif)([/_-]|\d*$)/i;
const SET_UP_PROGRAM =
  /^(apt(-get)?|add-apt-repository|dpkg|yum|dnf|apk|brew|choco|pacman|snap|curl|wget|rustup|corepack|nvm|pyenv|conda|micromamba|mamba|sdkmanager|sysctl|systemctl|service|udevadm|locale-gen|createdb|psql|mysql|pg_isready|redis-cli|chown|useradd|install|df|du|free|nproc|lscpu|lcov|genhtml|id|whoami|printenv|jq|yq|zip|gzip|base64|sha256sum|mktemp|kill|ldd|xcode-select|cygpath|eval)$/;
const SET_UP_WORDS =
  /^\W*((re|pre|post)?install|set[ _-]?up|set |prepare|bootstrap|provision|init|start|stop|launch|wait|download|fetch|clone|checkout|restore|save|cache|create|configure|enable|disable|update|upgrade|add |get |extract|determine|calculate|compute|show|print|display|dump|log ?in|list |clean|remove|free |copy|move|rename|pin |seed|migrate|(db|database)\b|deps\b|dependencies)/i;
const PUBLISHING_WORDS =
  /(^|[^a-z])(deploy|publish|upload|notify)([^a-z]|$)|^\W*(release|push|comment|post )/i;
const BUILDING_WORDS = /^\W*(build|compile|bundle|package)/im;
const RELEASING_ACTION = /release|publish|deploy|pages|changesets|create-pull-request|auto-commit/i;
const CHECKING_WORDS = /check|verif|valid|lint|test|audit|dry.run/i;
const CONFIGURATION =
  /--no-default-features|(--features|--target|-tags)[= ]\S+|\bGO(OS|ARCH)=\S+|\bcargo doc\b/g;
const ONLY_ASKS = /^(--version|-version|-V|--help|--notest|--install-only|--collect-only)$/;

/** The inputs by which an action or a reusable workflow is told what to run. */
export function commandInputs({ uses, inputs }: CiStep): [string, string][] {
  if (uses?.startsWith('actions/github-script')) return [];
  const isWorkflow = uses?.includes('/workflows/') && !SET_UP_ACTION.test(uses.replace(/^.*\//, ''));
  return Object.entries(inputs).filter(
    ([name]) => isWorkflow || /^(command|cmd|run|script|arguments)$/.test(name),
  );
}

export function tierOf({ role }: Invocation): Tier | undefined {
  return TIERS.find((tier) => tier === role);
}

function publishes({ unfit, call, chain }: Invocation): boolean {
  const runsUploader =
    unfit === 'downloads a program' &&
    /codecov|coveralls|codacy/.test(chain.map((link) => callText(link.call)).join());
  return unfit === 'publishes' || runsUploader || (call.program === 'docker' && call.args[0] === 'push');
}

export function mayCheck(invocation: Invocation): boolean {
  const { role, reading, call, chain, understood } = invocation;
  if (publishes(invocation) || chain.some((link) => link.call.args.some((word) => ONLY_ASKS.test(word))))
    return false;
  if (role === 'idle') return reading.judges === true && !(call.program === 'exit' && call.args[0] === '0');
  const startsService =
    /^docker(-compose)?$/.test(call.program) &&
    call.args.some((word) => /^(up|down|pull|login|load|logs|-d)$/.test(word));
  return (
    role !== 'install' &&
    role !== 'build' &&
    (understood || !(SET_UP_PROGRAM.test(call.program) || startsService))
  );
}

/** `if grep -q …` only chooses a branch, unless one of them fails the step. */
function withoutConditions(work: readonly Invocation[]): readonly Invocation[] {
  if (work.some(({ call }) => /^(exit|false)$/.test(call.program))) return work;
  return work.filter(({ role, isCondition }) => role !== 'idle' || !isCondition);
}

/** The task or the script that a step calls first. */
function scriptName({ invocations }: CiRun): string | undefined {
  const [first] = invocations.filter(({ chain, role }) => chain.length > 1 || role !== 'idle');
  const file = first?.chain.flatMap(({ call, reading }) => [
    ...(reading.launches ?? []).flatMap((launch) => ('file' in launch ? launch.file : [])),
    ...(call.path.includes('/') ? [call.path] : []),
  ])[0];
  return first?.trail[0]?.task.name ?? file?.replace(/^.*\/|\.\w+$/g, '');
}

/** A build with features, tags or a target that the job's other steps do not use prepares nothing for them. */
function buildsAnotherWay({ job, step, invocations }: CiRun): boolean {
  const later = job.steps.filter(({ line }) => line > step.line);
  // The tests that use it may have moved to tiergate.yml.
  if (later.some(({ uses }) => isTiergate(uses))) return false;
  const others = later.flatMap(({ run }) => run ?? []);
  const terms = step.run?.match(CONFIGURATION) ?? [];
  return (
    invocations.some(({ role, call }) => role === 'build' && /^(cargo|go)$/.test(call.program)) &&
    terms.length > 0 &&
    !others.some(
      (run) => /\b(test|nextest|gotestsum)\b/.test(run) && terms.every((term) => run.includes(term)),
    )
  );
}

function kindOf(run: CiRun, work: readonly Invocation[], isFollowed: boolean): CiPurpose['kind'] {
  const { job, step, invocations } = run;
  const names = [step.name, scriptName(run)].filter((name) => typeof name === 'string');
  const says = (words: RegExp): boolean => names.some((name) => words.test(name));
  if (step.uses !== null) {
    if (isTiergate(step.uses)) return 'tiergate';
    if (step.uses.startsWith('./') || step.givesMatrix) return 'set-up';
    if (toolsOfAction(step.uses).length > 0 || commandInputs(step).length > 0) return 'check';
    const isSetUp =
      SET_UP_ACTION.test(step.uses.replace(/^.*\/workflows\//, '')) ||
      says(SET_UP_WORDS) ||
      says(PUBLISHING_WORDS);
    return isSetUp && !(says(/^\W*(run|check|lint|verify|test)\b/i) && !SET_UP_ACTION.test(step.uses))
      ? 'set-up'
      : 'check';
  }
  if (work.some((each) => each.understood && tierOf(each))) return 'check';
  if (work.length > 0 && invocations.some(publishes) && says(CHECKING_WORDS) && !says(PUBLISHING_WORDS))
    return 'check';
  if (invocations.some(publishes) || (says(PUBLISHING_WORDS) && !says(CHECKING_WORDS))) return 'publishes';
  if (says(SET_UP_WORDS) && (isFollowed || !says(CHECKING_WORDS))) return 'set-up';
  if (/GITHUB_(OUTPUT|ENV|PATH)/.test(step.run ?? step.script ?? '') && !says(CHECKING_WORDS))
    return 'set-up';
  if (step.script !== undefined) return 'check';
  // A job that only sums up the others has no checkout.
  const hasCode = job.steps.some(({ uses }) => uses !== null) || work.some(({ role }) => role !== 'idle');
  if (work.length > 0)
    return hasCode && !(isFollowed && says(/^\W*(build|compile|generate)/i) && !says(CHECKING_WORDS))
      ? 'check'
      : 'set-up';
  // A build that nothing follows is there to be checked.
  if (invocations.some(({ role, ecosystem }) => role === 'build' && !isCommon(ecosystem)))
    return isFollowed && !buildsAnotherWay(run) ? 'set-up' : 'check';
  return scriptName(run) !== undefined && invocations.every(({ role }) => role === 'idle')
    ? 'check'
    : 'set-up';
}

/** The gating steps, in their order, each with what it is for. */
export function purposesOf(runs: readonly CiRun[]): PurposedRun[] {
  return groupsOf(
    runs.filter(({ gates }) => gates),
    ({ job }) => job,
  ).flatMap((ofJob) => {
    let lastCheck = 0;
    const backwards = ofJob.toReversed().map((run): PurposedRun => {
      const { step, invocations } = run;
      const work = withoutConditions(invocations.filter(mayCheck));
      const kind = kindOf(run, work, lastCheck > step.line);
      if (kind === 'check' || kind === 'tiergate') lastCheck ||= step.line;
      return {
        ...run,
        kind,
        work: work.some(({ role }) => role !== 'idle')
          ? work.filter(({ role, chain }) => role !== 'idle' || chain.length === 1)
          : work,
      };
    });
    return backwards.reverse();
  });
}

function onlyBuilds(run: PurposedRun): boolean {
  const { step, work, invocations } = run;
  if (step.uses !== null || work.some(tierOf)) return false;
  const names = [step.name, scriptName(run)].join('\n');
  if (CHECKING_WORDS.test(names)) return false;
  return work.length === 0 ? invocations.some(({ role }) => role === 'build') : BUILDING_WORDS.test(names);
}

/**
 * The steps that check, in the jobs that do more than build or deploy. A job that gates no pull request, such as a
 * nightly one, counts if it starts a known tool and publishes nothing.
 */
export function checksOf(runs: readonly CiRun[]): CiPurpose[] {
  return groupsOf(runs, ({ job }) => job).flatMap((ofJob) => {
    const all = purposesOf(ofJob.map((run) => ({ ...run, gates: true })));
    const checks = all.filter(({ kind }) => kind === 'check');
    if (ofJob[0].job.gates) return checks.every(onlyBuilds) ? [] : checks;
    const isRelease = ({ kind, step, invocations }: PurposedRun): boolean =>
      kind === 'publishes' || invocations.some(publishes) || RELEASING_ACTION.test(step.uses ?? '');
    const isKnown = ({ work }: PurposedRun): boolean =>
      work.some((call) => call.tool && tierOf(call) && !call.unfit);
    return checks.some(isKnown) && !all.some(isRelease) ? checks : [];
  });
}
