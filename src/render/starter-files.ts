import { stringify } from 'yaml';
import type { SetupStep } from '../catalog/ecosystem.js';
import { commandText } from '../model/command.js';
import type { Harness } from '../model/harness.js';
import { relativePath } from '../model/paths.js';
import { type Tier, TIERS } from '../model/tiers.js';

const ACTION = 'OWNER/tiergate@v1';

interface Starter {
  readonly base: string;
  /** The harnesses that the workflow runs. */
  readonly harnesses: readonly Harness[];
  /** Those that it cannot run as it is. */
  readonly waiting: readonly Harness[];
}

function yamlOf(document: object): string {
  return stringify(document, { lineWidth: 0, aliasDuplicateObjects: false, nullStr: '' });
}

function tiersOf(harnesses: readonly Harness[]): Tier[] {
  return TIERS.filter((tier) => harnesses.some((harness) => harness.tier === tier));
}

function waitingNotes({ waiting }: Starter): string {
  return tiersOf(waiting)
    .map((tier) => {
      const lacks = waiting
        .find((harness) => harness.tier === tier && harness.lacks)
        ?.lacks?.replace(/\s+/g, ' ');
      return `# ${tier} was found too. Add it to "tiers" ${lacks ? `once this job has ${lacks}` : 'where it may take long'}.\n`;
    })
    .join('');
}

export function workflowText(starter: Starter, setup: readonly SetupStep[]): string {
  const { base, harnesses } = starter;
  // Naming coverage declares it, which would set a target of 80 that the project never chose.
  const hasNoTarget = harnesses.some(
    ({ tier, coverageThreshold }) => tier === 'coverage' && coverageThreshold === null,
  );
  const inputs = {
    ...(base === '.' ? {} : { 'working-directory': base }),
    install: true,
    tiers: tiersOf(harnesses).join(', '),
    ...(hasNoTarget ? { 'coverage-target': 0 } : {}),
  };
  const steps = [{ uses: 'actions/checkout@v5' }, ...setup, { uses: ACTION, with: inputs }];
  const workflow = {
    name: 'Tiergate',
    on: { push: { branches: ['main', 'master'] }, pull_request: null, merge_group: null },
    permissions: { contents: 'read', checks: 'write' },
    jobs: { test: { 'runs-on': 'ubuntu-latest', steps } },
  };
  return waitingNotes(starter) + yamlOf(workflow);
}

/** A config has one command for a tier of a project, so several are chained, each after what it needs first. */
function pinnedTier(harnesses: readonly Harness[]): object | string {
  const parts = harnesses.flatMap(({ prerequisites, command, directory }) => [
    ...prerequisites.map((first) =>
      first.directory === directory
        ? commandText(first.command)
        : `(cd ${commandText([relativePath(directory, first.directory)])} && ${commandText(first.command)})`,
    ),
    commandText(command).startsWith('cd ') ? `(${commandText(command)})` : commandText(command),
  ]);
  const run = [...new Set(parts)].join(' && ');
  const env = Object.fromEntries(harnesses.flatMap((harness) => Object.entries(harness.env)));
  return Object.keys(env).length > 0 ? { run, env } : run;
}

/** A tiergate.yml that fixes today's plan. */
export function pinnedConfigText({ base, harnesses, waiting }: Starter): string {
  const tiersIn = (directory: string): object => {
    const own = harnesses.filter((harness) => harness.directory === directory);
    return Object.fromEntries(
      tiersOf(own).map((tier) => [tier, pinnedTier(own.filter((harness) => harness.tier === tier))]),
    );
  };
  const directories = new Set(harnesses.map(({ directory }) => directory));
  const projects = [...directories]
    .filter((directory) => directory !== base)
    .map((directory) => [relativePath(base, directory), { tiers: tiersIn(directory) }] as const);
  const notes = waiting.map(
    ({ tier, directory, command }) =>
      `# Not pinned: ${tier} in ${directory}, ${JSON.stringify(commandText(command))}\n`,
  );
  const config = {
    version: 1,
    detect: false,
    ...(directories.has(base) ? { tiers: tiersIn(base) } : {}),
    ...(projects.length > 0 ? { projects: Object.fromEntries(projects) } : {}),
  };
  return notes.join('') + yamlOf(config);
}
