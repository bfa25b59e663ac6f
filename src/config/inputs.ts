import { DEFAULT_INPUTS, MOST_BURN_IN, MOST_CONCURRENCY, MOST_RETRIES } from '../model/defaults.js';
import { UsageProblem } from '../model/problem.js';
import {
  MODES,
  PROVE_LEVELS,
  type Config,
  type InputName,
  type Inputs,
  type Mode,
  type RawInputs,
} from '../model/settings.js';
import { nearestName } from '../model/spelling.js';
import { TIERS, type Tier } from '../model/tiers.js';
import { parseNeeds } from './needs.js';
import {
  CONCURRENCY_HINT,
  DURATION_HINT,
  parseDuration,
  parsePercent,
  parseWholeNumber,
  PERCENT_HINT,
} from './quantities.js';

// A comma inside braces belongs to a glob.
const LIST_SEPARATOR = /[\r\n]|,(?![^{}\n]*\})/;

/** Inputs that only some modes use. Elsewhere they would promise a check that never happens. */
const USED_BY: Readonly<Partial<Record<InputName, readonly Mode[]>>> = {
  command: ['run', 'plan', 'audit'],
  checks: ['run', 'plan'],
  leg: ['run'],
  prove: ['run'],
  'burn-in': ['run'],
  needs: ['merge'],
  'allowed-skips': ['merge'],
};

/** `mode: observe` starts no command, so it refuses these inputs. Each has what to do instead. */
const NEED_OWN_COMMANDS: Readonly<Partial<Record<InputName, string>>> = {
  command: 'Write the command as a `run:` step',
  checks: 'Write each check as a `run:` step',
  install: 'Install in a step of the job',
  retries: "Use the test runner's own option for retries",
  prove: 'Remove it',
  'burn-in': 'Remove it',
  affected: 'Set it to `tests`',
  leg: 'Remove it',
  skip: 'Give those steps an `if`',
  projects: 'Give those steps an `if`',
  concurrency: 'Put the steps in a `parallel:` group',
  'fail-fast': 'Remove it',
  timeout: 'Give the step `timeout-minutes`',
  reports: "Remove it, as the steps' reports are found without it",
};

export function textInput(raw: RawInputs, name: InputName): string | null {
  const value = raw[name];
  return (typeof value === 'string' ? value : (value?.at(-1) ?? '')).trim() || null;
}

function listInput(raw: RawInputs, name: InputName): readonly string[] | null {
  const value = raw[name] ?? '';
  const split = typeof value === 'string' ? value.split(LIST_SEPARATOR).map((item) => item.trim()) : value;
  const items = [...new Set(split.filter(Boolean))];
  return items.length > 0 ? items : null;
}

function oneOf<Name extends string>(input: InputName, given: string, valid: readonly Name[]): Name {
  const name = valid.find((candidate) => candidate === given.toLowerCase());
  if (!name)
    throw new UsageProblem(`"${given}" is not a valid value for ${input}.`, nearestName(given, valid));
  return name;
}

function wordsInput(raw: RawInputs, name: InputName): readonly string[] | null {
  return listInput(raw, name)?.flatMap((item) => item.split(/\s+/)) ?? null;
}

function switchInput(raw: RawInputs, name: InputName): boolean | null {
  const text = textInput(raw, name);
  return text === null ? null : oneOf(name, text, ['true', 'false']) === 'true';
}

function tiersInput(raw: RawInputs, name: InputName): readonly Tier[] | null {
  const named = wordsInput(raw, name)?.map((item) => oneOf(name, item, TIERS));
  return named ? TIERS.filter((tier) => named.includes(tier)) : null;
}

function quantityInput<Quantity>(
  raw: RawInputs,
  name: InputName,
  { parse, hint }: { parse: (text: string) => Quantity | null; hint: string },
): Quantity | null {
  const text = textInput(raw, name);
  if (text === null) return null;
  const quantity = parse(text);
  if (quantity === null) throw new UsageProblem(`"${text}" is not a valid value for ${name}.`, hint);
  return quantity;
}

function affectedInput(raw: RawInputs): Config['affected'] | null {
  const text = textInput(raw, 'affected');
  if (text === null) return null;
  const value = oneOf('affected', text, ['true', 'false', 'tests']);
  return value === 'tests' ? value : value === 'true';
}

function overridesOf(raw: RawInputs): Inputs['overrides'] {
  const prove = textInput(raw, 'prove');
  const given: { [Key in keyof Required<Inputs['overrides']>]: Inputs['overrides'][Key] | null } = {
    prove: prove === null ? null : oneOf('prove', prove, PROVE_LEVELS),
    burnIn: quantityInput(raw, 'burn-in', {
      parse: (text) => parseWholeNumber(text, 1, MOST_BURN_IN),
      hint: `Give a whole number from 1 to ${MOST_BURN_IN}.`,
    }),
    concurrency: quantityInput(raw, 'concurrency', {
      parse: (text) => (text.toLowerCase() === 'auto' ? 'auto' : parseWholeNumber(text, 1, MOST_CONCURRENCY)),
      hint: CONCURRENCY_HINT,
    }),
    retries: quantityInput(raw, 'retries', {
      parse: (text) => parseWholeNumber(text, 0, MOST_RETRIES),
      hint: `Give a whole number from 0 to ${MOST_RETRIES}.`,
    }),
    failFast: switchInput(raw, 'fail-fast'),
    history: switchInput(raw, 'history'),
    affected: affectedInput(raw),
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

function refuseContradictions(raw: RawInputs, { mode, tiers, skip }: Inputs): void {
  const both = tiers?.find((tier) => skip.includes(tier));
  if (both) throw new UsageProblem(`${both} is named in both tiers and skip.`, 'Remove it from one of them.');
  for (const [name, instead] of Object.entries(mode === 'observe' ? NEED_OWN_COMMANDS : {})) {
    if (
      (name === 'affected' ? /^(false|tests|)$/i : /^(false|off|0|)$/i).test(
        textInput(raw, name as InputName) ?? '',
      )
    )
      continue;
    const cause = `${name} cannot be used with mode observe, in which the job runs its own commands.`;
    throw new UsageProblem(cause, `${instead}, or use mode run.`);
  }
  for (const [name, modes] of Object.entries(USED_BY)) {
    if (mode === 'observe' && name in NEED_OWN_COMMANDS) continue;
    if (textInput(raw, name as InputName) && !modes.includes(mode)) {
      throw new UsageProblem(`${name} has no effect in mode ${mode}.`, `Remove it, or use mode ${modes[0]}.`);
    }
  }
}

export function parseInputs(raw: RawInputs): Inputs {
  const inputs: Inputs = {
    mode: oneOf('mode', textInput(raw, 'mode') ?? DEFAULT_INPUTS.mode, MODES),
    config: textInput(raw, 'config'),
    command: textInput(raw, 'command')?.replaceAll('\r\n', '\n') ?? null,
    tiers: tiersInput(raw, 'tiers'),
    skip: tiersInput(raw, 'skip') ?? [],
    projects: listInput(raw, 'projects'),
    leg: textInput(raw, 'leg'),
    checks: wordsInput(raw, 'checks'),
    install: switchInput(raw, 'install') ?? false,
    overrides: overridesOf(raw),
    timeoutMs: quantityInput(raw, 'timeout', { parse: parseDuration, hint: DURATION_HINT }),
    coverageTarget: quantityInput(raw, 'coverage-target', { parse: parsePercent, hint: PERCENT_HINT }),
    reports: listInput(raw, 'reports') ?? [],
    ...parseNeeds(textInput(raw, 'needs'), textInput(raw, 'allowed-skips')),
    baseline: textInput(raw, 'baseline'),
    base: textInput(raw, 'base'),
    name: textInput(raw, 'name'),
  };
  refuseContradictions(raw, inputs);
  return inputs;
}
