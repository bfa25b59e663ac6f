import { parseArgs } from 'node:util';
import { UsageProblem } from '../model/problem.js';
import { INPUT_NAMES, MODES, type InputName, type RawInputs } from '../model/settings.js';
import { nearestName } from '../model/spelling.js';
import { TIERS } from '../model/tiers.js';

const COMMANDS = [...MODES, 'detect', 'init', 'migrate'] as const;
const SWITCHES = ['json', 'brief', 'quiet', 'failed', 'help', 'version', 'pin', 'write', 'gate'] as const;
/** Inputs that are true when the flag stands alone. */
const BOOLEAN_FLAGS: readonly InputName[] = ['install', 'fail-fast', 'history', 'affected'];
const VALUE_FLAGS = [...INPUT_NAMES.filter((name) => !BOOLEAN_FLAGS.includes(name)), 'action'] as const;
const LIST_FLAGS: readonly string[] = ['tiers', 'skip', 'projects', 'checks', 'reports'];

export interface CommandLine {
  readonly command: (typeof COMMANDS)[number];
  readonly inputs: RawInputs;
  readonly switches: ReadonlySet<string>;
  /** Those after `--`, for the runner. */
  readonly runnerArgs: readonly string[];
  /** For `migrate`: how the workflows are to reference the action. */
  readonly action: string | undefined;
  /** The first thing that is wrong with the arguments. The others are still read, so that --json still applies. */
  readonly problem: UsageProblem | undefined;
}

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

function tokensOf(args: readonly string[]): Token[] {
  return parseArgs({
    args: [...args],
    strict: false,
    tokens: true,
    options: {
      ...Object.fromEntries(VALUE_FLAGS.map((name) => [name, { type: 'string' }])),
      quiet: { type: 'boolean', short: 'q' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  }).tokens;
}

function isOneOf<Name extends string>(name: string, names: readonly Name[]): name is Name {
  return names.includes(name as Name);
}

function isTier(word = ''): boolean {
  return isOneOf(word.toLowerCase().replace(/,.*/, ''), TIERS);
}

/** `tiergate unit lint` is short for `tiergate run unit lint`. */
function commandIn(
  words: readonly string[],
  problems: UsageProblem[],
): { command: CommandLine['command']; operands: readonly string[]; isNamed: boolean } {
  const [word, ...operands] = words;
  if (word === undefined || isTier(word)) return { command: 'run', operands: words, isNamed: false };
  const command = COMMANDS.find((name) => name === word.toLowerCase());
  if (!command)
    problems.push(
      new UsageProblem(`"${word}" is not a command or a tier.`, nearestName(word, [...COMMANDS, ...TIERS])),
    );
  return { command: command ?? 'run', operands, isNamed: true };
}

function conflicts(
  mode: string,
  switches: ReadonlySet<string>,
  runnerArgs: readonly string[],
): UsageProblem[] {
  const unused = (what: string): UsageProblem[] => [
    new UsageProblem(`${what} cannot be used with ${mode}.`, 'See tiergate --help.'),
  ];
  if (switches.has('brief') && switches.has('json'))
    return [new UsageProblem('--brief and --json both print on stdout.', 'Choose one of them.')];
  if (switches.has('brief') && isOneOf(mode, ['detect', 'init', 'migrate'])) return unused('--brief');
  if (switches.has('gate') && mode !== 'migrate') return unused('--gate');
  if (mode === 'run') return [];
  if (switches.has('failed')) return unused('--failed');
  return runnerArgs.length > 0 ? unused('Arguments after --') : [];
}

export function parseArguments(args: readonly string[]): CommandLine {
  const inputs: Partial<Record<InputName | 'action', string | readonly string[]>> = {};
  const switches = new Set<string>();
  const words: string[] = [];
  const problems: UsageProblem[] = [];
  let afterDashes: string[] = [];
  const tokens = tokensOf(args);
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === 'option-terminator') {
      afterDashes = args.slice(token.index + 1);
      break;
    }
    if (token.kind === 'positional') words.push(token.value);
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (isOneOf(name, BOOLEAN_FLAGS)) {
      // The inputs' own spelling, `--install true`, works too.
      const [next] = tokens;
      const values = name === 'affected' ? /^(true|false|tests)$/i : /^(true|false)$/i;
      const spelled =
        value === undefined && next?.kind === 'positional' && values.test(next.value)
          ? next.value
          : undefined;
      if (spelled) tokens.shift();
      inputs[name] = value ?? spelled ?? 'true';
    } else if (isOneOf(name, SWITCHES)) switches.add(name);
    else if (!isOneOf(name, VALUE_FLAGS)) {
      const known = [...VALUE_FLAGS, ...BOOLEAN_FLAGS, ...SWITCHES].map((flag) => `--${flag}`);
      problems.push(new UsageProblem(`${rawName} is not a known flag.`, nearestName(rawName, known)));
    } else if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
      if (value === '--json' || value === '--brief') switches.add(value.slice(2));
      problems.push(new UsageProblem(`${rawName} needs a value.`, 'See tiergate --help.'));
    } else inputs[name] = LIST_FLAGS.includes(name) ? `${String(inputs[name] ?? '')}\n${value}` : value;
  }

  const { command, operands, isNamed } = commandIn(words, problems);
  if (isNamed && isOneOf(command, MODES)) inputs.mode = command;
  const mode = isNamed ? command : String(inputs.mode ?? command).toLowerCase();
  const takesFiles = command === 'report' || command === 'merge';
  const files = takesFiles ? [...operands, ...afterDashes] : [];
  if (files.length > 0) inputs.reports = [...files, ...String(inputs.reports ?? '').split('\n')];
  else if (operands.length > 0 && command === 'run' && isTier(operands[0]))
    inputs.tiers = [inputs.tiers ?? [], operands].flat().join('\n');
  else if (operands.length > 0) {
    const remedy = 'Name a folder with --working-directory, and quote a command: --command "npm test".';
    problems.push(new UsageProblem(`${command} takes no argument such as "${operands[0]}".`, remedy));
  }
  const runnerArgs = takesFiles ? [] : afterDashes;
  problems.push(...conflicts(inputs.leg ? '--leg' : mode, switches, runnerArgs));
  const { action, ...shared } = inputs;
  return {
    command,
    runnerArgs,
    inputs: shared,
    action: action?.toString(),
    switches,
    problem: problems[0],
  };
}
