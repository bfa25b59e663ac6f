import { isTable, type Table, tableAt, textsAt, valueAt } from '../../system/manifest/data.js';

// https://docs.github.com/actions/reference/workflows-and-actions/events-that-trigger-workflows

const PERSON = { login: 'someone', type: 'User' };
const OF_ANY_CHANGE = { actor: PERSON.login, triggering_actor: PERSON.login, ref_type: 'branch' };

/** The `github` context of each event, for an ordinary change: by a person, with no labels, and no draft. */
const CONTEXTS = {
  pull_request: {
    ref: 'refs/pull/1/merge',
    ref_name: '1/merge',
    event: { pull_request: { draft: false, merged: false, labels: [], user: PERSON } },
  },
  merge_group: { ref: 'refs/heads/gh-readonly-queue/main/pr-1', event: {} },
  push: { ref: 'refs/heads/topic', ref_name: 'topic', event: {} },
};

export function triggersOf(workflow: Table): Table {
  return isTable(workflow.on)
    ? workflow.on
    : Object.fromEntries(textsAt(workflow, 'on').map((name) => [name, null]));
}

function contextOf(event: keyof typeof CONTEXTS, ofMainBranch = false): Table {
  return { ...OF_ANY_CHANGE, event_name: event, ...(ofMainBranch ? {} : CONTEXTS[event]) };
}

function pushesToBranches(triggers: Table): boolean {
  const filters = Object.keys(tableAt(triggers, 'push'));
  return (
    'push' in triggers &&
    (filters.some((key) => key.startsWith('branches')) || !filters.some((key) => key.startsWith('tags')))
  );
}

/** The `github` context of each event by which a pull request starts this workflow. */
export function pullRequestEvents(workflow: Table): Table[] {
  const triggers = triggersOf(workflow);
  const types = textsAt(triggers, 'pull_request', 'types');
  const branches =
    valueAt(triggers, 'push', 'branches') === undefined ? ['**'] : textsAt(triggers, 'push', 'branches');
  return [
    'pull_request' in triggers &&
      (types.length === 0 || types.includes('synchronize')) &&
      contextOf('pull_request'),
    'merge_group' in triggers && contextOf('merge_group'),
    pushesToBranches(triggers) && branches.some((glob) => /^\*+$/.test(glob)) && contextOf('push'),
  ].filter((context) => context !== false);
}

/** In a repository that runs nothing for pull requests, what runs on its main branch is the nearest to a gate. */
export function pushEvents(workflow: Table): Table[] {
  return pushesToBranches(triggersOf(workflow)) ? [contextOf('push', true)] : [];
}
