import { parseArgs } from 'node:util';
import { UsageProblem } from '../model/problem.js';
import { INPUT_NAMES, MODES, type InputName, type RawInputs } from '../model/settings.js';
import { nearestName } from '../model/spelling.js';

const COMMANDS = [...MODES, 'detect', 'init', 'migrate'] as const;
const SWITCHES = ['json', 'help', 'version', 'pin', 'write'] as const;
/** Inputs that are true when the flag stands alone. */
const BOOLEAN_FLAGS: readonly InputName[] = ['install', 'fail-fast', 'history', 'affected'];
const VALUE_FLAGS = [...INPUT_NAMES.filter((name) => !BOOLEAN_FLAGS.includes(name)), 'action'] as const;
const LIST_FLAGS: readonly string[] = ['tiers', 'skip', 'projects', 'checks', 'reports'];

export interface CommandLine {
  readonly command: (typeof COMMANDS)[number];
  readonly inputs: RawInputs;
  readonly switches: ReadonlySet<string>;
  /** For `migrate`: how the workflows are to reference the action. */
  readonly action: string | undefined;
  /** The first thing that is wrong with the arguments. The others are still read, so that --json is heard. */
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
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  }).tokens;
}

function isOneOf<Name extends string>(name: string, names: readonly Name[]): name is Name {
  return names.includes(name as Name);
}

export function parseArguments(args: readonly string[]): CommandLine {
  const inputs: Partial<Record<InputName | 'action', string | readonly string[]>> = {};
  const switches = new Set<string>();
  const words: string[] = [];
  const problems: UsageProblem[] = [];
  const tokens = tokensOf(args);
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === 'positional') words.push(token.value);
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (isOneOf(name, BOOLEAN_FLAGS)) {
      // The inputs' own spelling, `--install true`, works too.
      const [next] = tokens;
      const spelled =
        value === undefined && next?.kind === 'positional' && /^(true|false)$/i.test(next.value)
          ? next.value
          : undefined;
      if (spelled) tokens.shift();
      inputs[name] = value ?? spelled ?? 'true';
    } else if (isOneOf(name, SWITCHES)) switches.add(name);
    else if (!isOneOf(name, VALUE_FLAGS)) {
      const known = [...VALUE_FLAGS, ...BOOLEAN_FLAGS, ...SWITCHES].map((flag) => `--${flag}`);
      problems.push(new UsageProblem(`${rawName} is not a known flag.`, nearestName(rawName, known)));
    } else if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
      if (value === '--json') switches.add('json');
      problems.push(new UsageProblem(`${rawName} needs a value.`, 'See tiergate --help.'));
    } else inputs[name] = LIST_FLAGS.includes(name) ? `${String(inputs[name] ?? '')}\n${value}` : value;
  }

  const [word = 'run', ...files] = words;
  const command = COMMANDS.find((name) => name === word.toLowerCase());
  if (!command) problems.push(new UsageProblem(`"${word}" is not a command.`, nearestName(word, COMMANDS)));
  if (words.length > 0 && isOneOf(command ?? '', MODES)) inputs.mode = command;
  if (files.length > 0 && (command === 'report' || command === 'merge')) {
    inputs.reports = [...files, ...String(inputs.reports ?? '').split('\n')];
  } else if (files.length > 0) {
    const remedy = 'Name a folder with --working-directory, and quote a command: --command "npm test".';
    problems.push(new UsageProblem(`${word} takes no argument such as "${files[0]}".`, remedy));
  }
  const { action, ...shared } = inputs;
  return {
    command: command ?? 'run',
    inputs: shared,
    action: action?.toString(),
    switches,
    problem: problems[0],
  };
}
