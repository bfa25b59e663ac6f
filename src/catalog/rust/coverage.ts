import { commandText } from '../../model/command.js';
import { flagValue, hasFlag, withoutFlags } from '../arguments.js';
import type { Reading } from '../program.js';
import { fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import { fileIn } from '../survey.js';
import type { Usage, Tool } from '../tool.js';
import { subcommandArgs, VALUED } from './cargo-call.js';
import type { Crate } from './project.js';
import { widestScope } from './scope.js';
import { lackOfSubcommand } from './subcommand.js';

const OWN_VALUED =
  '--output-path --output-dir --ignore-filename-regex --fail-under-lines --fail-under --out -o --engine --timeout -t --exclude-files'.split(
    ' ',
  );
const OWN_FLAGS =
  /^(-[ot]|--(lcov|codecov|cobertura|json|html|text|open|summary-only|no-report|no-clean|branch|doctests|out|engine|timeout|exclude-files|output-.*|ignore-.*|fail-under.*))$/;

function measuring(words: readonly string[], args: readonly string[], limit: string): Reading {
  const launches = [
    { words: ['cargo', ...words, ...withoutFlags(args, OWN_FLAGS, [...VALUED, ...OWN_VALUED])] },
  ];
  const reading: Reading = {
    role: 'idle',
    launches,
    measures: true,
    threshold: Number(flagValue(args, limit)) || null,
  };
  return hasFlag(args, '--open') ? { ...reading, unfit: 'opens a window' } : reading;
}

/** These flags with the values that the project gives them. */
function carriedOver(usages: readonly Usage[], ...flags: readonly string[]): string[] {
  return flags.flatMap((flag) => {
    const value = flagValue(
      usages.flatMap(({ call }) => call?.args ?? []),
      flag,
    );
    return value !== null && isLiteral(value) ? [flag, value] : [];
  });
}

export const llvmCov: Tool<Crate> = {
  id: 'cargo-llvm-cov',
  name: 'cargo-llvm-cov',
  tiers: ['coverage'],
  programs: ['cargo'],
  read(call) {
    const args = subcommandArgs(call, 'llvm-cov');
    if (!args) return null;
    const [action = '', ...rest] = args;
    if (['clean', 'show-env', 'report'].includes(action)) return { role: 'idle' };
    return measuring(
      action === 'nextest' ? ['nextest', 'run'] : ['test'],
      ['nextest', 'test'].includes(action) ? rest : args,
      '--fail-under-lines',
    );
  },
  propose(crate, survey, usages) {
    const runner = usages.some(({ call }) => call?.args.includes('nextest')) ? ['nextest'] : [];
    const flags = [
      ...widestScope(crate, survey, usages),
      ...carriedOver(usages, '--ignore-filename-regex', '--fail-under-lines'),
    ];
    const command = `${commandText(['cargo', 'llvm-cov', ...runner, ...flags])} --lcov --output-path "$TIERGATE_SCRATCH/lcov.info"`;
    return usages.slice(0, 1).map(({ evidence }) => ({ tier: 'coverage', command, evidence: [evidence] }));
  },
  lacks: (_, survey) => lackOfSubcommand('llvm-cov', survey),
};

export const tarpaulin: Tool<Crate> = {
  id: 'cargo-tarpaulin',
  name: 'Tarpaulin',
  tiers: ['coverage'],
  thresholdMissed: /Coverage is below the failure threshold/,
  actions: ['actions-rs/tarpaulin'],
  programs: ['cargo'],
  read(call) {
    const args = subcommandArgs(call, 'tarpaulin');
    return args && measuring(['test'], args, '--fail-under');
  },
  propose(crate, survey, usages) {
    const config = fileIn(survey, crate.directory, /^\.?tarpaulin\.toml$/);
    const evidence = firstEvidence(usages[0]?.evidence, fileEvidence(config, 'configures Tarpaulin'));
    const flags = [...widestScope(crate, survey, usages), ...carriedOver(usages, '--engine', '--fail-under')];
    const command = `${commandText(['cargo', 'tarpaulin', ...flags])} --out Lcov --output-dir "$TIERGATE_SCRATCH"`;
    return evidence.length > 0 ? [{ tier: 'coverage', command, evidence }] : [];
  },
  lacks: (_, survey) => lackOfSubcommand('tarpaulin', survey),
};
