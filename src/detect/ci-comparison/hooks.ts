import { operandsOf } from '../../catalog/arguments.js';
import { toolById } from '../../catalog/catalog.js';
import type { Repo } from '../../model/repo.js';
import { listAt, textAt, textsAt, valueAt } from '../../system/manifest/data.js';
import { readYaml } from '../../system/manifest/yaml.js';
import type { Invocation } from '../script/invocation.js';
import type { PurposedRun } from './purpose.js';

// https://pre-commit.com/#pre-commit-configyaml---hooks

export const HOOKS_FILE = '.pre-commit-config.yaml';

export interface Hook {
  readonly id: string;
  readonly line: number;
  /** The catalog's tool of that name. */
  readonly tool: string | null;
  /** The command of a hook that the repository defines. */
  readonly entry: string | null;
  readonly args: readonly string[];
}

export function runsHooks({ call }: Invocation): boolean {
  return /^(pre-commit|prek)$/.test(call.program) && /^(run)?$/.test(operandsOf(call.args)[0] ?? '');
}

function hooksIn(repo: Repo, isWanted: (id: string, stages: readonly string[]) => boolean): Hook[] {
  const config = readYaml(repo, HOOKS_FILE);
  return listAt(config?.data, 'repos').flatMap((source, position) =>
    listAt(source, 'hooks').flatMap((hook, index) => {
      const id = textAt(hook, 'id') ?? '';
      const stages = textsAt(valueAt(hook, 'stages') ?? valueAt(config?.data, 'default_stages'));
      if (!config || !isWanted(id, stages)) return [];
      const tool = (toolById(id) ?? toolById(id.replace(/-check$/, '')))?.id ?? null;
      return {
        id,
        tool,
        line: config.lineOf('repos', position, 'hooks', index),
        entry: textAt(hook, 'entry'),
        args: textsAt(hook, 'args'),
      };
    }),
  );
}

function runsOnCommit(stages: readonly string[]): boolean {
  return stages.length === 0 || stages.some((stage) => /^(pre-)?commit$/.test(stage));
}

/** The hooks that a CI step runs. */
export function hooksOf({ step, work }: PurposedRun, repo: Repo): Hook[] {
  const byAction = /(pre-commit|prek)[/-]action$/.test(step.uses ?? '')
    ? [(step.inputs.extra_args ?? step.inputs['extra-args'] ?? '').split(' ')]
    : [];
  return [...byAction, ...work.filter(runsHooks).map(({ call }) => call.args)].flatMap((args) => {
    const named = hooksIn(repo, (id) => args.includes(id));
    const isManual = args.join(' ').includes('manual');
    return named.length > 0
      ? named
      : hooksIn(repo, (_, stages) => runsOnCommit(stages) || (isManual && stages.includes('manual')));
  });
}

/** The hooks that pre-commit.ci runs, which needs no workflow. Its `ci:` section is the only sign of it. */
export function hooksOfService(repo: Repo): Hook[] {
  const settings = valueAt(readYaml(repo, HOOKS_FILE)?.data, 'ci');
  return settings === undefined
    ? []
    : hooksIn(repo, (id, stages) => runsOnCommit(stages) && !textsAt(settings, 'skip').includes(id));
}
